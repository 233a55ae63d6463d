// The search page: keeps the box, the address and the results in step.
import { followPackSetting } from "../cards/pack.js";
import { tr, trPlural } from "../language.js";
import { runMasthead } from "../page/masthead.js";
import { fill, required, setText } from "../ui/dom.js";
import { ignoreComposingEnter } from "../ui/input-method.js";
import { Finder } from "./finder.js";
import { resultList } from "./results.js";
/** @import { SearchData } from "../../frames.js" */

/** Safari refuses a page that rewrites its address at every key. */
const TYPING_PAUSE_MS = 200;

/** @type {SearchData} */
const data = Reflect.get(globalThis, "searchData");
const form = required(document, ".pg-search-form");
const box = /** @type {HTMLInputElement} */ (required(form, "input"));
const [count, list, examples, advice] = ["count", "results", "examples", "advice"].map((name) =>
  required(document, `#search-${name}`),
);

followPackSetting();
runMasthead();
const finder = new Finder(Reflect.get(globalThis, "MiniSearch"), data);
/** Whether the address holds a finished question, which Back should return to. */
let finished = false;
let timer = 0;

function questionInAddress() {
  return new URLSearchParams(location.search).get("q") ?? "";
}

/** @param {number} found */
function howMany(found) {
  if (!found) return tr("Nothing found.");
  return trPlural(["One result.", "{n} results, the best first."], found);
}

function showResults() {
  const question = box.value.slice(0, box.maxLength);
  const asked = Boolean(question.trim());
  const results = finder.find(question);
  setText(count, asked ? howMany(results.length) : "");
  fill(list, resultList(results, data.games));
  examples.hidden = asked;
  advice.hidden = !asked || results.length > 0;
}

function followAddress() {
  clearTimeout(timer);
  box.value = questionInAddress();
  finished = Boolean(box.value);
  showResults();
}

function followBox() {
  clearTimeout(timer);
  if (box.value !== questionInAddress()) {
    const address = `?${new URLSearchParams({ q: box.value })}`;
    history[finished ? "pushState" : "replaceState"](null, "", address);
    finished = false;
  }
  showResults();
}

box.addEventListener("input", () => {
  clearTimeout(timer);
  timer = window.setTimeout(followBox, TYPING_PAUSE_MS);
});
ignoreComposingEnter(form);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  followBox();
  finished = true;
  // A phone's keyboard would cover the results.
  if (matchMedia("(pointer: coarse)").matches) box.blur();
});
addEventListener("popstate", followAddress);

// On a slow connection the reader may have started typing before this script came.
if (box.value && !questionInAddress()) followBox();
else followAddress();
if (!questionInAddress()) box.focus();
