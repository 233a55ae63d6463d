// How a match and an evening stand, from the engine's tables of what each result is worth.
import { translatedName } from "../play/names.js";
/** @import { PadGame } from "../../frames.js" */
/** @import { PadMatch } from "./store.js" */

const BETWEEN_EVENINGS_MS = 12 * 60 * 60 * 1000;

/**
 * `next` deals or calls. `ender` is the seat whose score has ended the match, if one has.
 * @param {PadGame} game
 * @param {PadMatch} match
 */
export function standing(game, { names, length, first, deals }) {
  const table = game.tables[names.length];
  const gains = deals.map((seat) => (seat === null ? table.tied : table.scored[seat]));
  const score = names.map((_, seat) => gains.reduce((sum, gain) => sum + gain[seat], 0));
  const target = table.ends_at[length];
  const ender = score.findIndex((points) => points >= target);
  let next = first;
  for (let played = 0; played < deals.length; played++) next = table.next[next];
  return { score, target, next, ender: ender < 0 ? null : ender };
}

/**
 * The last match, and those before it back to a long break.
 * @param {PadMatch[]} matches
 */
export function lastEvening(matches) {
  const start = matches.findLastIndex(
    ({ started }, i) => !i || started - matches[i - 1].changed > BETWEEN_EVENINGS_MS,
  );
  return matches.slice(start);
}

/**
 * Two names with the same key are one player's.
 * @param {string} name
 */
export function nameKey(name) {
  return translatedName(name).normalize("NFKC").toLowerCase();
}

/**
 * For each player of `game`, the matches that their score ended and the deals that they scored in.
 * @param {PadGame} game
 * @param {PadMatch[]} matches
 */
export function tally(game, matches) {
  /** @type {Map<string, { name: string, matches: number, deals: number }>} */
  const players = new Map();
  for (const match of matches.filter((each) => each.game === game.game)) {
    const { ender } = standing(game, match);
    for (const [seat, name] of match.names.entries()) {
      const before = players.get(nameKey(name)) ?? { matches: 0, deals: 0 };
      players.set(nameKey(name), {
        name,
        matches: before.matches + Number(seat === ender),
        deals: before.deals + match.deals.filter((tapped) => tapped === seat).length,
      });
    }
  }
  return [...players.values()];
}
