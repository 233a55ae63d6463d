// The progress page's part about playing one game: results, puzzles, and the deals that are kept.
import { digits, tr } from "../language.js";
import { FinishedDealScreen } from "../live/finished-deal.js";
import { pageLink } from "../page/edition.js";
import { LEVELS } from "../play/levels.js";
import { freshSolved, freshStore, solvedStore } from "../play/solved.js";
import { Confirmation } from "../ui/confirm.js";
import { button, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { DealList } from "./deal-list.js";
import { dealStore, forgetDeals, keptDeals, resultStore, resultsAgainst } from "./deals.js";
/** @import { ProgressData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

const COUNTED = tr(
  "A deal counts if you played it from the shuffle, with this device to yourself. Of three or more players, all but the loser win.",
);

/** @type {Record<string, string>} */
const OTHER_OPPONENTS = { mixed: tr("Mixed levels"), table: tr("Shared tables") };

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
  const heads = [
    tr("Against"),
    tr("Wins"),
    data.tie === "draw" ? tr("Draws") : tr("Ties"),
    tr("Losses"),
  ];
  const rows = countResults(data).map(({ opponent, counts }) =>
    h(
      "tr",
      { "data-opponent": opponent },
      h("th", { scope: "row" }, OTHER_OPPONENTS[opponent] ?? LEVELS[opponent].name),
      counts.map((count) => h("td", { "data-none": !count }, digits(count))),
    ),
  );
  const head = heads.map((word) => h("th", { scope: "col" }, word));
  return h(
    "table.results",
    { "aria-label": tr("Your results at {game}, in deals", { game: data.name }) },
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
    puzzles.length > 0 && [
      "book",
      tr("From the book"),
      tr("{done} of {total}", { done: fromBook, total: puzzles.length }),
    ],
    ["fresh", tr("Fresh ones"), digits(fresh.solved - fresh.mistakes)],
    fresh.mistakes > 0 && ["mistakes", tr("From your own deals"), digits(fresh.mistakes)],
    fresh.grade ? ["grade", tr("Your grade"), fresh.grade] : null,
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
  const question = tr(
    "Forget all your results and finished deals of {game}? This cannot be undone.",
    { game: name },
  );
  const words = { question, yes: tr("Yes, forget them"), no: tr("No, keep them") };
  const ask = () => confirmation.ask(words, () => forgetDeals(game));
  const forget = button("quiet.last", ask, icon("erase"), tr("Forget these deals"));
  const confirmation = new Confirmation(forget);
  const play =
    root !== null &&
    pageLink("a.button", root, `${game}/computer.html`, tr("Play {game}", { game: name }));
  const overview = h(
    "div",
    {},
    h("div.words", {}, h("p.heading", {}, tr("Puzzles solved")), puzzles),
    h("div.words", {}, h("p.heading", {}, tr("Results")), results, h("p.detail", {}, COUNTED)),
    list.el,
    [resultStore, dealStore].map((store) => store.warning(signal)),
    h("div.tools", {}, play, forget, confirmation.el),
  );
  const el = h("div.history", { id: root !== null && `${game}-deals`, tabindex: -1 }, overview);
  const screen = new FinishedDealScreen(host, {
    match: overview,
    outer: el,
    returnFocus: () => list.lastPressed() ?? el,
    backLabel: tr("Back to your deals"),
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
