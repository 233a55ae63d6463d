// The line in a set-up form that names the reader's house rules.
import { tr } from "../language.js";
import { pageLink } from "../page/edition.js";
import { fill, h } from "../ui/dom.js";
import { describeHouseChoice } from "./rules.js";
import { houseStore, readHouseChoice } from "./store.js";
/** @import { GameData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * @param {`a.${string}`} selector
 * @param {string | null} root With none there is no link.
 * @param {string} label
 */
export function houseRulesLink(selector, root, label) {
  return root !== null && pageLink(selector, root, "house-rules.html", label);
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
    const rules = describeHouseChoice(game.house, readHouseChoice(game));
    const change = houseRulesLink("a.link", root, tr("Change"));
    fill(node, tr("House rules: {rules}.", { rules }), " ", change);
  }, signal);
  return node;
}
