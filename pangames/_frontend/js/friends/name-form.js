// The form that opens a shared table or takes a seat at one.
import { tr } from "../language.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formWithButton } from "../ui/fields.js";
import { drawRefusal } from "../ui/notice.js";
/** @import { Refusal } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */

/** An element that says why the server refused, and the function that fills or empties it. */
export function refusalArea() {
  const el = h("div.refusal", { role: "alert" });
  /** @param {Refusal} [refusal] */
  const show = (refusal) => fill(el, refusal && drawRefusal(refusal.id, refusal.why));
  return { el, show };
}

/**
 * @param {string} label Of its button.
 * @param {object} options
 * @param {string} [options.name]
 * @param {Child} options.fields Go above the box for a name.
 * @param {(name: string) => void} options.onSubmit
 */
export function nameForm(label, { name, fields, onSubmit }) {
  const input = h("input", { type: "text", value: name, maxlength: 20, autocomplete: "nickname" });
  const nameField = h("label.stacked", {}, h("span", {}, tr("Your name (optional)")), input);
  const refusal = refusalArea();
  const submit = button("primary", () => onSubmit(input.value), label);
  const el = formWithButton({}, [fields, nameField, refusal.el], submit);
  return { el, input, showRefusal: refusal.show };
}
