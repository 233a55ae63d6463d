// Naming cards: a place for each field, and one keypad that fills whichever is chosen. Or typing.
//
// A field's value is text that Python reads. The keypad writes it as Python does: "7 7 9h".
import { SUITS } from "../cards/names.js";
import { tr } from "../language.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM } from "../ui/fields.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { midSentence } from "../ui/mid-sentence.js";
import { spokenText } from "../ui/text.js";
import { drawSuit } from "./picture.js";
import { NONE, drawValue, isSpelled } from "./readings.js";
/** @import { FormField } from "../../frames.js" */
/** @import { FieldValues } from "./form.js" */

export class CardPicker {
  /**
   * The rank or the suit of a card that still lacks the other.
   * @type {{ rank?: string, suit?: string }}
   */
  partial = {};
  /**
   * The fields that hold a person's own words, each with Python's spelling of them or else "".
   * @type {Map<string, string>}
   */
  typed = new Map();
  typing = false;
  noneKey = button("key.wordy", () => this.set(NONE));
  eraseKey = button("key", () => this.takeBack(), icon("erase"));
  suitKeys = SUITS.map((suit) => button("key", () => this.pressSuit(suit), drawSuit(suit)));
  modeButton = button("quiet", () => this.setTyping(!this.typing), tr("Type"));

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
    this.rankKeys = ranks.map((rank) =>
      button("key", () => this.pressRank(rank), h("span", { translate: "no" }, rank)),
    );
    this.eraseKey.setAttribute("aria-label", tr("Take back the last card"));
    const needsSuits = fields.some(({ kind }) => kind !== "ranks");
    this.keypad = h("div", { role: "group" }, [
      h("div.keys.many", {}, this.rankKeys, this.noneKey, this.eraseKey),
      needsSuits && h("div.keys", {}, this.suitKeys),
    ]);
    this.tapPanel = h("div", {}, h("div.places", {}, this.places), this.keypad);
    this.inputs = fields.map((field) => this.drawInput(field));
    const labels = fields.map(({ label }, i) => h("label", {}, spokenText(label), this.inputs[i]));
    this.understood = h("div.places.understood", {
      role: "group",
      "aria-label": tr("Understood as"),
    });
    this.typePanel = h("div", { hidden: true }, this.understood, h("div.typed", {}, labels));
    this.el = h("div.picker", {}, this.tapPanel, this.typePanel);
    this.draw();
  }

  /** @param {FormField} field */
  drawInput({ id, example, none }) {
    const placeholder = none
      ? tr("such as {example}, or {none}", { example, none: midSentence(none) })
      : tr("such as {example}", { example });
    const input = h("input", { type: "text", maxlength: 200, placeholder, ...VERBATIM });
    input.addEventListener("input", () => {
      this.values[id] = input.value;
      this.typed.set(id, "");
      this.onChange(true);
    });
    return input;
  }

  /**
   * Take on Python's spelling of what was typed, which the keypad can carry on from.
   * @param {FieldValues} values
   */
  respell(values) {
    for (const { id } of this.fields) {
      const spelled = values[id] ?? "";
      if (this.typing ? this.typed.has(id) : !spelled && this.values[id])
        this.typed.set(id, spelled);
      else this.take(id, spelled);
    }
    this.draw();
  }

  /**
   * @param {string} id
   * @param {string} value As Python spells it.
   */
  take(id, value) {
    this.values[id] = value;
    this.typed.delete(id);
  }

  /**
   * @param {string} id
   * @param {string} reading The one that the reader chose for what they had typed.
   */
  settle(id, reading) {
    this.take(id, reading);
    this.inputs[this.fields.findIndex((field) => field.id === id)].value = reading;
    this.draw();
    this.onChange(false);
  }

  get tapped() {
    return this.fields.map(({ id }) => id).filter((id) => !this.typed.has(id));
  }

  /** A link's "3 8s" is two cards, so a comma is put after such a text while it is in doubt. */
  get linkValues() {
    /** @param {string} text */
    const marked = (text) => (text.trim().split(/\s+/).every(isSpelled) ? `${text},` : text);
    const pairs = [...this.typed].map(([id, spelled]) => [id, spelled || marked(this.values[id])]);
    return Object.fromEntries(pairs);
  }

  /** @param {boolean} typing */
  setTyping(typing) {
    this.typing = typing;
    this.tapPanel.hidden = typing;
    this.typePanel.hidden = !typing;
    fill(this.modeButton, typing ? tr("Tap") : tr("Type"));
    if (typing) {
      this.fields.forEach(({ id }, i) => (this.inputs[i].value = this.values[id] ?? ""));
      focusWithoutScroll(this.inputs[this.fields.indexOf(this.field)]);
    } else {
      for (const [id, spelled] of this.typed) if (spelled) this.take(id, spelled);
      this.draw();
      this.onChange(false);
    }
  }

  /** @param {FormField} field */
  spelling({ id }) {
    return this.typed.get(id) ?? this.values[id] ?? "";
  }

  /** @param {FormField} field */
  cardsIn(field) {
    return this.spelling(field).split(" ").filter(isSpelled);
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
    this.take(field.id, value);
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
    this.take(this.field.id, "");
    this.draw();
    this.onChange(false);
  }

  takeBack() {
    this.set(this.cardsIn(this.field).slice(0, -1).join(" "));
  }

  /** @param {FormField} field */
  drawPlace(field) {
    const { rank, suit } = field === this.field && !this.typing ? this.partial : {};
    const value = drawValue(field, suit ?? rank ?? this.spelling(field));
    return [h("span", {}, spokenText(field.label)), h("span.laid", {}, value)];
  }

  draw() {
    this.fields.forEach((field, i) => {
      const place = this.places[i];
      place.setAttribute("aria-pressed", String(field === this.field));
      place.classList.toggle("pg-wide", field.most > 1);
      fill(place, this.drawPlace(field));
    });
    fill(
      this.understood,
      this.fields.map((field) =>
        h(field.most > 1 ? "div.place.wide" : "div.place", {}, this.drawPlace(field)),
      ),
    );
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
