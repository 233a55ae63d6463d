// Who is at a shared table.
import { listed, tr, trIn } from "../language.js";
import { LEVELS } from "../play/levels.js";
import { isolated, translatedName } from "../play/names.js";
import { h } from "../ui/dom.js";
/** @import { SeatFrame } from "../../frames.js" */

const MOST_NAMED = 4; // more names would push the cards down a phone's screen

/** @param {Array<{ name: string }>} seats */
export function namesOf(seats) {
  return listed(seats.map(({ name }) => isolated(translatedName(name))));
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
  if (seat.empty) return { presence: "empty", words: trIn("seat", "waiting") };
  if (seat.lent) return { presence: "lent", words: trIn("seat", "computer") };
  if (!isPerson(seat)) return { presence: "computer", words: LEVELS[seat.level].note };
  if (!seat.connected) return { presence: "away", words: trIn("seat", "away") };
  return {
    presence: "connected",
    words: seat.ready ? trIn("seat", "ready") : trIn("seat", "connected"),
  };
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
    h(
      "bdi",
      { translate: !seat.empty && "no" },
      seat.empty ? tr("Empty seat") : translatedName(seat.name),
    ),
    own && h("span.you", {}, " ", tr("(you)")),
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
  const words = tr("{count} connected", { count: seats.length - others.length });
  const count = h("li", { "data-presence": "connected" }, h("span.dot"), words);
  return [count, ...drawSeats(others, null)];
}
