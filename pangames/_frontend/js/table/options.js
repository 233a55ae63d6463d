// The panel behind the small button in the table's corner: the table in words, and the pack.
import { packSwitch } from "../cards/pack.js";
import { tr } from "../language.js";
import { settingsStore } from "../settings.js";
import { button, disclose, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
/** @import { Scene } from "../../frames.js" */

export class TableOptions {
  /** @type {Scene["spoken"]} */
  spoken = {};
  questions = h("div.actions", { role: "group", "aria-label": tr("Ask about the table") });
  answer = h("div.spoken", { role: "status" });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const label = tr("Table in words, and card colours");
    const attributes = { type: "button", "aria-label": label, title: label };
    this.opener = h("button.corner", attributes, icon("options"));
    const parts = [this.questions, this.answer, packSwitch(signal), settingsStore.warning(signal)];
    const panel = h("div.panel", {}, h("p.heading", {}, tr("The table in words")), parts);
    const setOpen = disclose(this.opener, panel);
    this.el = h("div", {}, this.opener, panel);
    this.el.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      setOpen(false);
      focusWithoutScroll(this.opener);
    });
    /** @param {Event} event */
    const closeFromOutside = ({ target }) => {
      if (!(target instanceof Node && this.el.contains(target))) setOpen(false);
    };
    document.addEventListener("pointerdown", closeFromOutside, { signal });
    document.addEventListener("focusin", closeFromOutside, { signal });
  }

  /** @param {Scene["spoken"]} spoken The answer for each topic. */
  offer(spoken) {
    const topics = Object.keys(spoken);
    const same = topics.join() === Object.keys(this.spoken).join();
    this.spoken = spoken;
    fill(this.answer);
    if (same) return;
    if (hasFocus(this.questions)) focusWithoutScroll(this.opener);
    const buttons = topics.map((topic) =>
      button("", () => fill(this.answer, h("p", {}, this.spoken[topic])), topic),
    );
    fill(this.questions, buttons);
  }
}
