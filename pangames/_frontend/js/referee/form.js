// One dispute's questions, as Python describes them.
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { spokenText } from "../ui/text.js";
import { CardPicker } from "./picker.js";
/** @import { DisputeForm, FormField, RulingReply } from "../../frames.js" */
/** @import { TextRenderer } from "../ui/text.js" */

const MOST_IN_A_ROW = 7; // more options than this are laid out as a grid

/**
 * By the field's id.
 * @typedef {RulingReply["values"]} FieldValues
 */

export class DisputeFields {
  /**
   * @param {DisputeForm} dispute
   * @param {FieldValues} values Edited in place.
   * @param {TextRenderer} renderer
   * @param {(typed: boolean) => void} onChange
   */
  constructor({ fields, ranks }, values, renderer, onChange) {
    this.values = values;
    this.renderer = renderer;
    this.onChange = onChange;
    const cardFields = fields.filter(({ kind }) => kind !== "options");
    this.picker = cardFields.length ? new CardPicker(cardFields, ranks, values, onChange) : null;
    this.rows = fields.filter(({ kind }) => kind === "options").map((field) => this.drawRow(field));
    const rows = this.rows.map(({ el }) => el);
    this.el = h("div.form", {}, this.picker?.el, rows);
    this.draw();
  }

  /** @param {FormField} field */
  drawRow(field) {
    const keys = field.options.map(([id, label]) => {
      const wordy = label.length > 3 && field.options.length > 4;
      return button(wordy ? "key.wordy" : "key", () => this.press(field, id), label);
    });
    const el = h(
      "div.key-row",
      { role: "group", "aria-label": spokenText(field.label) },
      h("p", { "aria-hidden": "true" }, this.renderer.render(field.label)),
      h(keys.length > MOST_IN_A_ROW ? "div.keys.many" : "div.keys", {}, keys),
    );
    return { field, keys, el };
  }

  /**
   * @param {FormField} field
   * @param {string} option
   */
  press({ id }, option) {
    this.values[id] = this.values[id] === option ? "" : option;
    this.draw();
    this.onChange(false);
  }

  draw() {
    for (const { field, keys, el } of this.rows) {
      el.hidden = Object.entries(field.when).some(([id, value]) => this.values[id] !== value);
      field.options.forEach(([id], i) =>
        keys[i].setAttribute("aria-pressed", String(this.values[field.id] === id)),
      );
    }
  }

  /**
   * Take on Python's spelling of the values.
   * @param {FieldValues} values
   */
  respell(values) {
    this.picker?.respell(values);
    for (const { field, el } of this.rows) if (!el.hidden) this.values[field.id] = values[field.id];
    this.draw();
  }
}
