// The words of a live table, newest first. Each step is announced once, and can be read again.
import { tr } from "../language.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
/** @import { LogEntry, StepFrame } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { TextRenderer } from "../ui/text.js" */

export class Commentary {
  fresh = h("div.fresh", { "aria-live": "polite", "aria-relevant": "additions" });
  earlier = h("div.earlier");

  /** @param {TextRenderer} renderer */
  constructor(renderer) {
    this.renderer = renderer;
    const attributes = { role: "group", "aria-label": tr("What has happened"), tabindex: 0 };
    this.el = h("div.commentary", attributes, this.fresh, this.earlier);
  }

  /**
   * @param {LogEntry | StepFrame} entry
   * @param {...Child} more
   */
  drawEntry({ heading, say }, ...more) {
    const words = this.renderer.paragraph("p.say", say);
    return h("div.entry", {}, h("p.heading", {}, heading), words, more);
  }

  /**
   * Start again from these entries, which have been announced already.
   * @param {LogEntry[]} log
   */
  reset(log) {
    if (hasFocus(this.el)) focusWithoutScroll(this.el);
    fill(this.fresh);
    fill(this.earlier, log.map((entry) => this.drawEntry(entry)).reverse());
  }

  /**
   * @param {StepFrame} step
   * @param {string} cue Given once the table has come to rest: what comes next is then said too.
   */
  add(step, cue) {
    const next = cue && [this.renderer.paragraph("p.ahead", step.ahead), h("p.unseen", {}, cue)];
    this.fresh.prepend(this.drawEntry(step, next));
    this.el.scrollTop = 0;
  }
}
