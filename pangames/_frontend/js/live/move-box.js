// The box in which a move can be typed.
import { button, disclose } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { VERBATIM } from "../ui/fields.js";

/**
 * `opener` shows and hides `el`.
 * @param {(text: string) => void} onEnter
 */
export function moveBox(onEnter) {
  const input = h("input", {
    type: "text",
    "aria-label": "Your move",
    maxlength: 300,
    enterkeyhint: "send",
    ...VERBATIM,
  });
  const send = () => input.value.trim() && onEnter(input.value);
  const el = h("form.typing", {}, input, button("", send, "Move"));
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  const opener = h("button.button.quiet", { type: "button" }, "Type a move");
  disclose(opener, el);
  opener.addEventListener("click", () => el.hidden || input.focus());
  return { el, opener, input };
}
