// The screens for a kept deal. They need the table and Python, so they are fetched when asked for.
import { playOnFromReview } from "../play/play-on.js";
import { Review } from "../play/review.js";
import { startReplay } from "./replay.js";
/** @import { Host } from "../host.js" */
/** @import { KeptDeal } from "./deals.js" */

/**
 * @param {Host} host
 * @param {KeptDeal} deal
 * @param {string} file
 */
export function replayDeal(host, { persons }, file) {
  return { content: startReplay(host, file, persons[0], { canLeave: true }) };
}

/**
 * @param {Host} host
 * @param {KeptDeal} deal
 * @param {string} file
 */
export function reviewDeal(host, { game, names, persons, inherited }, file) {
  const onReady = playOnFromReview(`${game}.finished`);
  return new Review(host, {
    file,
    persons: persons.map((seat) => names[seat]),
    inherited,
    onReady,
  });
}
