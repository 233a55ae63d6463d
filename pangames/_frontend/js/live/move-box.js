// The box in which a move can be typed.
import { tr, trIn } from "../language.js";
import { button, disclose } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { VERBATIM } from "../ui/fields.js";
import { FormDraft } from "../ui/form-draft.js";
/** @import { MatchFrame } from "../../frames.js" */

/**
 * `opener` shows and hides `el`.
 * @param {string | null} root
 * @param {(text: string) => void} onEnter
 */
export function moveBox(root, onEnter) {
  const input = h("input", {
    type: "text",
    "aria-label": tr("Your move"),
    maxlength: 300,
    enterkeyhint: "send",
    ...VERBATIM,
  });
  const send = () => input.value.trim() && onEnter(input.value);
  const el = h("form.typing", {}, input, button("", send, trIn("button", "Move")));
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  const opener = h("button.button.quiet", { type: "button" }, tr("Type a move"));
  const setOpen = disclose(opener, el);
  opener.addEventListener("click", () => el.hidden || input.focus());
  /** @type {FormDraft<{ position: string, text: string }>} */
  const draft = new FormDraft("move", root, ({ text }) => typeof text === "string");
  let position = "";
  draft.follow(el, () => ({ position, text: input.value }));
  /**
   * A move that was half typed before a reload comes back, but only in its own position.
   * @param {MatchFrame} frame
   */
  const setPosition = ({ serial, controls }) => {
    position = JSON.stringify([serial, controls]);
    if (input.value) return draft.write({ position, text: input.value });
    const kept = draft.read();
    if (kept?.position !== position || !kept.text) return;
    input.value = kept.text;
    setOpen(true);
  };
  const clear = () => {
    input.value = "";
    draft.clear();
  };
  return { el, opener, input, setPosition, clear };
}
