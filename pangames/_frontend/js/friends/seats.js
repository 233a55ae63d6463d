// The seats that this browser holds, each by a secret that is in no link.
import { Store, isRecord } from "../storage.js";

const DAY = 86_400_000;
const LISTED_DAYS = 14;
const KEPT_DAYS = 365;

/** `{ [table id]: { secret, seen, title } }`. Only a seat that is really held has a title. */
export const seatStore = new Store({
  name: "seats",
  what: "your seats at shared tables",
  format: 1,
  empty: {},
  valid: (data) =>
    isRecord(data) &&
    Object.values(data).every(
      ({ secret, seen, title }) =>
        /^[0-9a-f]{32}$/.test(secret) && Number.isFinite(seen) && typeof title === "string",
    ),
});

function seenWithin(days, seats) {
  return Object.entries(seats).filter(([, { seen }]) => Date.now() - seen < days * DAY);
}

export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function secretFor(id) {
  return seatStore.read()[id]?.secret;
}

/** With no `title` the secret is kept, and the table is not listed. */
export function keepSeat(id, secret, title = "") {
  const seat = { secret, seen: Date.now(), title };
  seatStore.update((seats) => ({
    ...Object.fromEntries(seenWithin(KEPT_DAYS, seats)),
    [id]: seat,
  }));
}

/** `[{ id, title, seen }]`, the latest first. */
export function heldSeats() {
  return seenWithin(LISTED_DAYS, seatStore.read())
    .map(([id, { title, seen }]) => ({ id, title, seen }))
    .filter(({ title }) => title)
    .sort((a, b) => b.seen - a.seen);
}
