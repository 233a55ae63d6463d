// What a card's code says: "10h" is the ten of hearts.

/** @type {Record<string, string>} */
const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
/** @type {Record<string, string>} */
const LETTER_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace" };
const NUMBER_NAMES = "two three four five six seven eight nine ten".split(" ");

export const SUITS = Object.keys(SUIT_NAMES);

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
  return LETTER_NAMES[rank] ?? NUMBER_NAMES[Number(rank) - 2];
}

/** @param {string} suit */
export function suitName(suit) {
  return SUIT_NAMES[suit];
}

/** @param {string} card */
export function cardName(card) {
  return `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;
}

/** @param {number} count */
export function countCards(count) {
  return count === 1 ? "1 card" : `${count} cards`;
}
