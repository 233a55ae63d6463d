// Undo, Hint and Give up, above a match on one device.
import { button, icon, setAvailable } from "../controls.js";
import { focusQuietly, h } from "../dom.js";

export class Toolbar {
  /** `act(action)` hears each press. `more` are further buttons, for the far end. */
  constructor({ act, canGiveUp, more }) {
    const settle = (confirmed) => {
      this.question.hidden = true;
      focusQuietly(this.buttons["give-up"]);
      if (confirmed) act("give-up");
    };
    const stay = button("primary", () => settle(false), "Keep playing");
    const ask = () => {
      this.question.hidden = false;
      focusQuietly(stay);
    };
    const words = "Give up, and lose this deal?";
    const onkeydown = (event) => event.key === "Escape" && settle(false);
    const yes = button("", () => settle(true), "Yes, give up");
    this.question = h(
      "div.confirm",
      { role: "alertdialog", "aria-label": words, hidden: true, onkeydown },
      h("p", {}, words),
      h("div.actions", {}, yes, stay),
    );
    this.buttons = {
      undo: button("quiet", () => act("undo"), icon("undo"), "Undo"),
      hint: button("quiet", () => act("hint"), icon("hint"), "Hint"),
      ...(canGiveUp && { "give-up": button("quiet", ask, icon("flag"), "Give up") }),
    };
    this.el = h("div.toolbar", {}, Object.values(this.buttons), more, this.question);
    this.allow([]);
  }

  allow(actions) {
    for (const [action, node] of Object.entries(this.buttons))
      setAvailable(node, actions.includes(action));
    if (actions.includes("give-up") || this.question.hidden) return;
    if (this.question.contains(document.activeElement)) focusQuietly(this.buttons["give-up"]);
    this.question.hidden = true;
  }
}
