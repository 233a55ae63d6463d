// The line in a set-up form that names the reader's house rules.
import { fill, h } from "../ui/dom.js";
import { describeHouseChoice } from "./rules.js";
import { houseStore, readHouseChoice } from "./store.js";
/** @import { GameData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/** @param {string} root */
export function houseRulesAddress(root) {
  return `${root}house-rules.html`;
}

/**
 * It follows the reader's choice. A game with no house rules has no line.
 * @param {GameData} game
 * @param {Host} host
 */
export function houseSummary(game, { root, signal }) {
  if (!game.house.length) return null;
  const node = h("p.detail");
  houseStore.watch(() => {
    const change = root !== null && h("a.link", { href: houseRulesAddress(root) }, "Change");
    fill(node, `House rules: ${describeHouseChoice(game.house, readHouseChoice(game))}. `, change);
  }, signal);
  return node;
}
