// Asking Python with the reader kept informed: progress while it loads, and Retry if it fails.
import { button, icon } from "../controls.js";
import { fill, focusQuietly, h, hasFocus } from "../dom.js";

const STAGES = {
  runtime: "Loading the game…",
  start: "Getting ready…",
  table: "Loading the solved positions…",
};

/** Put `el` on the page, where it is empty until it has something to say, and call `ask`. */
export class Loading {
  constructor(host) {
    this.host = host;
    this.pending = 0;
    this.words = h("div", { role: "status" });
    this.below = h("div");
    this.el = h("div.loading", { tabindex: -1 }, this.words, this.below);
  }

  /** Promises Python's reply, which may be `{ error }`. It never fails: it waits for a Retry. */
  async ask(message) {
    this.pending++;
    this.retry?.();
    for (;;) {
      try {
        const reply = await this.host.ask(message, (progress) => this.advance(progress));
        if (!--this.pending) this.say(null);
        return reply;
      } catch (error) {
        await (this.retried ??= this.fail(error));
      }
    }
  }

  say(stage, words, below) {
    if (hasFocus(this.below)) focusQuietly(this.el);
    this.stage = stage;
    if (stage) this.el.dataset.stage = stage;
    else delete this.el.dataset.stage;
    fill(this.words, words);
    fill(this.below, below);
  }

  advance({ stage, done }) {
    if (stage !== this.stage) {
      this.bar = h("progress", { "aria-label": STAGES[stage] });
      this.say(stage, h("p", {}, STAGES[stage]), this.bar);
    }
    if (done !== undefined) this.bar.value = done;
  }

  fail({ message, detail }) {
    return new Promise((resolve) => {
      this.retry = () => {
        this.retry = this.retried = null;
        this.say(null);
        resolve();
      };
      const words = [h("p", {}, message), detail && h("p.detail", {}, detail)];
      this.say("failed", words, button("primary", this.retry, icon("again"), "Retry"));
    });
  }
}
