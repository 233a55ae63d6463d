// Ranks the book's entries for a question. It touches no page, so the benchmark runs it in Node.
import { rankOf, suitOf } from "../cards/names.js";
import { Speller } from "./spelling.js";
import { Terms } from "./terms.js";
/** @import { SearchData, SearchEntry, Text } from "../../frames.js" */
/** @import { Library } from "./spelling.js" */

/** @typedef {{ entry: SearchEntry, paragraphs: Text[] }} Result */

const KIND_WEIGHTS = { answer: 1, rule: 1, term: 0.8, section: 0.7 };
const FIELD_WEIGHTS = { title: 1, wordings: 1.5, body: 0.7, cited: 1 };
/** What the one closest wording adds, beside all of an entry's words together. */
const CLOSEST_WORDING_WEIGHT = 2;
/** What a match of two terms in a row adds. */
const NEIGHBOURS_WEIGHT = 0.4;
/** What is left of a score when the question names another game, or uses a word of its own. */
const OTHER_GAME_NAMED = 0.1;
const OTHER_GAME_IMPLIED = 0.45;
const MOST_RESULTS = 10;
const LEAST_SHARE_OF_BEST = 0.2;

/**
 * Each term, and then each two that stand together.
 * @param {string[]} terms
 */
function withNeighbours(terms) {
  return [...terms, ...terms.slice(1).map((term, i) => `${terms[i]}+${term}`)];
}

export class Finder {
  /**
   * @param {Library} MiniSearch
   * @param {SearchData} data
   */
  constructor(MiniSearch, { entries, games, language }) {
    this.entries = entries;
    this.language = language;
    this.terms = new Terms(language);
    this.games = Object.entries(games).map(([id, { name, aliases, words }]) => ({
      id,
      names: [name, ...aliases].flatMap((alias) => this.terms.of(alias)),
      words: words.flatMap((word) => this.terms.of(word)),
    }));
    this.gameNames = new Set(this.games.flatMap((game) => game.names));

    const sources = entries.map((entry) => ({
      title: [this.written(entry.title)],
      wordings: entry.wordings,
      body: entry.paragraphs.map((paragraph) => this.written(paragraph)),
      // A rule is also found by the questions that rest on it.
      cited: entries
        .filter((answer) => answer.cites === entry.address)
        .flatMap((answer) => [this.written(answer.title), ...answer.wordings]),
    }));
    const known = [
      ...sources.flatMap((fields) => Object.values(fields).flat()),
      ...Object.values(games).flatMap(({ name, aliases }) => [name, ...aliases]),
      ...Object.entries(language.synonyms).flat(2),
      ...language.ignored,
    ].flatMap((text) => this.terms.words(text));
    this.speller = new Speller(MiniSearch, known, this.terms.stem);

    /** @type {Omit<import("minisearch").Options, "fields">} */
    const options = {
      stringifyField: (texts) => texts.join("\n"),
      tokenize: (lines) =>
        lines.split("\n").flatMap((line) => withNeighbours(this.topic(this.terms.of(line)))),
      searchOptions: {
        tokenize: (terms) => terms.split(" "),
        boost: FIELD_WEIGHTS,
        boostTerm: (term) => (term.includes("+") ? NEIGHBOURS_WEIGHT : 1),
      },
    };
    this.wholeEntries = new MiniSearch({ ...options, fields: Object.keys(FIELD_WEIGHTS) });
    this.wholeEntries.addAll(sources.map((fields, id) => ({ id, ...fields })));
    this.wordings = new MiniSearch({ ...options, fields: ["wording"], storeFields: ["entry"] });
    this.wordings.addAll(
      sources
        .flatMap(({ title, wordings }, entry) =>
          [...title, ...wordings].map((wording) => ({ entry, wording: [wording] })),
        )
        .map((fields, id) => ({ id, ...fields })),
    );
  }

