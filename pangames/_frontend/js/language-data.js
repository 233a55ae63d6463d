// English. For another edition, the build writes this module from that language's folder.

/**
 * @type {{
 *   code: string,
 *   tag: string,
 *   pages: string[] | null,
 *   digits: string,
 *   ranks: Record<string, string>,
 *   suits: Record<string, string>,
 *   cardName: string,
 * }}
 */
export const LANGUAGE = {
  code: "en",
  tag: "en-GB",
  pages: null,
  digits: "0123456789",
  ranks: {
    ...{ 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight" },
    ...{ 9: "nine", 10: "ten", J: "jack", Q: "queen", K: "king", A: "ace" },
  },
  suits: { c: "clubs", d: "diamonds", h: "hearts", s: "spades" },
  cardName: "{rank} of {suit}",
};

/** @param {number} n */
export const pluralForm = (n) => Number(n !== 1);
