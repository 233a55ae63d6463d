// The reader's house rules for Pan. Only the ones that differ from the usual rules are kept.
import { Store, isRecord } from "../storage.js";

// What format 1 of the store, and of shared links, may hold: the usual value first. What each
// means is Python's business, and a test holds this table to _pan/house.py.
export const HOUSE_VALUES = {
  take: ["three-or-more", "exactly-three"],
  triples: ["same-rank", "any", "nines-only"],
  last_turn: [true, false],
  repetition: [true, false],
};

export const houseStore = new Store({
  name: "house-rules",
  what: "your house rules",
  format: 1,
  empty: {},
  valid: (data) =>
    isRecord(data) &&
    Object.entries(data).every(
      ([key, value]) => Object.hasOwn(HOUSE_VALUES, key) && HOUSE_VALUES[key].includes(value),
    ),
});

/** `rules` in a fixed order, without those that are the usual ones. */
export function unusual(rules) {
  const keys = Object.keys(HOUSE_VALUES).filter(
    (key) => key in rules && rules[key] !== HOUSE_VALUES[key][0],
  );
  return Object.fromEntries(keys.map((key) => [key, rules[key]]));
}

export function sameRules(one, other) {
  return JSON.stringify(unusual(one)) === JSON.stringify(unusual(other));
}

/** The table to send as `house_rules` for Pan: `{}` for the usual rules. */
export function houseRules() {
  return unusual(houseStore.read());
}

export function setHouseRules(rules) {
  houseStore.update(() => unusual(rules));
}

/** Call `listener(rules)` now, and after each change in this tab or another. */
export function watchHouseRules(listener, signal) {
  houseStore.watch((rules) => listener(unusual(rules)), signal);
}
