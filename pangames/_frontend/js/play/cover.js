// The fan of cards above a set-up form.
import { drawFace } from "../cards/art.js";
import { suitOf } from "../cards/names.js";
import { h } from "../ui/dom.js";

/** @param {string[]} cards */
export function drawCover(cards) {
  const fan = cards.map((card) => h("span.card", { "data-suit": suitOf(card) }, drawFace(card)));
  return h("div.cover", { "aria-hidden": "true" }, fan);
}
