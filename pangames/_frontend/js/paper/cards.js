// Cards in black ink alone. A red suit is drawn hollow, and a black one solid.
import { RANK_STROKES, SUIT_SHAPES } from "../cards/art.js";
import { cardName, rankOf, suitName, suitOf } from "../cards/names.js";
import { digits, tr, trPlural } from "../language.js";
import { findAll, h, svg } from "../ui/dom.js";
import { TextRenderer } from "../ui/text.js";
/** @import { Text } from "../../frames.js" */

const UNLINKED = new TextRenderer({}, null);

/**
 * @param {string} suit
 * @param {string} [transform]
 */
function pip(suit, transform) {
  const ink = "dh".includes(suit)
    ? { fill: "none", "stroke-width": 1.7 }
    : { fill: "currentColor", stroke: "none" };
  return svg("path", { d: SUIT_SHAPES[suit], transform, ...ink });
}

/** @param {string} suit */
export function drawSuit(suit) {
  const name = { role: "img", "aria-label": suitName(suit) };
  return svg("svg", { class: "pg-paper-suit", viewBox: "-1 -1 22 22", ...name }, pip(suit));
}

/**
 * @param {string} card
 * @param {boolean} lit
 */
export function drawCard(card, lit) {
  const name = { role: "img", "aria-label": cardName(card), "data-code": card };
  const rank = { d: RANK_STROKES[rankOf(card)], transform: "translate(10 6) scale(.9)" };
  const face = svg(
    "svg",
    { viewBox: "0 0 30 44" },
    svg("path", { ...rank, fill: "none", "stroke-width": 2.2 }),
    pip(suitOf(card), "translate(7.5 25) scale(.75)"),
  );
  return h("span.paper-card", { ...name, "data-lit": lit }, face);
}

/**
 * Cards that lie face down, with their number if it is known.
 * @param {number} [count]
 */
export function drawBacks(count) {
  const name = count
    ? trPlural(["{n} card face down", "{n} cards face down"], count)
    : tr("cards face down");
  return h(
    "span.paper-card.paper-backs",
    { role: "img", "aria-label": name },
    count && digits(count),
  );
}

/**
 * A sentence, with no links, and with its suits drawn as they are on the cards.
 * @param {Text} text
 */
export function drawText(text) {
  const el = h("span", {}, UNLINKED.render(text));
  for (const card of findAll(el, "[data-suit]"))
    card.lastChild?.replaceWith(drawSuit(card.dataset.suit ?? ""));
  return el;
}
