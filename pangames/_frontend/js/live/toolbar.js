// Undo, Hint and Give up, above a live table.
import { tr } from "../language.js";
import { Confirmation } from "../ui/confirm.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
/** @import { ConfirmationWords } from "../ui/confirm.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {"undo" | "hint" | "give-up"} ToolbarAction */

/** @typedef {Partial<Record<string, ConfirmationWords | null>>} Questions By action. */

const GIVE_UP = {
  question: tr("Give up, and lose this deal?"),
  yes: tr("Yes, give up"),
  no: tr("Keep playing"),
};

export class Toolbar {
  /** @type {Questions} */
  #questions = {};

  /**
   * @param {object} options
   * @param {ToolbarAction[]} options.actions Those that have a button.
   * @param {(action: ToolbarAction) => void} options.onAction
   * @param {Child} [options.more] Further buttons, for the far end.
   */
  constructor({ actions, onAction, more }) {
    /**
     * @param {ToolbarAction} action
     * @param {...Child} label
     */
    const tool = (action, ...label) => {
      const press = () => {
        const words = this.#questions[action];
        for (const other of Object.values(this.confirmations)) other.close();
        if (words) this.confirmations[action].ask(words, () => onAction(action));
        else onAction(action);
      };
      return button("quiet", press, label);
    };
    /** @type {Record<string, HTMLButtonElement>} */
    this.buttons = {
      undo: tool("undo", icon("undo"), tr("Undo")),
      hint: tool("hint", icon("hint"), tr("Hint")),
      "give-up": tool("give-up", icon("flag"), tr("Give up")),
    };
    /** @type {Record<string, Confirmation>} */
    this.confirmations = Object.fromEntries(
      Object.entries(this.buttons).map(([action, node]) => [action, new Confirmation(node)]),
    );
    this.el = h(
      "div.toolbar",
      {},
      actions.map((action) => this.buttons[action]),
      more,
      actions.map((action) => this.confirmations[action].el),
    );
    this.allow([]);
  }

  /**
   * @param {string[]} actions
   * @param {Questions} questions What to ask before an action. Giving up always asks.
   */
  allow(actions, questions = {}) {
    const before = this.#questions;
    this.#questions = { ...questions, "give-up": GIVE_UP };
    for (const [action, node] of Object.entries(this.buttons)) {
      const allowed = actions.includes(action);
      const changed = before[action]?.question !== this.#questions[action]?.question;
      setAvailable(node, allowed);
      if (!allowed || changed) this.confirmations[action].close();
    }
  }
}
