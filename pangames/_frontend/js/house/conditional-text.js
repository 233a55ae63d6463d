// Text in a chapter that holds under some house rules only. The build writes it all into the page.
//
// Beside `data-pg-game`, an element lists pairs such as "key=value other=false". With `data-pg-if`
// it is shown if any of them is in force, and with `data-pg-unless` if none is. Those in force are
// the reader's, unless the page's address carries a game's. `data-pg-whose` marks words for each.
import { tr } from "../language.js";
import { findAll, h } from "../ui/dom.js";
import { focusWithoutScroll } from "../ui/focus.js";
import { carryInPageLinks, dropCarriedRules, readCarriedRules } from "./carried.js";
import { houseStore } from "./store.js";
/** @import { HouseChoice } from "../../frames.js" */

/**
 * @param {HTMLElement} node
 * @param {Record<string, HouseChoice>} games
 */
function holds(node, games) {
  const { pgGame = "", pgIf, pgUnless = "" } = node.dataset;
  const listed = (pgIf ?? pgUnless).split(" ");
  const chosen = Object.entries(games[pgGame] ?? {});
  const matches = chosen.some(([key, value]) => listed.includes(`${key}=${value}`));
  return pgIf === undefined ? !matches : matches;
}

/** @param {() => void} onUseOwn */
function drawCarriedNote(onUseOwn) {
  const words = tr(
    "This page follows the rules of the game that you came from, not your own choice.",
  );
  const useOwn = h("button", { type: "button", onclick: onUseOwn }, tr("Show my house rules"));
  return h("div.house-note.carried-note", { role: "note" }, h("p", {}, words), useOwn);
}

/** @param {string} root */
export function followConditionalText(root) {
  const nodes = findAll(document, "[data-pg-if], [data-pg-unless]");
  if (!nodes.length) return;
  const title = document.querySelector("h1");
  const links = new AbortController();
  let carried = readCarriedRules();
  if (carried) carryInPageLinks(carried, root, links.signal);
  const note = drawCarriedNote(() => {
    carried = null;
    dropCarriedRules();
    links.abort();
    title?.setAttribute("tabindex", "-1");
    if (title) focusWithoutScroll(title);
    draw();
  });
  const draw = () => {
    const own = houseStore.read();
    const inForce = carried ? { ...own, [carried.game]: carried.choice } : own;
    const differ = nodes.some((node) => holds(node, inForce) !== holds(node, own));
    for (const node of nodes) node.hidden = !holds(node, inForce);
    for (const words of findAll(document, "[data-pg-whose]"))
      words.hidden = words.dataset.pgWhose !== (differ ? "game" : "reader");
    if (differ) title?.after(note);
    else note.remove();
  };
  houseStore.watch(draw);
}
