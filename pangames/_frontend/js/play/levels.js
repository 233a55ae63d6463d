// The computer's levels, in words. Their ids come from Python.
import { tr, trIn, trPlural } from "../language.js";
import { dropDown } from "../ui/fields.js";

/**
 * @typedef {object} LevelWords
 * @property {string} name In a menu or a heading.
 * @property {string} seat In the menu of who plays a seat.
 * @property {string} note After the computer's name, at a shared table.
 * @property {string} playedOn
 * @property {(computers: number) => string} against
 */

/** @type {Record<string, LevelWords>} */
export const LEVELS = {
  easy: {
    name: trIn("level", "Easy"),
    seat: tr("Easy computer"),
    note: trIn("level", "easy"),
    playedOn: tr("Played on from another deal, at the easy level"),
    against: (n) =>
      trPlural(
        ["Against the computer, at the easy level", "Against {n} computers, at the easy level"],
        n,
      ),
  },
  medium: {
    name: trIn("level", "Medium"),
    seat: tr("Medium computer"),
    note: trIn("level", "medium"),
    playedOn: tr("Played on from another deal, at the medium level"),
    against: (n) =>
      trPlural(
        ["Against the computer, at the medium level", "Against {n} computers, at the medium level"],
        n,
      ),
  },
  hard: {
    name: trIn("level", "Hard"),
    seat: tr("Hard computer"),
    note: trIn("level", "hard"),
    playedOn: tr("Played on from another deal, at the hard level"),
    against: (n) =>
      trPlural(
        ["Against the computer, at the hard level", "Against {n} computers, at the hard level"],
        n,
      ),
  },
};

/**
 * @param {string[]} levels
 * @param {string} chosen
 * @param {(level: string) => void} [onChange]
 */
export function levelMenu(levels, chosen, onChange) {
  return dropDown(tr("The computer’s level"), levels, chosen, onChange, (id) => LEVELS[id].name);
}
