// The cards in dispute. A card is a code, a rank alone, "?" (face up, unnamed) or "" (face down).
import { drawBack, drawFace } from "../cards/art.js";
import {
  cardName,
  countCards,
  faultyCardName,
  rankName,
  suitName,
  suitOf,
  SUITS,
} from "../cards/names.js";
import { tr } from "../language.js";
import { h } from "../ui/dom.js";
/** @import { PicturedCard, PicturedGroup } from "../../frames.js" */

/** @param {string} card */
function isNamed(card) {
  return card !== "" && card !== "?";
}

/** @param {string} suit */
export function drawSuit(suit) {
  const attributes = { "data-suit": suit, role: "img", "aria-label": suitName(suit) };
  return h("span.marker", attributes, h("span.pip"));
}

/** @param {PicturedCard} pictured */
export function drawPicturedCard({ card, lit, faulty }) {
  const hasSuit = SUITS.includes(suitOf(card));
  const name = hasSuit ? cardName(card) : rankName(card);
  const attributes = isNamed(card)
    ? { role: "img", "aria-label": faulty ? faultyCardName(name) : name }
    : { "aria-hidden": "true" };
  let node;
  if (hasSuit)
    node = h("span.card.face", { ...attributes, "data-suit": suitOf(card) }, drawFace(card));
  else if (card) node = h("span.card.suitless", attributes, h("span", { translate: "no" }, card));
  else node = h("span.card.reverse", attributes, drawBack());
  node.classList.toggle("pg-lit", lit);
  node.classList.toggle("pg-faulty", faulty);
  return node;
}

/** @param {PicturedGroup} group */
function drawGroup({ label, cards, layout, suit }) {
  const unnamed = cards.filter(({ card }) => !isNamed(card)).length;
  const empty = h("span.slot", {}, suit ? drawSuit(suit) : h("span.unseen", {}, tr("no cards")));
  return h(
    "div.group",
    { role: "group", "aria-label": label },
    h(`div.laid.laid-${layout}`, {}, cards.length ? cards.map(drawPicturedCard) : empty),
    unnamed > 0 && h("span.unseen", {}, countCards(unnamed)),
    h("span", { "aria-hidden": "true" }, label),
  );
}

/** @param {PicturedGroup[]} groups */
export function drawPicture(groups) {
  return h("div.table.picture", {}, groups.map(drawGroup));
}
