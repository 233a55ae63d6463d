// Naming cards: a place for each field, and one keypad that fills whichever is chosen. Or typing.
//
// A field's value is text that Python reads. The keypad writes it as Python does: "7 7 9h".
import { SUITS } from "../cards/names.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM } from "../ui/fields.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { spokenText } from "../ui/text.js";
import { drawPicturedCard, drawSuit } from "./picture.js";
/** @import { FormField } from "../../frames.js" */
/** @import { FieldValues } from "./form.js" */

const NONE = "none";

export class CardPicker {
  /**
   * The rank or the suit of a card that still lacks the other.
   * @type {{ rank?: string, suit?: string }}
   */
  partial = {};
  typing = false;
  noneKey = button("key.wordy", () => this.set(NONE));
  eraseKey = button("key", () => this.takeBack(), icon("erase"));
  suitKeys = SUITS.map((suit) => button("key", () => this.pressSuit(suit), drawSuit(suit)));
  modeButton = button("quiet", () => this.setTyping(!this.typing), "Type");

  /**
   * @param {FormField[]} fields
   * @param {string[]} ranks
   * @param {FieldValues} values Edited in place.
   * @param {(typed: boolean) => void} onChange
   */
  constructor(fields, ranks, values, onChange) {
    this.fields = fields;
    this.values = values;
    this.onChange = onChange;
    this.field = fields.find(({ id }) => !values[id]) ?? fields[fields.length - 1];
    this.places = fields.map((field) =>
      h("button.place", { type: "button", onclick: () => this.choose(field) }),
    );
    this.rankKeys = ranks.map((rank) => button("key", () => this.pressRank(rank), rank));
    this.eraseKey.setAttribute("aria-label", "Take back the last card");
    const needsSuits = fields.some(({ kind }) => kind !== "ranks");
    this.keypad = h("div", { role: "group" }, [
      h("div.keys.many", {}, this.rankKeys, this.noneKey, this.eraseKey),
      needsSuits && h("div.keys", {}, this.suitKeys),
    ]);
    this.tapPanel = h("div", {}, h("div.places", {}, this.places), this.keypad);
    this.inputs = fields.map((field) => this.drawInput(field));
    const labels = fields.map(({ label }, i) => h("label", {}, spokenText(label), this.inputs[i]));
    this.typePanel = h("div.typed", { hidden: true }, labels);
    this.el = h("div.picker", {}, this.tapPanel, this.typePanel);
    this.draw();
  }

  /** @param {FormField} field */
  drawInput({ id, example, none }) {
    const placeholder = `such as ${example}${none && `, or ${none.toLowerCase()}`}`;
    const input = h("input", { type: "text", maxlength: 200, placeholder, ...VERBATIM });
    input.addEventListener("input", () => {
      this.values[id] = input.value;
      this.onChange(true);
    });
    return input;
  }

  /**
   * Take on Python's spelling of what was typed, which the keypad can carry on from.
   * @param {FieldValues} values
   */
  respell(values) {
    if (this.typing) return;
    for (const { id } of this.fields) this.values[id] = values[id] ?? "";
    this.draw();
  }

  /** @param {boolean} typing */
  setTyping(typing) {
    this.typing = typing;
    this.tapPanel.hidden = typing;
    this.typePanel.hidden = !typing;
    fill(this.modeButton, typing ? "Tap" : "Type");
    if (typing) {
      this.fields.forEach(({ id }, i) => (this.inputs[i].value = this.values[id] ?? ""));
      focusWithoutScroll(this.inputs[this.fields.indexOf(this.field)]);
    } else {
      this.draw();
      this.onChange(false);
    }
  }

  /** @param {FormField} field */
  cardsIn({ id }) {
    return (this.values[id] ?? "").split(" ").filter(Boolean);
  }

  /** @param {FormField} field */
  choose(field) {
    this.field = field;
    this.partial = {};
    this.draw();
  }

  /** @param {string} value */
  set(value) {
    const { field, fields } = this;
    this.values[field.id] = value;
    const later = fields.slice(fields.indexOf(field) + 1);
    const next = later.find(({ id, most }) => most > 1 || !this.values[id]);
    this.choose((field.most === 1 && next) || field);
    this.onChange(false);
  }

  /** @param {string} rank */
  pressRank(rank) {
    if (this.field.kind === "cards") this.addToPartial({ rank });
    else this.set([...(this.field.most > 1 ? this.cardsIn(this.field) : []), rank].join(" "));
  }

  /** @param {string} suit */
  pressSuit(suit) {
    if (this.field.kind === "cards") this.addToPartial({ suit });
    else this.set(this.values[this.field.id] === suit ? "" : suit);
  }

  /**
   * A card takes a rank and a suit, in either order. Until it has both, the field is empty.
   * @param {CardPicker["partial"]} part
   */
  addToPartial(part) {
    this.partial = { ...this.partial, ...part };
    const { rank, suit } = this.partial;
    if (rank && suit) return this.set(rank + suit);
    this.values[this.field.id] = "";
    this.draw();
    this.onChange(false);
  }

  takeBack() {
    this.set(this.cardsIn(this.field).slice(0, -1).join(" "));
  }

  /** @param {FormField} field */
  drawValue(field) {
    const partial = field === this.field ? this.partial : {};
    const suit = field.kind === "suit" ? this.values[field.id] : partial.suit;
    if (suit) return h("span.slot", {}, SUITS.includes(suit) && drawSuit(suit));
    if (this.values[field.id] === NONE) return h("span.slot.wordy", {}, field.none);
    const cards = partial.rank ? [partial.rank] : this.cardsIn(field);
    const known = cards.filter((card) => /^(10|[2-9JQKA])[cdhs]?$/.test(card));
    if (!known.length) return h("span.slot");
    return known.map((card) => drawPicturedCard({ card, lit: false, faulty: false }));
  }

  draw() {
    this.fields.forEach((field, i) => {
      const place = this.places[i];
      place.setAttribute("aria-pressed", String(field === this.field));
      place.classList.toggle("pg-wide", field.most > 1);
      fill(
        place,
        h("span", {}, spokenText(field.label)),
        h("span.laid", {}, this.drawValue(field)),
      );
    });
    this.drawKeypad();
  }

  drawKeypad() {
    const { field, partial, noneKey, eraseKey } = this;
    const count = this.cardsIn(field).length;
    const hasRoom = field.kind !== "suit" && (field.most === 1 || count < field.most);
    this.keypad.setAttribute("aria-label", spokenText(field.label));
    for (const key of this.rankKeys) {
      setAvailable(key, hasRoom);
      key.classList.toggle("pg-held", key.textContent === partial.rank);
    }
    const suit = field.kind === "suit" ? this.values[field.id] : partial.suit;
    this.suitKeys.forEach((key, i) => key.classList.toggle("pg-held", SUITS[i] === suit));
    // The two share a place, so the focus passes from one to the other.
    const focused = hasFocus(noneKey) || hasFocus(eraseKey);
    fill(noneKey, field.none);
    noneKey.hidden = !field.none;
    eraseKey.hidden = field.most === 1;
    setAvailable(eraseKey, count > 0);
    if (focused) focusWithoutScroll(field.none ? noneKey : eraseKey);
  }
}
