// Players' names on the score pad. A seat with none is stored under an English one in every edition.
import { tr } from "../language.js";

/** @param {number} seat */
export function unnamed(seat) {
  return `Player ${seat + 1}`; // eslint-disable-line pangames/messages
}

/** @param {string} name As it is stored. */
export function shownName(name) {
  const [, number] = /^Player ([1-9])$/.exec(name) ?? [];
  return number ? tr("Player {name}", { name: Number(number) }) : name;
}

/**
 * Two names with the same key are one player's.
 * @param {string} name
 */
export function nameKey(name) {
  return shownName(name).normalize("NFKC").toLowerCase();
}

/**
 * For a sentence, where a bare "You" would be the reader.
 * @param {string} name
 */
export function nameAsSubject(name) {
  return nameKey(name) === nameKey(tr("You")) ? tr("Player {name}", { name }) : shownName(name);
}
