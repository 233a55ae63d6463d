// The progress page's part about playing one game: results, puzzles, and the deals that are kept.
import { FinishedDealScreen } from "../live/finished-deal.js";
import { freshSolved, freshStore, solvedStore } from "../play/solved.js";
import { Confirmation } from "../ui/confirm.js";
import { button, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { capitalise } from "../ui/fields.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { DealList } from "./deal-list.js";
import { dealStore, forgetDeals, keptDeals, resultStore, resultsAgainst } from "./deals.js";
/** @import { ProgressData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

const COUNTED =
  "A deal counts if you played it from the shuffle, with this device to yourself. Of three or more players, all but the loser win.";

/** @type {Record<string, string>} */
const OTHER_OPPONENTS = { mixed: "Mixed levels", table: "Shared tables" };

/**
 * Each level has a row, and other opponents have one once they have been played.
 * @param {ProgressData} data
 */
function countResults({ game, levels }) {
  return [...levels, ...Object.keys(OTHER_OPPONENTS)]
    .map((opponent) => {
      const { win, tie, loss } = resultsAgainst(game, opponent);
      return { opponent, counts: [win, tie, loss], played: win + tie + loss > 0 };
    })
    .filter(({ opponent, played }) => played || levels.includes(opponent));
}

/** @param {ProgressData} data */
function drawResults(data) {
  const heads = ["Against", "Wins", data.tie === "draw" ? "Draws" : "Ties", "Losses"];
  const rows = countResults(data).map(({ opponent, counts }) =>
    h(
      "tr",
      { "data-opponent": opponent },
      h("th", { scope: "row" }, OTHER_OPPONENTS[opponent] ?? capitalise(opponent)),
      counts.map((count) => h("td", { "data-none": !count }, String(count))),
    ),
  );
  const head = heads.map((word) => h("th", { scope: "col" }, word));
  return h(
    "table.results",
    { "aria-label": `Your results at ${data.name}, in deals` },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows),
  );
}

/** @param {ProgressData} data */
function drawPuzzles({ game, puzzles }) {
  const solved = solvedStore.read();
  const fromBook = puzzles.filter((id) => solved[id]).length;
  const fresh = freshSolved(game);
  /** @type {Array<[string, string, string] | false | null>} */
  const rows = [
    puzzles.length > 0 && ["book", "From the book", `${fromBook} of ${puzzles.length}`],
    ["fresh", "Fresh ones", String(fresh.solved - fresh.mistakes)],
    fresh.mistakes > 0 && ["mistakes", "From your own deals", String(fresh.mistakes)],
    fresh.grade ? ["grade", "Your grade", fresh.grade] : null,
  ];
  const drawn = rows.map(
    (row) => row && h("div", { "data-count": row[0] }, h("dt", {}, row[1]), h("dd", {}, row[2])),
  );
  return h("dl.puzzle-counts", {}, drawn);
}

/**
 * @param {ProgressData} data
 * @param {Host} host
 */
export function drawHistory(data, host) {
  const { game, name } = data;
  const { root, signal } = host;
  const [results, puzzles] = [h("div"), h("div")];
  const list = new DealList(data, root, (label, make) => screen.open(label, make));
  const question = `Forget all your results and finished deals of ${name}? This cannot be undone.`;
  const words = { question, yes: "Yes, forget them", no: "No, keep them" };
  const ask = () => confirmation.ask(words, () => forgetDeals(game));
  const forget = button("quiet.last", ask, icon("erase"), "Forget these deals");
  const confirmation = new Confirmation(forget);
  const play =
    root !== null && h("a.button", { href: `${root}${game}/computer.html` }, `Play ${name}`);
  const overview = h(
    "div",
    {},
    h("div.words", {}, h("p.heading", {}, "Puzzles solved"), puzzles),
    h("div.words", {}, h("p.heading", {}, "Results"), results, h("p.detail", {}, COUNTED)),
    list.el,
    [resultStore, dealStore].map((store) => store.warning(signal)),
    h("div.tools", {}, play, forget, confirmation.el),
  );
  const el = h("div.history", { id: root !== null && `${game}-deals`, tabindex: -1 }, overview);
  const screen = new FinishedDealScreen(host, {
    match: overview,
    outer: el,
    returnFocus: () => list.lastPressed() ?? el,
    backLabel: "Back to your deals",
  });
  const showDeals = () => {
    fill(results, drawResults(data));
    list.show(keptDeals(game));
    const isEmpty = !keptDeals(game).length && !countResults(data).some(({ played }) => played);
    if (isEmpty) confirmation.close();
    if (isEmpty && hasFocus(forget)) focusWithoutScroll(el);
    forget.hidden = isEmpty;
  };
  for (const store of [resultStore, dealStore]) store.watch(showDeals, signal);
  for (const store of [solvedStore, freshStore])
    store.watch(() => fill(puzzles, drawPuzzles(data)), signal);
  return el;
}
