// Asks first, before something that cannot be taken back.
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { focusWithoutScroll, hasFocus } from "./focus.js";

/**
 * @typedef {object} ConfirmationWords
 * @property {string} question
 * @property {string} yes
 * @property {string} no
 */

/** Put `el` in the toolbar that holds `opener`: it opens under that bar. */
export class Confirmation {
  /** @param {HTMLElement} opener The control that asks, and gets the focus back. */
  constructor(opener) {
    this.opener = opener;
    this.el = h("div.confirm", { role: "alertdialog", hidden: true });
    this.el.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.close();
    });
  }

  /**
   * @param {ConfirmationWords} words
   * @param {() => void} onYes
   */
  ask({ question, yes, no }, onYes) {
    /** @param {boolean} confirmed */
    const answer = (confirmed) => {
      this.close();
      focusWithoutScroll(this.opener);
      if (confirmed) onYes();
    };
    const refuse = button("primary", () => answer(false), no);
    const accept = button("", () => answer(true), yes);
    this.el.setAttribute("aria-label", question);
    fill(this.el, h("p", {}, question), h("div.actions", {}, accept, refuse));
    this.el.hidden = false;
    focusWithoutScroll(refuse);
  }

  /** Take the question away unanswered, as when it has stopped making sense. */
  close() {
    if (hasFocus(this.el)) focusWithoutScroll(this.opener);
    this.el.hidden = true;
  }
}
