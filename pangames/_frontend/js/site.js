// The built site: mount every widget on the page.
import { followPackSetting } from "./cards/pack.js";
import { followConditionalText } from "./house/conditional-text.js";
import { mount } from "./mount.js";
import { keepAddressTidy } from "./page/address.js";
import { runMasthead } from "./page/masthead.js";
import { offerPrinting } from "./page/print.js";
import { askFromSite } from "./python/ask.js";
import { findAll, required } from "./ui/dom.js";
/** @import { WidgetData } from "../frames.js" */
/** @import { Host, WidgetState } from "./host.js" */

const root = document.documentElement.dataset.content_root ?? "./";
const ask = askFromSite(root);

/** @returns {Host} */
function siteHost() {
  /** @type {WidgetState} */
  let state = {};
  return {
    root,
    signal: new AbortController().signal, // a widget lasts as long as its page
    ask,
    getState: () => state,
    setState: (next) => (state = next),
    watchState: () => {}, // only the widget itself changes its state here
  };
}

/** @param {HTMLElement} el */
async function mountElement(el) {
  const source = required(el, ':scope > script[type="application/json"]');
  source.remove(); // it holds the answers
  const kind = /** @type {keyof WidgetData} */ (el.dataset.pg);
  await mount(el, kind, JSON.parse(source.textContent), siteHost());
}

function mountPage() {
  keepAddressTidy();
  followPackSetting();
  runMasthead();
  followConditionalText(root);
  offerPrinting();
  for (const el of findAll(document, ".pg[data-pg]:not(.pg-live)")) {
    mountElement(el).catch(reportError); // the widget keeps its fallback
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mountPage);
else mountPage();
