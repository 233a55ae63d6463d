// Cards as people type them (9♥, 9h, 8-8-8, QQ2), put into the words that a question would use.
/** @import { SearchLanguage } from "../../frames.js" */

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a"];
const RANK = "(?:10|[2-9jqka])";
const SUIT_SIGN = /[♣♦♥♠♧♢♡♤❤]/gu;
// A bare "as" or "ah" is more likely a word than an ace.
const CARD_CODE = /\b(10|[2-9jqk])([cdh])\b/g;
const ROW_OF_RANKS = new RegExp(
  [
    `${RANK}(?:[-–+]${RANK})+`,
    `(?!a )${RANK}(?:,? ?${RANK}){2,}`,
    `(?!a )(${RANK}) ?\\1`, // any other two digits are a number
  ]
    .map((form) => `\\b${form}\\b`)
    .join("|"),
  "g",
);

/**
 * The ranks as one word, to match an example of just those, and then what they make.
 * @param {string[]} ranks
 * @param {SearchLanguage["shapes"]} shapes
 */
function describeRow(ranks, shapes) {
  const places = [...new Set(ranks)].map((rank) => RANKS.indexOf(rank));
  const groups = places.map((place) => ranks.filter((rank) => rank === RANKS[place]).length);
  const shape = groups.sort((a, b) => b - a).join("+");
  const span = Math.max(...places) - Math.min(...places) + 1;
  const isRun = ranks.length > 2 && span === ranks.length && places.length === ranks.length;
  return `${ranks.join("")} ${shapes[isRun ? "run" : shape] ?? ""}`;
}

/**
 * @param {string} text in lower case
 * @param {SearchLanguage} language
 */
export function spellOutCards(text, { cards, shapes }) {
  return text
    .replace(SUIT_SIGN, (sign) => ` ${cards[sign] ?? sign} `)
    .replace(CARD_CODE, (_, rank, suit) => `${rank} ${cards[suit] ?? suit}`)
    .replace(ROW_OF_RANKS, (row) => describeRow(row.match(new RegExp(RANK, "g")) ?? [], shapes));
}
