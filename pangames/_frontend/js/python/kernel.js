// How a widget in a notebook asks its kernel, and tells a busy one from one that has gone.
import { tr } from "../language.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { AskError } from "./ask-error.js";
/** @import { Request } from "../../frames.js" */
/** @import { Ask } from "../host.js" */

/**
 * @typedef {(
 *   content: { id?: string, message?: Request },
 *   callbacks: { iopub: { status: (message: { content: { execution_state: string } }) => void } },
 * ) => void} Send
 */

const CHECK_EVERY_MS = 2000;
const CHECKS_BEFORE_NOTE = 2;
const STILL_WAITING = tr(
  "Waiting for Python. If another cell is running, this goes on when it ends. If the kernel has been stopped or restarted, run this cell again.",
);

export class KernelRequests {
  /** Says why nothing is happening. Some notebooks give no sign that a kernel has gone. */
  el = h("div", { role: "status" });
  /** @type {Map<string, (reply: never) => void>} */
  waiting = new Map();
  // Every view of a model hears every reply, so each view's ids are its own.
  view = uniqueId();
  asked = 0;

  /**
   * @param {{ send: Send }} model
   * @param {AbortSignal} signal
   */
  constructor(model, signal) {
    this.model = model;
    this.signal = signal;
  }

  /** @param {{ id: string, reply: never }} content */
  hear({ id, reply }) {
    this.waiting.get(id)?.(reply);
  }

  /** @type {Ask} */
  ask = (message) =>
    new Promise((resolve, reject) => {
      const id = `${this.view}-${++this.asked}`;
      let checks = 0;
      let passedOver = false;
      const finish = () => {
        clearInterval(timer);
        this.waiting.delete(id);
        if (!this.waiting.size) fill(this.el);
      };
      const giveUp = () => {
        finish();
        reject(new AskError("kernel"));
      };
      /**
       * A kernel works in order, so one that is done with this message, or with a later one, and
       * has not replied never will. Sending to one that is dead throws.
       * @param {Parameters<Send>[0]} content
       */
      const send = (content) => {
        try {
          this.model.send(content, {
            iopub: { status: (sign) => (passedOver ||= sign.content.execution_state === "idle") },
          });
        } catch {
          giveUp();
        }
      };
      const timer = setInterval(() => {
        if (this.signal.aborted) return finish();
        if (passedOver) return giveUp();
        if (++checks === CHECKS_BEFORE_NOTE)
          fill(this.el, h("p.note", { "data-notice": "kernel-silent" }, STILL_WAITING));
        send({});
      }, CHECK_EVERY_MS);
      this.waiting.set(id, (reply) => {
        finish();
        resolve(reply);
      });
      send({ id, message });
    });
}
