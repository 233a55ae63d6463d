// Who is at a shared table.
import { h } from "../ui/dom.js";
/** @import { SeatFrame } from "../../frames.js" */

const AND = new Intl.ListFormat("en-GB");
const MOST_NAMED = 4; // more names would push the cards down a phone's screen
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * A name written from right to left is fenced, so that it changes places with no other.
 * @param {Array<{ name: string }>} seats
 */
export function namesOf(seats) {
  const names = seats.map(({ name }) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name));
  return AND.format(names);
}

/** @param {SeatFrame} seat */
export function isPerson({ level, empty }) {
  return level === "person" && !empty;
}

/** @param {SeatFrame} seat */
export function isAway(seat) {
  return (isPerson(seat) || seat.lent) && !seat.connected;
}

/** @param {SeatFrame} seat */
function presenceOf(seat) {
  if (seat.empty) return { presence: "empty", words: "waiting" };
  if (seat.lent) return { presence: "lent", words: "computer" };
  if (!isPerson(seat)) return { presence: "computer", words: seat.level };
  if (!seat.connected) return { presence: "away", words: "away" };
  return { presence: "connected", words: seat.ready ? "ready" : "connected" };
}

/**
 * @param {SeatFrame} seat
 * @param {boolean} own
 */
function drawSeat(seat, own) {
  const { presence, words } = presenceOf(seat);
  return h(
    "li",
    { "data-presence": presence, "data-ready": seat.ready },
    h("span.dot"),
    h("bdi", { translate: !seat.empty && "no" }, seat.empty ? "Empty seat" : seat.name),
    own && h("span.you", {}, " (you)"),
    " ",
    h("small", {}, words),
  );
}

/**
 * An item of a list for each seat.
 * @param {SeatFrame[]} seats
 * @param {number | null} ownSeat
 */
export function drawSeats(seats, ownSeat) {
  return seats.map((seat, i) => drawSeat(seat, i === ownSeat));
}

/**
 * The list above a match. At a large table it counts those who are connected, and names the rest.
 * @param {SeatFrame[]} seats
 * @param {number} ownSeat
 */
export function drawPresence(seats, ownSeat) {
  if (seats.filter((seat) => isPerson(seat) || seat.lent || seat.empty).length <= MOST_NAMED)
    return drawSeats(seats, ownSeat);
  const others = seats.filter(({ connected }) => !connected);
  const words = `${seats.length - others.length} connected`;
  const count = h("li", { "data-presence": "connected" }, h("span.dot"), words);
  return [count, ...drawSeats(others, null)];
}
