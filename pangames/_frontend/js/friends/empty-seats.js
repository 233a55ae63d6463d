// The two ways to fill a shared table's empty seats: invite someone, or seat the computer.
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
/** @import { PlayData, SeatedMessage } from "../../frames.js" */
/** @import { Invitation } from "../ui/invitation.js" */

/**
 * @param {PlayData} game
 * @param {string} label
 * @param {(message: SeatedMessage) => void} send
 */
export function drawComputerOffer({ levels: [, ...levels] }, label, send) {
  const level = dropDown("The computer’s level", levels, levels[0]);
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
    ? "Whoever takes it plays in the rematch."
    : "Whoever takes it carries on with its score.";
  return h(
    "div.free-seat",
    { role: "group", "aria-label": "A seat is free" },
    h("p.heading", {}, "A seat is free"),
    h("p.detail", {}, words),
    invitation.el,
    drawComputerOffer(game, "Seat the computer", send),
  );
}
