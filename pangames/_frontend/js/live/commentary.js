// The words of a live table, newest first. Each stop is announced once, and can be read again.
import { fill, focusQuietly, h, hasFocus } from "../dom.js";

export class Commentary {
  constructor(writer) {
    this.writer = writer;
    this.fresh = h("div.fresh", { "aria-live": "polite", "aria-relevant": "additions" });
    this.earlier = h("div.earlier");
    const attributes = { role: "group", "aria-label": "What has happened", tabindex: 0 };
    this.el = h("div.commentary", attributes, this.fresh, this.earlier);
  }

  entry({ heading, say }, ...more) {
    const words = this.writer.paragraph("p.say", say);
    return h("div.entry", {}, h("p.heading", {}, heading), words, more);
  }

  /** Start again from these lines, which have been told already. */
  recall(lines) {
    if (hasFocus(this.el)) focusQuietly(this.el);
    fill(this.fresh);
    fill(this.earlier, lines.map((line) => this.entry(line)).reverse());
  }

  /** With `cue`, the table has come to rest, so what may be done next is told too. */
  add(stop, cue) {
    const ahead = cue && this.writer.paragraph("p.ahead", stop.ahead);
    this.fresh.prepend(this.entry(stop, ahead, cue && h("p.unseen", {}, cue)));
    this.el.scrollTop = 0;
  }
}
