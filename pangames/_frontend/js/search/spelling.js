// Mends a slip of the finger, and finishes the word that is being typed.

/** @typedef {typeof import("minisearch").default} Library */

const SHORTEST_MENDED = 4;
const LONG_ENOUGH_FOR_TWO_SLIPS = 8;

/**
 * The word with each two neighbouring letters swapped, which the library counts as two slips.
 * @param {string} word
 */
function swaps(word) {
  return [...word.slice(1)].map((next, i) => word.slice(0, i) + next + word[i] + word.slice(i + 2));
}

export class Speller {
  /**
   * @param {Library} MiniSearch
   * @param {string[]} words every use of every word that the search knows
   * @param {(word: string) => string} stem
   */
  constructor(MiniSearch, words, stem) {
    /** @type {Map<string, number>} */
    this.uses = new Map();
    for (const word of words) this.uses.set(word, (this.uses.get(word) ?? 0) + 1);
    this.stem = stem;
    this.stems = new Set([...this.uses.keys()].map(stem));
    this.index = new MiniSearch({ fields: ["id"] });
    this.index.addAll([...this.uses.keys()].map((id) => ({ id })));
  }

  /**
   * The word itself if it is known or nothing is near it, and otherwise the commonest near one.
   * @param {string} word
   * @param {boolean} unfinished
   */
  mend(word, unfinished) {
    if (this.uses.has(word) || /\d/.test(word)) return word;
    /** @param {import("minisearch").SearchOptions} options */
    const near = (options) => this.index.search(word, options).map(({ id }) => String(id));
    const guesses = [
      unfinished ? near({ prefix: true }) : [],
      this.stems.has(this.stem(word)) ? [word] : [],
      swaps(word).filter((swapped) => this.uses.has(swapped)),
      word.length >= SHORTEST_MENDED ? near({ fuzzy: 1 }) : [],
      word.length >= LONG_ENOUGH_FOR_TWO_SLIPS ? near({ fuzzy: 2 }) : [],
    ].map((found) => found.filter((guess) => guess[0] === word[0]));
    const uses = (/** @type {string} */ guess) => this.uses.get(guess) ?? 0;
    return guesses.find((found) => found.length)?.sort((a, b) => uses(b) - uses(a))[0] ?? word;
  }
}
