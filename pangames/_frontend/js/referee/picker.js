// Naming cards: a place for each field, and one keypad that fills whichever is chosen. Or typing.
//
// A field's value is text that Python reads. The keypad writes it as Python does: "7 7 9h".
import { button, setAvailable } from "../controls.js";
import { fill, focusQuietly, h, svg } from "../dom.js";
import { spokenText } from "../text.js";
import { SUITS, drawSuit, drawToken } from "./picture.js";

const NONE = "none";
const ERASE = "M9 5h12v14H9l-7-7zM11.5 9.5l5 5m0-5-5 5";

export class Picker {
  /** It changes `values` in place, and then calls `onChange(typed)`. */
  constructor(fields, ranks, values, onChange) {
    Object.assign(this, { fields, values, onChange, half: {}, typing: false });
    this.slots = fields.map((field) =>
      h("button.place", { type: "button", onclick: () => this.choose(field) }),
    );
    const key = (press, label, ...face) => {
      const node = button("key", press, face);
      if (label) node.setAttribute("aria-label", label);
      return node;
    };
    this.ranks = ranks.map((rank) => key(() => this.pressRank(rank), "", rank));
    this.suits = SUITS.map((suit) => key(() => this.pressSuit(suit), "", drawSuit(suit)));
    this.none = key(() => this.set(NONE), "");
    this.none.classList.add("pg-wordy");
    const drawing = { class: "pg-icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
    const eraser = svg("svg", drawing, svg("path", { d: ERASE }));
    this.erase = key(() => this.takeBack(), "Take back the last card", eraser);
    const suited = fields.some(({ kind }) => kind !== "ranks");
    this.keypad = h("div", { role: "group" }, [
      h("div.keys.many", {}, this.ranks, this.none, this.erase),
      suited && h("div.keys", {}, this.suits),
    ]);
    this.tapped = h("div", {}, h("div.places", {}, this.slots), this.keypad);
    this.inputs = fields.map((field) => this.drawInput(field));
    const labelled = (input, i) => h("label", {}, spokenText(fields[i].label), input);
    this.typed = h("div.typed", { hidden: true }, this.inputs.map(labelled));
    this.swap = button("quiet", () => this.setTyping(!this.typing), "Type");
    this.el = h("div.picker", {}, this.tapped, this.typed);
    this.choose(fields.find(({ id }) => !values[id]) ?? fields.at(-1));
  }

  drawInput({ id, example, none }) {
    const oninput = ({ target }) => {
      this.values[id] = target.value;
      this.onChange(true);
    };
    const placeholder = `such as ${example}${none && `, or ${none.toLowerCase()}`}`;
    const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
    return h("input", { type: "text", maxlength: 200, placeholder, oninput, ...plain });
  }

  /** Python's spelling of what was typed, which the keypad can carry on from. */
  understand(values) {
    if (this.typing) return;
    for (const { id } of this.fields) this.values[id] = values[id] ?? "";
    this.draw();
  }

  setTyping(typing) {
    this.typing = typing;
    this.tapped.hidden = typing;
    this.typed.hidden = !typing;
    fill(this.swap, typing ? "Tap" : "Type");
    if (typing) {
      this.fields.forEach(({ id }, i) => (this.inputs[i].value = this.values[id] ?? ""));
      focusQuietly(this.inputs[this.fields.indexOf(this.field)]);
    } else {
      this.draw();
      this.onChange(false);
    }
  }

  cards({ id }) {
    return (this.values[id] ?? "").split(" ").filter(Boolean);
  }

  choose(field) {
    this.field = field;
    this.half = {};
    this.draw();
  }

  set(value) {
    const { field, fields } = this;
    this.values[field.id] = value;
    const later = fields.slice(fields.indexOf(field) + 1);
    const next = later.find(({ id, most }) => most > 1 || !this.values[id]);
    this.choose((field.most === 1 && next) || field);
    this.onChange(false);
  }

  pressRank(rank) {
    if (this.field.kind === "cards") return this.build({ rank });
    this.set([...(this.field.most > 1 ? this.cards(this.field) : []), rank].join(" "));
  }

  pressSuit(suit) {
    if (this.field.kind === "cards") this.build({ suit });
    else this.set(this.values[this.field.id] === suit ? "" : suit);
  }

  /** A card takes a rank and a suit, in either order. Until it has both, the field is empty. */
  build(part) {
    const { rank, suit } = Object.assign(this.half, part);
    if (rank && suit) return this.set(rank + suit);
    this.values[this.field.id] = "";
    this.draw();
    this.onChange(false);
  }

  takeBack() {
    this.set(this.cards(this.field).slice(0, -1).join(" "));
  }

  drawHeld(field) {
    const half = field === this.field ? this.half : {};
    const suit = field.kind === "suit" ? this.values[field.id] : half.suit;
    if (suit) return h("span.slot", {}, SUITS.includes(suit) && drawSuit(suit));
    if (this.values[field.id] === NONE) return h("span.slot.wordy", {}, field.none);
    const cards = half.rank ? [half.rank] : this.cards(field);
    const known = cards.filter((card) => /^(10|[2-9JQKA])[cdhs]?$/.test(card));
    return known.length ? known.map((card) => drawToken({ card })) : h("span.slot");
  }

  draw() {
    const { field, half } = this;
    this.fields.forEach((one, i) => {
      this.slots[i].setAttribute("aria-pressed", String(one === field));
      this.slots[i].classList.toggle("pg-wide", one.most > 1);
      fill(
        this.slots[i],
        h("span", {}, spokenText(one.label)),
        h("span.laid", {}, this.drawHeld(one)),
      );
    });
    const held = this.cards(field).length;
    const room = field.kind !== "suit" && (field.most === 1 || held < field.most);
    this.keypad.setAttribute("aria-label", spokenText(field.label));
    for (const key of this.ranks) {
      setAvailable(key, room);
      key.classList.toggle("pg-held", key.textContent === half.rank);
    }
    const suit = field.kind === "suit" ? this.values[field.id] : half.suit;
    this.suits.forEach((key, i) => key.classList.toggle("pg-held", SUITS[i] === suit));
    // The two share a place, so the focus passes from one to the other.
    const focused = [this.none, this.erase].includes(document.activeElement);
    fill(this.none, field.none).hidden = !field.none;
    this.erase.hidden = field.most === 1;
    setAvailable(this.erase, held > 0);
    if (focused) focusQuietly(field.none ? this.none : this.erase);
  }
}
