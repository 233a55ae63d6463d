// "Open on the board": from a position in a deal, a review or a puzzle to its game's board.
import { boardAddress } from "../deal-links.js";
import { button } from "../ui/controls.js";
/** @import { LinkedDeal } from "../deal-links.js" */

/**
 * @param {string} root The top of the site.
 * @param {string} game Its id.
 * @param {() => LinkedDeal} position Asked at each press.
 */
export function boardButton(root, game, position) {
  const go = async () => location.assign(await boardAddress(root, game, position()));
  return button("quiet", go, "Open on the board");
}
