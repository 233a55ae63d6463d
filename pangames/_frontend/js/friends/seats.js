// The seats that this browser holds, each by a secret that is in no link.
import { tr, trPlural } from "../language.js";
import { filterRecord, isRecordOf } from "../records.js";
import { Store } from "../storage.js";
import { namesOf } from "./people.js";
/** @import { GameData, SeatFrame } from "../../frames.js" */

const DAY_MS = 86_400_000;
const LISTED_DAYS = 14;
const KEPT_DAYS = 365;

/**
 * What a table's title is made from, in any language.
 * @typedef {object} TableFacts
 * @property {string} game
 * @property {string} name The game's.
 * @property {string[]} others The other players.
 */

/**
 * By the shared table's id. Only a seat that is really held has a title, and one that was stored
 * without `facts` has only that.
 * @typedef {{ secret: string, seen: number, title: string, facts?: TableFacts }} StoredSeat
 * @typedef {Record<string, StoredSeat>} StoredSeats
 */

/** @param {TableFacts} facts */
function areFacts({ game, name, others }) {
  return Array.isArray(others) && [game, name, ...others].every((text) => typeof text === "string");
}

/** @type {Store<StoredSeats>} */
export const seatStore = new Store({
  name: "seats",
  what: tr("your seats at shared tables"),
  format: 1,
  empty: {},
  valid: (data) =>
    isRecordOf(
      data,
      ({ secret, seen, title, facts }) =>
        /^[0-9a-f]{32}$/.test(secret) &&
        Number.isFinite(seen) &&
        typeof title === "string" &&
        (!facts || areFacts(facts)),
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
 * @param {TableFacts} [facts] With none the secret is kept, and the table is not listed.
 */
export function keepSeat(id, secret, facts) {
  const seat = { secret, seen: Date.now(), title: facts ? tableTitle(facts) : "", facts };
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
 * @param {GameData} game
 * @param {SeatFrame[]} seats
 * @param {number | null} ownSeat
 * @returns {TableFacts}
 */
export function tableFacts({ game, name }, seats, ownSeat) {
  const others = seats.filter((other, i) => i !== ownSeat && !other.empty);
  return { game, name, others: others.map((other) => other.name) };
}

/** @param {TableFacts} facts */
export function tableTitle({ name: game, others }) {
  const players = others.map((name) => ({ name }));
  if (!players.length) return tr("Your table of {game}", { game });
  if (players.length <= 3) return tr("{game} with {names}", { game, names: namesOf(players) });
  const [first, second] = players.map((player) => namesOf([player]));
  return trPlural(
    ["{game} with {first}, {second} and {n} other", "{game} with {first}, {second} and {n} others"],
    players.length - 2,
    { game, first, second },
  );
}

/** The latest first. */
export function heldSeats() {
  return Object.entries(seenWithin(LISTED_DAYS, seatStore.read()))
    .map(([id, seat]) => ({ id, ...seat }))
    .filter(({ title }) => title)
    .sort((a, b) => b.seen - a.seen);
}
