// What a card's code says: "10h" is the ten of hearts.

const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const NUMBER_NAMES = "two three four five six seven eight nine ten".split(" ");
const LETTER_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace" };

export function rankOf(card) {
  return card.slice(0, -1);
}

export function suitOf(card) {
  return card.slice(-1);
}

export function cardName(card) {
  const rank = rankOf(card);
  return `${LETTER_NAMES[rank] ?? NUMBER_NAMES[rank - 2]} of ${SUIT_NAMES[suitOf(card)]}`;
}

export function countCards(count) {
  return count === 1 ? "1 card" : `${count} cards`;
}
