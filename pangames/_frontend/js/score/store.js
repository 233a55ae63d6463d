// What the score pad keeps: each match as the taps that made it. Scores are always worked out.
import { tr } from "../language.js";
import { Store } from "../storage.js";

export const PAD_NAME = "score-pad";

/**
 * @typedef {object} PadMatch
 * @property {string} game Its id.
 * @property {string[]} names Clockwise.
 * @property {string[]} letters Of the word that the loser spells. None in a game of points.
 * @property {number} length
 * @property {number} first The seat that deals or calls first.
 * @property {Array<number | null>} deals The seat that was tapped after each, or null for a tie.
 * @property {number} started In milliseconds, as `Date.now` gives them.
 * @property {number} changed
 */

/** @param {unknown[]} list */
export function areStrings(list) {
  return list.every((item) => typeof item === "string");
}

/** @param {PadMatch} match */
function isMatch({ game, names, letters, length, first, deals, started, changed }) {
  /** @param {number} seat */
  const isSeat = (seat) => Number.isInteger(seat) && seat in names;
  return (
    [names, letters, [game]].every(areStrings) &&
    [length, started, changed].every(Number.isInteger) &&
    isSeat(first) &&
    deals.every((seat) => seat === null || isSeat(seat))
  );
}

/**
 * The matches, oldest first, or null for a clean pad.
 * @param {(match: PadMatch) => boolean} canScore
 * @returns {Store<PadMatch[] | null>}
 */
export function padStore(canScore = () => true) {
  return new Store({
    name: PAD_NAME,
    what: tr("your score pad"),
    format: 1,
    empty: /** @type {PadMatch[] | null} */ (null),
    valid: (data) =>
      data === null || (data.length > 0 && data.every(isMatch) && data.every(canScore)),
  });
}
