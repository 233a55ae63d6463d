// The box for a remark on the position on show.
import { tr } from "../language.js";
import { fill, h } from "../ui/dom.js";
import { drawRefusal } from "../ui/notice.js";
/** @import { ErrorReply } from "../../frames.js" */

const PAUSE_MS = 500;

export class RemarkBox {
  label = h("span");
  input = h("textarea", { rows: 2, maxlength: 2000, dir: "auto" });
  fault = h("div", { role: "status" });
  el = h("div.remark-box", {}, h("label", {}, this.label, this.input), this.fault);

  /**
   * @param {object} listeners
   * @param {(text: string) => void} listeners.onType
   * @param {() => void} listeners.onPause Typing has stopped for a moment.
   */
  constructor({ onType, onPause }) {
    let timer = 0;
    this.input.addEventListener("input", () => {
      onType(this.input.value);
      clearTimeout(timer);
      timer = window.setTimeout(onPause, PAUSE_MS);
    });
  }

  /**
   * @param {string} text
   * @param {boolean} atStart
   */
  show(text, atStart) {
    fill(this.label, atStart ? tr("Your remark on the start") : tr("Your remark on this move"));
    this.input.value = text;
  }

  /** @param {ErrorReply | null} error */
  showFault(error) {
    fill(this.fault, error && drawRefusal("remark-refused", error.error));
    this.input.setAttribute("aria-invalid", String(Boolean(error)));
  }
}
