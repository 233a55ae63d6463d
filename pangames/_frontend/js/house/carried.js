// House rules that a link carries from a game to a page about its rules: `?game=pan&take=...`.
// They hold for that page in place of the reader's own, and are never stored. A rule that is left
// out is the default. `_lessons/rule_notes.py` writes the same query.
import { pageAddress } from "../page/edition.js";
import { findAll } from "../ui/dom.js";
/** @import { GameData, HouseChoice, RuleNote } from "../../frames.js" */

/** @typedef {{ game: string, choice: HouseChoice }} CarriedRules */

/**
 * Its values are text, and have not been checked against the game's rules.
 * @param {string} query
 * @returns {CarriedRules | null}
 */
export function readCarriedRules(query = location.search) {
  const { game, ...choice } = Object.fromEntries(new URLSearchParams(query));
  return game ? { game, choice } : null;
}

/**
 * Those that the address carries, if they are this game's.
 * @param {GameData} game
 * @returns {HouseChoice | null}
 */
export function carriedChoice({ game, house }) {
  const carried = readCarriedRules();
  if (carried?.game !== game) return null;
  const entries = house.flatMap(({ key, options: [, ...others] }) =>
    others
      .filter(({ value }) => `${value}` === carried.choice[key])
      .map(({ value }) => [key, value]),
  );
  return Object.fromEntries(entries);
}

/** The page is to follow the reader's own house rules, after a reload too. */
export function dropCarriedRules() {
  history.replaceState(history.state, "", location.pathname + location.hash);
}

/** @param {CarriedRules} rules */
function queryOf({ game, choice }) {
  const pairs = Object.entries({ game, ...choice }).map(([key, value]) => [key, `${value}`]);
  return `?${new URLSearchParams(pairs)}`;
}

/**
 * @param {Record<string, RuleNote>} notes
 * @param {CarriedRules} rules
 * @returns {Record<string, RuleNote>}
 */
export function notesCarrying(notes, rules) {
  const entries = Object.entries(notes).map(([id, note]) => {
    return [id, { ...note, href: note.href.replace(/(\?.*)?#/, `${queryOf(rules)}#`) }];
  });
  return Object.fromEntries(entries);
}

/**
 * Until `signal` aborts, the page's own links to the game's rules, its crib and the referee carry
 * `rules`, those in the menu too. A link that turns the page does not.
 * @param {CarriedRules} rules
 * @param {string} root
 * @param {AbortSignal} signal
 */
export function carryInPageLinks(rules, root, signal) {
  const pages = [`${rules.game}/rules.html`, `${rules.game}/crib.html`, "referee.html"];
  const paths = pages.map((page) => new URL(pageAddress(root, page), location.href).pathname);
  for (const link of findAll(document, "a[href]:not(.chapter-links a)")) {
    if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) continue;
    if (link.search || !paths.includes(link.pathname)) continue;
    const href = link.getAttribute("href") ?? "";
    link.search = queryOf(rules);
    signal.addEventListener("abort", () => link.setAttribute("href", href));
  }
}

/**
 * The same, for whatever rules the links of `notes` carry.
 * @param {Record<string, RuleNote>} notes
 * @param {string | null} root
 * @param {AbortSignal} signal
 */
export function carryNotesRules(notes, root, signal) {
  const [note] = Object.values(notes);
  const rules = note && readCarriedRules(/\?[^#]*/.exec(note.href)?.[0] ?? "");
  if (rules && root !== null) carryInPageLinks(rules, root, signal);
}
