// Undo, Hint and Give up, above a live table.
import { button, icon, setAvailable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
/** @import { Child } from "../ui/dom.js" */

/** @typedef {"undo" | "hint" | "give-up"} ToolbarAction */

export class Toolbar {
  /**
   * @param {object} options
   * @param {ToolbarAction[]} options.actions Those that have a button.
   * @param {(action: ToolbarAction) => void} options.onAction
   * @param {Child} [options.more] Further buttons, for the far end.
   */
  constructor({ actions, onAction, more }) {
    /** @param {boolean} confirmed */
    const closeConfirmation = (confirmed) => {
      this.confirmation.hidden = true;
      focusWithoutScroll(this.buttons["give-up"]);
      if (confirmed) onAction("give-up");
    };
    const no = button("primary", () => closeConfirmation(false), "Keep playing");
    const yes = button("", () => closeConfirmation(true), "Yes, give up");
    const openConfirmation = () => {
      this.confirmation.hidden = false;
      focusWithoutScroll(no);
    };
    const words = "Give up, and lose this deal?";
    this.confirmation = h(
      "div.confirm",
      { role: "alertdialog", "aria-label": words, hidden: true },
      h("p", {}, words),
      h("div.actions", {}, yes, no),
    );
    this.confirmation.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") closeConfirmation(false);
    });
    this.buttons = {
      undo: button("quiet", () => onAction("undo"), icon("undo"), "Undo"),
      hint: button("quiet", () => onAction("hint"), icon("hint"), "Hint"),
      "give-up": button("quiet", openConfirmation, icon("flag"), "Give up"),
    };
    const shown = actions.map((action) => this.buttons[action]);
    this.el = h("div.toolbar", {}, shown, more, this.confirmation);
    this.allow([]);
  }

  /** @param {string[]} actions */
  allow(actions) {
    for (const [action, node] of Object.entries(this.buttons))
      setAvailable(node, actions.includes(action));
    if (actions.includes("give-up") || this.confirmation.hidden) return;
    if (hasFocus(this.confirmation)) focusWithoutScroll(this.buttons["give-up"]);
    this.confirmation.hidden = true;
  }
}
