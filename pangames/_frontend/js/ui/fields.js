// The parts of a form.
import { digits } from "../language.js";
import { h, uniqueId } from "./dom.js";
/** @import { Attributes, Child } from "./dom.js" */

/** The attributes of a text box whose words the browser must not mend. */
export const VERBATIM = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };

/**
 * @param {string} label
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => void} [onChange]
 * @param {(value: string) => string} [labelOf]
 */
export function dropDown(label, values, chosen, onChange, labelOf = String) {
  const options = values.map((value) =>
    h("option", { value, selected: value === chosen }, labelOf(value)),
  );
  const node = h("select", { "aria-label": label }, options);
  node.addEventListener("change", () => onChange?.(node.value));
  return node;
}

/**
 * A row of radio buttons that look like one control.
 * @template {string | number} Value
 * @param {string} legend
 * @param {Value[]} values
 * @param {Value | undefined} chosen
 * @param {(value: Value) => void} onChange
 */
export function segmented(legend, values, chosen, onChange) {
  const name = uniqueId();
  const segments = values.map((value) => {
    const onchange = () => onChange(value);
    const radio = h("input", { type: "radio", name, checked: value === chosen, onchange });
    return h("label", {}, radio, h("span", {}, typeof value === "number" ? digits(value) : value));
  });
  return h(
    "div.field",
    { role: "radiogroup", "aria-label": legend },
    h("span", {}, legend),
    h("div.segments", {}, segments),
  );
}

/**
 * A form that ends with `submitButton`, which Enter in any of its inputs presses.
 * @param {Attributes} attributes
 * @param {Child} fields
 * @param {HTMLButtonElement} submitButton
 */
export function formWithButton(attributes, fields, submitButton) {
  const form = h("form.setup", attributes, fields, submitButton);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) submitButton.click();
  });
  return form;
}
