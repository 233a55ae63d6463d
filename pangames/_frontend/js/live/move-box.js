// The box in which a move can be typed.
import { button, disclose } from "../controls.js";
import { h } from "../dom.js";

/** `opener` shows and hides `el`. `onText(text)` hears each move that is entered. */
export function moveBox(onText) {
  const input = h("input", {
    type: "text",
    "aria-label": "Your move",
    maxlength: 300,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const send = () => input.value.trim() && onText(input.value);
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  const el = h("form.typing", { onsubmit }, input, button("", send, "Move"));
  const opener = h("button.button.quiet", { type: "button" }, "Type a move");
  disclose(opener, el);
  opener.addEventListener("click", () => el.hidden || input.focus());
  return { el, opener, input };
}
