// What the referee made of typed cards, and the choice when a text can be read in several ways.
import { SUITS } from "../cards/names.js";
import { tr } from "../language.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { drawPicturedCard, drawSuit } from "./picture.js";
/** @import { FormField, RefereeChoice } from "../../frames.js" */

export const NONE = "none";

/**
 * Whether a word is a card or a rank as Python writes it.
 * @param {string} word
 */
export function isSpelled(word) {
  return /^(10|[2-9JQKA])[cdhs]?$/.test(word);
}

/** @param {string[]} cards */
function drawCards(cards) {
  return cards.map((card) => drawPicturedCard({ card, lit: false, faulty: false }));
}

/**
 * A field's value as cards, a suit or an empty place.
 * @param {Pick<FormField, "none">} field
 * @param {string} value
 */
export function drawValue({ none }, value) {
  if (SUITS.includes(value)) return h("span.slot", {}, drawSuit(value));
  if (value === NONE) return h("span.slot.wordy", {}, none);
  const cards = value.split(" ");
  return cards.every(isSpelled) ? drawCards(cards) : h("span.slot");
}

/**
 * @param {RefereeChoice} choice
 * @param {(reading: string) => void} onChoose
 */
export function drawReadings({ readings }, onChoose) {
  const buttons = readings.map((reading) =>
    button("reading", () => onChoose(reading), h("span.laid", {}, drawCards(reading.split(" ")))),
  );
  return h("div.readings", { role: "group", "aria-label": tr("What you may mean") }, buttons);
}
