// The elements for one laid-out scene: cards, name plates and captions.
import { drawBack, drawFace } from "../cards/art.js";
import { cardName, countCards, faultyCardName, suitOf } from "../cards/names.js";
import { digits, tr, trIn } from "../language.js";
import { h, svg } from "../ui/dom.js";
/** @import { Child } from "../ui/dom.js" */
/** @import { Box, HandBox, TableView, ZoneBox } from "./layout.js" */
/** @import { Place } from "./rows.js" */

/**
 * @param {HTMLElement} node
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
function placed(node, x, y, width) {
  node.style.left = `${x}px`;
  node.style.top = `${y}px`;
  node.style.width = `${width}px`;
  return node;
}

/**
 * A card at its place, as a picture only.
 * @param {Place} place
 * @param {"span" | "button"} tag
 */
export function drawCard({ card, x, y, size, angle }, tag = "span") {
  const node = card
    ? h(`${tag}.card.face`, { "data-suit": suitOf(card) }, drawFace(card))
    : h(`${tag}.card.reverse`, {}, drawBack());
  node.style.rotate = `${angle}deg`;
  return placed(node, x, y, size);
}

/**
 * A card at its place. One that is face up has its name and marks, and may be a button.
 * @param {Place} place
 * @param {TableView} view
 */
export function drawPlace(place, { scene, selectable }) {
  const { card, on } = place;
  if (!card) return drawCard(place);
  const faulty = scene.faulty.includes(card);
  const pressable = selectable?.includes(card);
  const node = drawCard(place, pressable ? "button" : "span");
  if (pressable) node.setAttribute("type", "button");
  else node.setAttribute("role", "img");
  const name = cardName(card);
  const label = on ? tr("{card}, on the {under}", { card: name, under: cardName(on) }) : name;
  node.setAttribute("aria-label", faulty ? faultyCardName(label) : label);
  node.dataset.card = card;
  node.classList.toggle("pg-lit", scene.lit.includes(card));
  node.classList.toggle("pg-faulty", faulty);
  return node;
}

/** @param {HandBox} box */
function drawPlate({ hand, narrow, tight, x, y, plateTop, width, plateLeft = 0 }) {
  const count = hand.cards.length + hand.hidden;
  const node = h(
    narrow ? "div.plate.narrow" : "div.plate",
    { "data-active": hand.active },
    h("bdi.name", { title: hand.name, translate: "no" }, hand.name),
    h("span.count", { role: "img", "aria-label": countCards(count) }, digits(count)),
    hand.score &&
      h("span.score", {}, h(narrow ? "span.unseen" : "span", {}, tr("score"), " "), hand.score),
    hand.tag && h("span.tag", {}, hand.tag),
    hand.active && h("span.unseen", {}, tr("to move")),
  );
  node.classList.toggle("pg-tight", Boolean(tight));
  return placed(h("div.seat", {}, node), x + plateLeft, y + plateTop, width - plateLeft);
}

/** @param {HandBox} box */
function drawClockwise({ arrowRoom, x, y, width }) {
  if (!arrowRoom) return null;
  const path = svg("path", { d: "M11 30a19.5 19.5 0 0 1 38 0m-7.5-5.5L49 30l4.5-8" });
  const arrow = svg("svg", { viewBox: "0 0 60 36", "aria-hidden": "true" }, path);
  return placed(h("div.clockwise", { title: tr("Clockwise") }, arrow), x + width, y, arrowRoom);
}

/** @param {ZoneBox} box */
function drawCaption({ zone, slot, captionTop, x, y, width }) {
  const marker = () => zone.suit && h("span.marker", { "data-suit": zone.suit }, h("span.pip"));
  const note = zone.note && h("span.zone-note", {}, !slot && marker(), zone.note);
  const label = h("span", { "aria-hidden": "true" }, zone.label);
  return [
    slot && placed(h("div.slot", {}, marker()), x + slot.x, y + slot.y, slot.size),
    captionTop
      ? placed(h("div.caption", {}, label, note), x - 6, y + captionTop, width + 12)
      : null,
  ];
}

/**
 * A hand or a zone, around the elements of its cards.
 * @param {Box} box
 * @param {Child} cards
 */
export function drawBox(box, cards) {
  const group = { role: "group", "data-id": box.id };
  if ("hand" in box) {
    const parts = [drawPlate(box), drawClockwise(box), cards];
    return h(box.own ? "div.own" : "div", { ...group, "aria-label": box.hand.name }, parts);
  }
  const { label, layout } = box.zone;
  const node = h(
    "div",
    { ...group, "aria-label": label, "data-layout": layout },
    drawCaption(box),
    cards,
  );
  node.style.setProperty("--pg-top-label", JSON.stringify(trIn("on a pile’s top card", "top")));
  return node;
}
