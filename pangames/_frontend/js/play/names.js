// Players' names as they are shown. Those that the book gives are stored in English, so that what
// one edition has kept opens in another. `_teaching/text.py` does the same for Python's sentences.
import { tr, trIn } from "../language.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @param {string} name As it is stored. */
export function translatedName(name) {
  if (/^Computer$/.test(name)) return trIn("a player's name", "Computer");
  const [, player, bot] = /^Player ([1-9]\d?)$|^Bot ([1-9]\d?)$/.exec(name) ?? [];
  if (player) return tr("Player {n}", { n: Number(player) });
  return bot ? tr("Bot {n}", { n: Number(bot) }) : name;
}

/**
 * For a sentence, where a bare "You" would be the reader.
 * @param {string} name As it is stored.
 */
export function shownName(name) {
  const isYou = ["you", trIn("the reader", "you")].includes(name.toLowerCase());
  return isYou ? tr("Player You") : translatedName(name);
}

/**
 * What `<bdi>` does, for plain text: a name written from right to left changes places with nothing.
 * @param {string} name
 */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
