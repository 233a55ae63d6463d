// The puzzles that the reader has solved.
import { isRecord } from "../records.js";
import { Store } from "../storage.js";

/**
 * `true` for the id of each puzzle that is solved.
 * @type {Store<Record<string, unknown>>}
 */
export const solvedStore = new Store({
  name: "puzzles",
  what: "your solved puzzles",
  format: 1,
  empty: {},
  valid: isRecord,
});
