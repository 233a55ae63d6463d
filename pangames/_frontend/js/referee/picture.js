// The cards in dispute. A card is a code, a rank alone, "?" (face up, unnamed) or "" (face down).
import { drawBack, drawFace } from "../cards/art.js";
import { cardName, countCards, suitOf } from "../cards/names.js";
import { h } from "../dom.js";

export const SUITS = ["c", "d", "h", "s"];

function hasSuit(card) {
  return SUITS.includes(suitOf(card));
}

export function suitName(suit) {
  return cardName(`A${suit}`).split(" of ")[1];
}

export function spokenCard(card) {
  return hasSuit(card) ? cardName(card) : cardName(`${card}c`).split(" of ")[0];
}

export function drawSuit(suit) {
  const attributes = { "data-suit": suit, role: "img", "aria-label": suitName(suit) };
  return h("span.marker", attributes, h("span.pip"));
}

export function drawToken({ card, lit, faulty }) {
  const named = card && card !== "?";
  const attributes = named
    ? { role: "img", "aria-label": spokenCard(card) + (faulty ? ", breaks the rule" : "") }
    : { "aria-hidden": "true" };
  let node = h("span.card.reverse", attributes, drawBack());
  if (hasSuit(card))
    node = h("span.card.face", { ...attributes, "data-suit": suitOf(card) }, drawFace(card));
  else if (card) node = h("span.card.suitless", attributes, h("span", {}, card));
  node.classList.toggle("pg-lit", Boolean(lit));
  node.classList.toggle("pg-faulty", Boolean(faulty));
  return node;
}

function drawGroup({ label, cards, layout, suit }) {
  const unnamed = cards.filter(({ card }) => !card || card === "?").length;
  const empty = h("span.slot", {}, suit ? drawSuit(suit) : h("span.unseen", {}, "no cards"));
  return h(
    "div.group",
    { role: "group", "aria-label": label },
    h(`div.laid.laid-${layout}`, {}, cards.length ? cards.map(drawToken) : empty),
    unnamed > 0 && h("span.unseen", {}, countCards(unnamed)),
    h("span", { "aria-hidden": "true" }, label),
  );
}

export function drawPicture(groups) {
  return h("div.table.picture", {}, groups.map(drawGroup));
}
