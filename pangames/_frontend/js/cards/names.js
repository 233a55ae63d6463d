// What a card's code says: "10h" is the ten of hearts.
import { filled, LANGUAGE, tr, trPlural } from "../language.js";

export const SUITS = Object.keys(LANGUAGE.suits);

/** @param {string} card */
export function rankOf(card) {
  return card.slice(0, -1);
}

/** @param {string} card */
export function suitOf(card) {
  return card.slice(-1);
}

/** @param {string} rank */
export function rankName(rank) {
  return LANGUAGE.ranks[rank];
}

/** @param {string} suit */
export function suitName(suit) {
  return LANGUAGE.suits[suit];
}

/** @param {string} card */
export function cardName(card) {
  return filled(LANGUAGE.cardName, { rank: rankName(rankOf(card)), suit: suitName(suitOf(card)) });
}

/** @param {string} card Its spoken name. */
export function faultyCardName(card) {
  return tr("{card}, breaks the rule", { card });
}

/** @param {number} count */
export function countCards(count) {
  return trPlural(["{n} card", "{n} cards"], count);
}
