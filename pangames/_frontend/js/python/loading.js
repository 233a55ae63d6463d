// Asking Python with the reader kept informed: progress while it loads, and Retry if it fails.
import { tr } from "../language.js";
import { button, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { bringIntoView, focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { AskError } from "./ask-error.js";
/** @import { ErrorReply, Replies, Request } from "../../frames.js" */
/** @import { Ask, RequestTo } from "../host.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Progress } from "./worker-messages.js" */

const STAGES = {
  runtime: tr("Loading the game…"),
  start: tr("Getting ready…"),
  data: tr("Loading the solved positions…"),
};

/** Put `el` on the page, where it is empty until it has something to say, and call `ask`. */
export class Loading {
  pending = 0;
  bar = h("progress");
  words = h("div", { role: "status" });
  below = h("div.loading-below");
  el = h("div.loading", { tabindex: -1 }, this.words, this.below);
  /**
   * While a failure is on show, every request waits for the same Retry.
   * @type {Promise<void> | null}
   */
  retried = null;
  retry = () => {};

  /** @param {Ask} askPython */
  constructor(askPython) {
    this.askPython = askPython;
  }

  /**
   * It never fails: it waits for a Retry.
   * @template {Request["to"]} To
   * @param {RequestTo<To>} request
   * @returns {Promise<Replies[To] | ErrorReply>}
   */
  ask(request) {
    return /** @type {Promise<Replies[To] | ErrorReply>} */ (this.askWhile(() => true, request));
  }

  /**
   * As `ask`, but a request that has failed is dropped, for null, once it is no longer wanted.
   * @template {Request["to"]} To
   * @param {() => boolean} wanted
   * @param {RequestTo<To>} request
   * @param {(id: string) => Child} [onFailure] May give a button to stand beside Retry.
   * @returns {Promise<Replies[To] | ErrorReply | null>}
   */
  async askWhile(wanted, request, onFailure) {
    this.pending++;
    if (this.retried) this.retry();
    let reply = null;
    do {
      try {
        reply = await this.askPython(request, (progress) => this.showProgress(progress));
      } catch (error) {
        if (wanted()) await (this.retried ??= this.showFailure(error, onFailure));
      }
    } while (!reply && wanted());
    if (!--this.pending) this.show(null);
    return reply;
  }

  /**
   * @param {Progress["stage"] | "failed" | null} stage
   * @param {Child} [words]
   * @param {Child} [below]
   */
  show(stage, words, below) {
    if (hasFocus(this.below)) focusWithoutScroll(this.el);
    if (stage) this.el.dataset.stage = stage;
    else delete this.el.dataset.stage;
    fill(this.words, words);
    fill(this.below, below);
  }

  /** @param {Progress} progress */
  showProgress({ stage, done }) {
    if (this.retried) return;
    if (stage !== this.el.dataset.stage) {
      this.bar = h("progress", { "aria-label": STAGES[stage] });
      this.show(stage, h("p", {}, STAGES[stage]), this.bar);
    }
    if (done !== undefined) this.bar.value = done;
  }

  /**
   * Promises when it is time to try again.
   * @param {unknown} error
   * @param {(id: string) => Child} [onFailure]
   * @returns {Promise<void>}
   */
  showFailure(error, onFailure) {
    const { id, message, detail, isLasting } =
      error instanceof AskError ? error : new AskError("crash", String(error));
    return new Promise((resolve) => {
      this.retry = () => {
        this.retried = null;
        this.show(null);
        resolve();
      };
      const words = [
        h("p", { "data-notice": id }, message),
        detail && h("p.detail", { dir: "auto" }, detail),
      ];
      const retry = !isLasting && button("primary", this.retry, icon("again"), tr("Retry"));
      this.show("failed", words, [retry, onFailure?.(id)]);
      bringIntoView(this.el);
    });
  }
}
