// Who is at a shared table.
import { h } from "../ui/dom.js";
/** @import { SeatFrame } from "../../frames.js" */

const AND = new Intl.ListFormat("en-GB");

/** @param {SeatFrame[]} seats */
export function namesOf(seats) {
  return AND.format(seats.map(({ name }) => name));
}

/** @param {SeatFrame} seat */
export function isPerson({ level, empty }) {
  return level === "person" && !empty;
}

/** @param {SeatFrame} seat */
function presenceOf(seat) {
  if (seat.empty) return { presence: "empty", words: "waiting" };
  if (!isPerson(seat)) return { presence: "computer", words: seat.level };
  if (!seat.connected) return { presence: "away", words: "away" };
  return { presence: "connected", words: seat.ready ? "ready" : "connected" };
}

/**
 * An item of a list for each seat.
 * @param {SeatFrame[]} seats
 * @param {number | null} ownSeat
 */
export function drawSeats(seats, ownSeat) {
  return seats.map((seat, i) => {
    const { presence, words } = presenceOf(seat);
    return h(
      "li",
      { "data-presence": presence, "data-ready": seat.ready },
      h("span.dot"),
      h("bdi", {}, seat.empty ? "Empty seat" : seat.name),
      i === ownSeat && " (you)",
      " ",
      h("small", {}, words),
    );
  });
}
