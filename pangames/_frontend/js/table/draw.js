// The elements for one laid-out scene: cards, name plates and captions.
import { drawBack, drawFace } from "../cards/art.js";
import { cardName, countCards, suitOf } from "../cards/names.js";
import { h } from "../dom.js";

function placed(node, x, y, width) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  return node;
}

/** A card at its place, as a picture only. */
export function drawCard({ card, x, y, size, turn }, tag = "span") {
  const art = card ? drawFace(card) : drawBack();
  const node = h(
    `${tag}.card.${card ? "face" : "reverse"}`,
    { "data-suit": card && suitOf(card) },
    art,
  );
  node.style.rotate = `${turn}deg`;
  return placed(node, x, y, size);
}

function drawKnownCard(place, { scene, selectable }) {
  const { card, on } = place;
  const faulty = scene.faulty.includes(card);
  const pressable = selectable.includes(card);
  const node = drawCard(place, pressable ? "button" : "span");
  if (pressable) node.type = "button";
  else node.setAttribute("role", "img");
  const label = [cardName(card), on && `on the ${cardName(on)}`, faulty && "breaks the rule"];
  node.setAttribute("aria-label", label.filter(Boolean).join(", "));
  node.dataset.card = card;
  node.classList.toggle("pg-lit", scene.lit.includes(card));
  node.classList.toggle("pg-faulty", faulty);
  return node;
}

function drawPlate({ hand, narrow, x, y, plate, width }) {
  const count = hand.cards.length + hand.hidden;
  const node = h(
    narrow ? "div.plate.narrow" : "div.plate",
    { "data-active": hand.active },
    h("bdi.name", { title: hand.name }, hand.name),
    h("span.count", { role: "img", "aria-label": countCards(count) }, String(count)),
    hand.score && h("span.score", {}, h(narrow ? "span.unseen" : "span", {}, "score "), hand.score),
    hand.tag && h("span.tag", {}, hand.tag),
    hand.active && h("span.unseen", {}, "to move"),
  );
  return placed(h("div.seat", {}, node), x, y + plate, width);
}

function drawCaption({ zone, slot, caption, x, y, width }) {
  const marker = () => zone.suit && h("span.marker", { "data-suit": zone.suit }, h("span.pip"));
  const note = zone.note && h("span.zone-note", {}, !slot && marker(), zone.note);
  const label = h("span", { "aria-hidden": "true" }, zone.label);
  return [
    slot && placed(h("div.slot", {}, marker()), x + slot.x, y + slot.y, slot.size),
    caption && placed(h("div.caption", {}, label, note), x - 6, y + caption, width + 12),
  ];
}

/** A hand or a zone. Each of its places is given its element, as `place.node`. */
export function drawBox(box, view) {
  const cards = box.places.map((place) => {
    place.node = place.card ? drawKnownCard(place, view) : drawCard(place);
    return place.node;
  });
  const attributes = {
    role: "group",
    "aria-label": box.hand?.name ?? box.zone.label,
    "data-id": box.id,
  };
  return h(
    box.own ? "div.own" : "div",
    attributes,
    box.hand ? drawPlate(box) : drawCaption(box),
    cards,
  );
}
