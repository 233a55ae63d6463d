// The puzzles that the reader has solved.
import { tr, trIn } from "../language.js";
import { isRecord } from "../records.js";
import { Store } from "../storage.js";
/** @import { FoundPuzzle, FreshPuzzleRequest, MistakePuzzleRequest } from "../../frames.js" */

/**
 * `true` for the id of each of the book's puzzles that is solved.
 * @type {Store<Record<string, unknown>>}
 */
export const solvedStore = new Store({
  name: "puzzles",
  what: tr("your solved puzzles"),
  format: 1,
  empty: {},
  valid: isRecord,
});

/**
 * How the reader stands with the puzzles that the engine finds for one game.
 * @typedef {object} FreshRecord
 * @property {number} solved
 * @property {number} mistakes How many of those came from the reader's own deals.
 * @property {number} grade Of the next puzzle. The first of `GRADES` is 1.
 * @property {number} run Puzzles in a row at this grade: solved unaided or, below 0, not.
 * @property {number[]} seen The keys of the latest puzzles, the oldest first.
 * @property {string[]} searched The kept deals that have been searched for a mistake.
 * @property {CurrentPuzzle | null} current
 */

/**
 * @typedef {object} PuzzleStatus
 * @property {boolean} own It comes from one of the reader's deals.
 * @property {boolean} counted It has had its effect on the grade.
 * @property {boolean} solved
 * @property {string} [language] That of its words.
 * @property {PuzzleSearch} [search] The request that found it, and finds it again in any language.
 */

/** @typedef {FreshPuzzleRequest | MistakePuzzleRequest} PuzzleSearch */
/** @typedef {FoundPuzzle & PuzzleStatus} CurrentPuzzle */

export const GRADES = [trIn("grade", "Easy"), trIn("grade", "Medium"), trIn("grade", "Hard")];

/** @param {FreshRecord} record */
function isFreshRecord({ solved, mistakes, grade, run, seen, searched, current }) {
  return (
    [solved, mistakes, run].every(Number.isInteger) &&
    Number.isInteger(grade) &&
    grade - 1 in GRADES &&
    seen.every(Number.isInteger) &&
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
  what: tr("your fresh puzzles"),
  format: 1,
  empty: {},
  valid: (data) =>
    isRecord(data) && Object.values(/** @type {object} */ (data)).every(isFreshRecord),
});

/**
 * For the progress page. There is no grade until a fresh puzzle has been asked for.
 * @param {string} game
 */
export function freshSolved(game) {
  const record = freshStore.read()[game];
  if (!record) return { solved: 0, mistakes: 0, grade: null };
  return { solved: record.solved, mistakes: record.mistakes, grade: GRADES[record.grade - 1] };
}

/**
 * For each game, the record with more puzzles solved. A puzzle that is under way here stays.
 * @param {Record<string, FreshRecord>} here
 * @param {Record<string, FreshRecord>} theirs
 */
export function mergeFresh(here, theirs) {
  const merged = Object.entries(theirs).map(([game, other]) => {
    const own = here[game] ?? other;
    const { solved, mistakes, grade, run } = other.solved > own.solved ? other : own;
    return [game, { ...own, solved, mistakes, grade, run }];
  });
  return { ...here, ...Object.fromEntries(merged) };
}
