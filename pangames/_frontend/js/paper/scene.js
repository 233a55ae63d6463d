// A `Scene` on paper: a labelled row of cards for each hand, and for what lies on the table.
import { listed, tr } from "../language.js";
import { h } from "../ui/dom.js";
import { drawName } from "../ui/text.js";
import { drawBacks, drawCard, drawSuit } from "./cards.js";
/** @import { Hand, Scene, Zone } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {string} id
 * @param {Child} label
 * @param {Child} cards
 */
function drawRow(id, label, cards) {
  const parts = [h("div.paper-label", {}, label), h("div.paper-cards", {}, cards)];
  return h("div.paper-row", { "data-row": id }, parts);
}

/**
 * @param {Hand} hand
 * @param {(card: string) => Child} draw
 */
function drawHand({ id, name, cards, hidden, tag, score, active }, draw) {
  const notes = [tag || (active && tr("to play")), score].filter(Boolean).join(" · ");
  const label = [h("b", {}, drawName(name)), notes && ` ${notes}`];
  const empty = !cards.length && !hidden && h("span.paper-none", {}, tr("no cards"));
  return drawRow(id, label, [cards.map(draw), hidden && drawBacks(hidden), empty]);
}

/**
 * @param {Zone} zone
 * @param {(card: string) => Child} draw
 */
function drawZone({ id, layout, label, cards, covers = {}, backs, suit, note }, draw) {
  if (!cards.length && !note && layout !== "spread" && !(backs && layout === "stock")) return null;
  const faces = cards.map((card) =>
    covers[card] ? h("span.paper-pair", {}, draw(card), draw(covers[card])) : draw(card),
  );
  const order = layout === "spread" && cards.length > 1 && [" ", tr("from bottom to top")];
  return drawRow(
    id,
    [h("b", {}, label), order],
    [
      backs && drawBacks(),
      faces,
      note && h("span.paper-note", {}, note, " ", suit && drawSuit(suit)),
      !cards.length && !backs && !note && h("span.paper-none", {}, tr("no cards")),
    ],
  );
}

/**
 * The other players, clockwise from the reader; then the table; then the reader's hand.
 * @param {Scene} scene
 */
export function drawScene({ hands: [own, ...others], zones, lit }) {
  /** @param {string} card */
  const draw = (card) => drawCard(card, lit.includes(card));
  return h(
    "div.paper-scene",
    {},
    others.map((hand) => drawHand(hand, draw)),
    zones.map((zone) => drawZone(zone, draw)),
    drawHand(own, draw),
  );
}

/**
 * Rows do not show who sits where, which matters with more than two players.
 * @param {Scene} scene
 */
export function drawSeating({ hands }) {
  const names = listed(
    hands.map(({ name }) => name),
    "unit",
  );
  return hands.length > 2 && h("p.paper-details", {}, tr("Seated clockwise: {names}.", { names }));
}
