// One dispute's questions, as Python describes them.
import { button } from "../controls.js";
import { h } from "../dom.js";
import { spokenText } from "../text.js";
import { Picker } from "./picker.js";

const ROW = 7; // more options than this are laid out as a grid

export class Form {
  /** `onChange(typed)` hears of each change to `values`. */
  constructor({ fields, ranks }, values, writer, onChange) {
    Object.assign(this, { values, writer, onChange });
    const picked = fields.filter(({ kind }) => kind !== "options");
    this.picker = picked.length ? new Picker(picked, ranks, values, onChange) : null;
    this.rows = fields.filter(({ kind }) => kind === "options").map((field) => this.drawRow(field));
    this.el = h(
      "div.form",
      {},
      this.picker?.el,
      this.rows.map(({ el }) => el),
    );
    this.draw();
  }

  drawRow(field) {
    const press = (id) => {
      this.values[field.id] = this.values[field.id] === id ? "" : id;
      this.draw();
      this.onChange(false);
    };
    const keys = field.options.map(([id, label]) =>
      button(
        label.length > 3 && field.options.length > 4 ? "key.wordy" : "key",
        () => press(id),
        label,
      ),
    );
    const el = h(
      "div.key-row",
      { role: "group", "aria-label": spokenText(field.label) },
      h("p", { "aria-hidden": "true" }, this.writer.words(field.label)),
      h(keys.length > ROW ? "div.keys.many" : "div.keys", {}, keys),
    );
    return { field, keys, el };
  }

  draw() {
    for (const { field, keys, el } of this.rows) {
      el.hidden = Object.entries(field.when).some(([id, value]) => this.values[id] !== value);
      field.options.forEach(([id], i) =>
        keys[i].setAttribute("aria-pressed", String(this.values[field.id] === id)),
      );
    }
  }

  /** Take on Python's spelling of the values. */
  understand(values) {
    this.picker?.understand(values);
    for (const { field, el } of this.rows) if (!el.hidden) this.values[field.id] = values[field.id];
    this.draw();
  }
}
