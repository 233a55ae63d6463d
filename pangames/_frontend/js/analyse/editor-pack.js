// The whole pack, a suit at a time. Each card is a button, and Tab passes them all at once.
import { drawFace } from "../cards/art.js";
import { SUITS, cardName, suitOf } from "../cards/names.js";
import { tr } from "../language.js";
import { moveFocusByArrows } from "../ui/arrow-keys.js";
import { h } from "../ui/dom.js";
import { cardsIn } from "./arrangement.js";
/** @import { ArrangementData, PlaceFrame } from "../../frames.js" */

export class EditorPack {
  /**
   * @param {string[]} pack
   * @param {(card: string) => void} onPress
   */
  constructor(pack, onPress) {
    /** @param {string} card */
    const drawButton = (card) => {
      const attributes = { type: "button", "data-card": card, "data-suit": suitOf(card) };
      const node = h("button.card.face", attributes, drawFace(card));
      node.addEventListener("click", () => onPress(card));
      return node;
    };
    const suits = SUITS.map((suit) => pack.filter((card) => suitOf(card) === suit).map(drawButton));
    const rows = suits.map((cards) => cards.length && h("div.pack-suit", {}, cards));
    this.buttons = suits.flat();
    this.el = h("div.whole-pack", { role: "group", "aria-label": tr("The pack") }, rows);
    this.el.style.setProperty("--pg-ranks", String(suits[0].length));
    this.el.addEventListener("keydown", (event) => moveFocusByArrows(event, this.buttons));
    this.el.addEventListener("focusin", ({ target }) => this.setTabStop(target));
    this.setTabStop(this.buttons[0]);
  }

  /** @param {EventTarget | null} target */
  setTabStop(target) {
    for (const node of this.buttons) node.tabIndex = node === target ? 0 : -1;
  }

  /**
   * @param {ArrangementData} laid
   * @param {PlaceFrame[]} places
   * @param {PlaceFrame} chosen
   */
  draw(laid, places, chosen) {
    for (const node of this.buttons) {
      const card = node.dataset.card ?? "";
      const place = places.find((one) => cardsIn(laid, one).includes(card));
      node.setAttribute("aria-pressed", String(place === chosen));
      node.setAttribute("aria-label", place ? `${cardName(card)}: ${place.label}` : cardName(card));
      node.classList.toggle("pg-elsewhere", Boolean(place) && place !== chosen);
    }
  }
}
