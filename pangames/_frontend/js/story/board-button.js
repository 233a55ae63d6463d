// "Analyse": from a position in a deal, a review or a puzzle to its game's board.
import { boardAddress } from "../deal-links.js";
import { tr } from "../language.js";
import { hasPage } from "../page/edition.js";
import { button, icon } from "../ui/controls.js";
/** @import { Story } from "../../frames.js" */
/** @import { LinkedDeal } from "../deal-links.js" */
/** @import { Host } from "../host.js" */
/** @import { Stepper } from "./stepper.js" */

/**
 * @param {string} root The top of the site.
 * @param {string} game Its id.
 * @param {() => LinkedDeal} position Asked at each press.
 */
export function boardButton(root, game, position) {
  const go = async () => location.assign(await boardAddress(root, game, position()));
  return button("quiet", go, icon("board"), tr("Analyse"));
}

/**
 * @param {Stepper} stepper
 * @param {Story} story
 * @param {Host} host
 */
export function offerBoard(stepper, { game, file }, { root }) {
  if (root === null || !file || !hasPage(`${game}/analyse`)) return;
  // A step has no number once the deal is over, and a link without one opens the board at the end.
  const position = () => ({ file, moves: stepper.step.moves ?? undefined });
  stepper.tools.append(boardButton(root, game, position));
}
