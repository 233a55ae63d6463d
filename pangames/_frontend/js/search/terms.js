// Brings the book's words and a reader's to the same terms. The language itself is all data.
import { spellOutCards } from "./patterns.js";
/** @import { SearchLanguage } from "../../frames.js" */

/**
 * In lower case, and without accents, apostrophes or the mark that makes a suit an emoji.
 * @param {string} text
 */
function simplify(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
}

/**
 * Makes each replacement in turn.
 * @param {string[][]} pairs a regular expression, and what takes its place
 * @returns {(text: string) => string}
 */
function replacer(pairs) {
  const steps = pairs.map(([from, to]) => ({ from: new RegExp(from, "g"), to }));
  return (text) => steps.reduce((rest, { from, to }) => rest.replace(from, to), text);
}

/**
 * @template T
 * @param {(text: string) => T} work
 * @returns {(text: string) => T}
 */
function remembering(work) {
  /** @type {Map<string, T>} */
  const done = new Map();
  return (text) => {
    const result = done.get(text) ?? work(text);
    done.set(text, result);
    return result;
  };
}

export class Terms {
  /** @param {SearchLanguage} language */
  constructor(language) {
    this.language = language;
    this.rewrite = replacer(language.rewrites);
    this.stem = remembering(replacer(language.endings));
    const synonyms = Object.entries(language.synonyms).flatMap(([meaning, wordings]) =>
      wordings.map((wording) => ({ from: wording.split(" "), to: meaning.split(" ") })),
    );
    /** What a single word stands for, by its stem. */
    this.meanings = new Map(
      synonyms
        .filter(({ from }) => from.length === 1)
        .map(({ from, to }) => [this.stem(from[0]), to.map((word) => this.stem(word))]),
    );
    const phrases = synonyms
      .filter(({ from }) => from.length > 1)
      .map(({ from, to }) => ({ from: this.meant(from), to: this.meant(to) }))
      .sort((a, b) => b.from.length - a.from.length);
    /** The longest first. */
    this.phrasesFrom = remembering((term) => phrases.filter(({ from }) => from[0] === term));
    this.words = remembering((text) => this.split(text));
    this.of = remembering((text) => this.ofWords(this.words(text)));
    this.ignored = new Set(language.ignored.map((word) => this.stem(word)));
  }

  /** @param {string} text */
  split(text) {
    const spelledOut = this.rewrite(spellOutCards(simplify(text), this.language));
    return spelledOut.match(/[\p{L}\p{N}]+/gu) ?? [];
  }

  /** @param {string[]} words */
  meant(words) {
    return words.flatMap((word) => this.meanings.get(this.stem(word)) ?? this.stem(word));
  }

  /** @param {string[]} words */
  ofWords(words) {
    const rest = this.meant(words);
    const terms = [];
    while (rest.length) {
      const phrase = this.phrasesFrom(rest[0]).find(({ from }) =>
        from.every((term, i) => term === rest[i]),
      );
      const taken = rest.splice(0, phrase?.from.length ?? 1);
      terms.push(...(phrase?.to ?? taken));
    }
    return terms.filter((term) => !this.ignored.has(term));
  }
}
