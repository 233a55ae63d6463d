// The panel behind the small button in the table's corner: the table in words, and the pack.
import { packSwitch } from "../cards/pack.js";
import { button, disclose, icon } from "../controls.js";
import { fill, focusQuietly, h, hasFocus } from "../dom.js";
import { settings } from "../storage.js";

export class TableOptions {
  constructor(signal) {
    this.spoken = {};
    this.questions = h("div.actions", { role: "group", "aria-label": "Ask about the table" });
    this.answer = h("div.spoken", { role: "status" });
    const label = "Table in words, and card colours";
    this.opener = h(
      "button.corner",
      { type: "button", "aria-label": label, title: label },
      icon("options"),
    );
    const parts = [this.questions, this.answer, packSwitch(signal), settings.notice(signal)];
    const panel = h("div.panel", {}, h("p.heading", {}, "The table in words"), parts);
    const setOpen = disclose(this.opener, panel);
    const onkeydown = (event) => {
      if (event.key !== "Escape") return;
      setOpen(false);
      focusQuietly(this.opener);
    };
    this.el = h("div", { onkeydown }, this.opener, panel);
    const closeFromOutside = (event) => this.el.contains(event.target) || setOpen(false);
    document.addEventListener("pointerdown", closeFromOutside, { signal });
    document.addEventListener("focusin", closeFromOutside, { signal });
  }

  /** `spoken` maps each topic to its answer. */
  offer(spoken) {
    const topics = Object.keys(spoken);
    const same = topics.join() === Object.keys(this.spoken).join();
    this.spoken = spoken;
    fill(this.answer);
    if (same) return;
    if (hasFocus(this.questions)) focusQuietly(this.opener);
    const tell = (topic) => fill(this.answer, h("p", {}, this.spoken[topic]));
    fill(
      this.questions,
      topics.map((topic) => button("", () => tell(topic), topic)),
    );
  }
}
