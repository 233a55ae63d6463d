// The two ways to fill a shared table's empty seats: invite someone, or seat the computer.
import { tr } from "../language.js";
import { levelMenu } from "../play/levels.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
/** @import { PlayData, SeatedMessage } from "../../frames.js" */
/** @import { Invitation } from "../ui/invitation.js" */

/**
 * @param {PlayData} game
 * @param {string} label
 * @param {(message: SeatedMessage) => void} send
 */
export function drawComputerOffer({ levels: [, ...levels] }, label, send) {
  const level = levelMenu(levels, levels[0]);
  const start = () => send({ do: "start", level: level.value });
  return h("div.actions", {}, level, button("", start, label));
}

/**
 * For a seat that has been freed between deals.
 * @param {PlayData} game
 * @param {Invitation} invitation
 * @param {(message: SeatedMessage) => void} send
 * @param {boolean} matchOver
 */
export function drawFreeSeat(game, invitation, send, matchOver) {
  const words = matchOver
    ? tr("Whoever takes it plays in the rematch.")
    : tr("Whoever takes it carries on with its score.");
  return h(
    "div.free-seat",
    { role: "group", "aria-label": tr("A seat is free") },
    h("p.heading", {}, tr("A seat is free")),
    h("p.detail", {}, words),
    invitation.el,
    drawComputerOffer(game, tr("Seat the computer"), send),
  );
}
