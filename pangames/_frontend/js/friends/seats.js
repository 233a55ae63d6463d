// The seats that this browser holds, each by a secret that is in no link.
import { filterRecord, isRecordOf } from "../records.js";
import { Store } from "../storage.js";
import { namesOf } from "./people.js";
/** @import { SeatFrame } from "../../frames.js" */

const DAY_MS = 86_400_000;
const LISTED_DAYS = 14;
const KEPT_DAYS = 365;

/**
 * By the shared table's id. Only a seat that is really held has a title.
 * @typedef {Record<string, { secret: string, seen: number, title: string }>} StoredSeats
 */

/** @type {Store<StoredSeats>} */
export const seatStore = new Store({
  name: "seats",
  what: "your seats at shared tables",
  format: 1,
  empty: {},
  valid: (data) =>
    isRecordOf(
      data,
      ({ secret, seen, title }) =>
        /^[0-9a-f]{32}$/.test(secret) && Number.isFinite(seen) && typeof title === "string",
    ),
});

/**
 * @param {number} days
 * @param {StoredSeats} seats
 */
function seenWithin(days, seats) {
  return filterRecord(seats, (_, { seen }) => Date.now() - seen < days * DAY_MS);
}

export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} id
 * @returns {string | undefined}
 */
export function secretFor(id) {
  return seatStore.read()[id]?.secret;
}

/**
 * @param {string} id
 * @param {string} secret
 * @param {string} title With none the secret is kept, and the table is not listed.
 */
export function keepSeat(id, secret, title = "") {
  const seat = { secret, seen: Date.now(), title };
  seatStore.update((seats) => ({ ...seenWithin(KEPT_DAYS, seats), [id]: seat }));
}

/**
 * Take a table off the list. The secret is kept, so its link still leads back to the seat.
 * @param {string} id
 */
export function unlistTable(id) {
  seatStore.update((seats) =>
    seats[id] ? { ...seats, [id]: { ...seats[id], title: "" } } : seats,
  );
}

/**
 * @param {string} gameName
 * @param {SeatFrame[]} seats
 * @param {number | null} ownSeat
 */
export function tableTitle(gameName, seats, ownSeat) {
  const others = seats.filter((other, i) => i !== ownSeat && !other.empty);
  if (!others.length) return `Your table of ${gameName}`;
  if (others.length <= 3) return `${gameName} with ${namesOf(others)}`;
  const [first, second] = others.map((other) => namesOf([other]));
  return `${gameName} with ${first}, ${second} and ${others.length - 2} others`;
}

/** The latest first. */
export function heldSeats() {
  return Object.entries(seenWithin(LISTED_DAYS, seatStore.read()))
    .map(([id, seat]) => ({ id, ...seat }))
    .filter(({ title }) => title)
    .sort((a, b) => b.seen - a.seen);
}
