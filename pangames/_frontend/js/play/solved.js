// The puzzles that the reader has solved.
import { isRecord } from "../records.js";
import { Store } from "../storage.js";
/** @import { Text } from "../../frames.js" */

/**
 * `true` for the id of each of the book's puzzles that is solved.
 * @type {Store<Record<string, unknown>>}
 */
export const solvedStore = new Store({
  name: "puzzles",
  what: "your solved puzzles",
  format: 1,
  empty: {},
  valid: isRecord,
});

/**
 * How the reader stands with the puzzles that the engine finds for one game.
 * @typedef {object} FreshRecord
 * @property {number} solved
 * @property {number} grade Of the next puzzle, from 1 to 3.
 * @property {number} run Puzzles in a row at this grade: solved unaided or, below 0, not.
 * @property {string[]} searched The ids of the kept deals that have been searched for a mistake.
 * @property {CurrentPuzzle | null} current
 */

/**
 * @typedef {object} PuzzleStatus
 * @property {boolean} own It comes from one of the reader's deals.
 * @property {boolean} counted It has had its effect on the grade.
 * @property {boolean} solved
 */

/** @typedef {{ file: string, title: string, grade: string, task: Text } & PuzzleStatus} CurrentPuzzle */

/** @param {FreshRecord} record */
function isFreshRecord({ solved, grade, run, searched, current }) {
  return (
    [solved, run].every(Number.isInteger) &&
    [1, 2, 3].includes(grade) &&
    Array.isArray(searched) &&
    (current === null || (typeof current.file === "string" && Array.isArray(current.task)))
  );
}

/**
 * By game.
 * @type {Store<Record<string, FreshRecord>>}
 */
export const freshStore = new Store({
  name: "fresh-puzzles",
  what: "your fresh puzzles",
  format: 1,
  empty: {},
  valid: (data) =>
    isRecord(data) && Object.values(/** @type {object} */ (data)).every(isFreshRecord),
});
