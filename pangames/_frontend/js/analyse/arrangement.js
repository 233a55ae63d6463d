// Moving cards between places. Whether the result is a position is for Python to say.
/** @import { ArrangementData, PlaceFrame } from "../../frames.js" */

/**
 * @param {ArrangementData} laid
 * @param {PlaceFrame} place
 */
export function cardsIn(laid, { id }) {
  return laid.cards[id] ?? [];
}

/**
 * With `card` moved to `place`, or back to the pack if it lay there.
 * @param {ArrangementData} laid
 * @param {PlaceFrame} place
 * @param {string} card
 * @param {string[]} pack
 * @returns {ArrangementData}
 */
export function withCardToggled(laid, place, card, pack) {
  /** @param {string[]} cards */
  const others = (cards) => cards.filter((other) => other !== card);
  const cards = Object.fromEntries(
    Object.entries(laid.cards).map(([id, held]) => [id, others(held)]),
  );
  const here = cardsIn(laid, place);
  if (!here.includes(card)) {
    const added = place.single ? [card] : [...here, card];
    cards[place.id] = place.seat === null ? added : pack.filter((one) => added.includes(one));
  }
  return { ...laid, cards, seen: others(laid.seen) };
}