  /**
   * The best first.
   * @param {string} question
   * @returns {Result[]}
   */
  find(question) {
    const words = this.terms.words(question);
    const typing = /\p{L}$/u.test(question);
    const terms = this.terms.ofWords(
      words.map((word, i) => this.speller.mend(word, typing && i === words.length - 1)),
    );
    const topic = this.topic(terms);
    const gameWeight = this.gameWeights(terms);
    const scores = topic.length ? this.scores(topic) : this.introductions(terms);
    const ranked = [...scores]
      .map(([id, score]) => ({ entry: this.entries[id], score }))
      .map(({ entry, score }) => ({
        entry,
        score: score * KIND_WEIGHTS[entry.kind] * gameWeight(entry.game),
      }))
      .sort((a, b) => b.score - a.score);
    return ranked
      .filter(({ score }) => score >= ranked[0].score * LEAST_SHARE_OF_BEST)
      .slice(0, MOST_RESULTS)
      .map(({ entry }) => ({ entry, paragraphs: this.excerpt(entry, topic) }));
  }

  /**
   * A game's name says where to look, and not what for.
   * @param {string[]} terms
   */
  topic(terms) {
    return terms.filter((term) => !this.gameNames.has(term));
  }

  /**
   * By the entry's place in the list.
   * @param {string[]} topic
   */
  scores(topic) {
    const query = [...new Set(withNeighbours(topic))].join(" ");
    /** The library multiplies by the number of terms matched, which favours long texts. */
    const plain = (/** @type {import("minisearch").SearchResult} */ match) =>
      match.score / match.queryTerms.length;
    /** @type {Map<number, number>} */
    const closest = new Map();
    for (const match of this.wordings.search(query)) {
      closest.set(match.entry, Math.max(plain(match), closest.get(match.entry) ?? 0));
    }
    return new Map(
      this.wholeEntries
        .search(query)
        .map((match) => [
          Number(match.id),
          plain(match) + CLOSEST_WORDING_WEIGHT * (closest.get(match.id) ?? 0),
        ]),
    );
  }

  /**
   * For a question that is only a game's name: its chapters, with the first page leading.
   * @param {string[]} terms
   */
  introductions(terms) {
    const named = this.gamesWith("names", terms);
    return new Map(
      this.entries.flatMap(({ game, address }, id) =>
        named.includes(game) && !address.includes("#")
          ? [[id, address.endsWith("index.html") ? 2 : 1]]
          : [],
      ),
    );
  }

  /**
   * @param {"names" | "words"} list
   * @param {string[]} terms
   */
  gamesWith(list, terms) {
    return this.games
      .filter((game) => game[list].some((term) => terms.includes(term)))
      .map((game) => game.id);
  }

  /**
   * @param {string[]} terms
   * @returns {(game: string) => number}
   */
  gameWeights(terms) {
    const named = this.gamesWith("names", terms);
    const meant = named.length ? named : this.gamesWith("words", terms);
    const other = named.length ? OTHER_GAME_NAMED : OTHER_GAME_IMPLIED;
    return (game) => (!game || !meant.length || meant.includes(game) ? 1 : other);
  }

  /**
   * All of a short entry, and of a section the paragraph with most of the question's terms.
   * @param {SearchEntry} entry
   * @param {string[]} topic
   */
  excerpt({ kind, paragraphs }, topic) {
    if (kind !== "section") return paragraphs;
    const shared = paragraphs.map((paragraph) => {
      const terms = this.terms.of(this.written(paragraph));
      return topic.filter((term) => terms.includes(term)).length;
    });
    return paragraphs.length ? [paragraphs[shared.indexOf(Math.max(...shared))]] : [];
  }

  /**
   * With its cards as a reader might type them.
   * @param {Text} text
   */
  written(text) {
    const { cards } = this.language;
    return text
      .map((part) => {
        if (typeof part === "string") return part;
        return "card" in part ? `${rankOf(part.card)} ${cards[suitOf(part.card)] ?? ""}` : "";
      })
      .join("");
  }
}
