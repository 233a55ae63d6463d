// A screen about a finished deal, its review or its replay, which takes the place of the match.
import { tr } from "../language.js";
import { button, icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { hasFocus, jumpTo } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
/** @import { Host } from "../host.js" */
/** @import { Child } from "../ui/dom.js" */

export class FinishedDealScreen {
  /** @type {HTMLElement | null} */
  el = null;

  /**
   * @param {Host} host
   * @param {object} options
   * @param {HTMLElement} options.match What is hidden while this is open.
   * @param {HTMLElement} options.outer What holds them both.
   * @param {() => HTMLElement} options.returnFocus Where the focus goes when this closes.
   * @param {string} [options.backLabel]
   */
  constructor(host, { match, outer, returnFocus, backLabel = tr("Back to the table") }) {
    this.scope = new Scope(host);
    this.match = match;
    this.outer = outer;
    this.returnFocus = returnFocus;
    this.backLabel = backLabel;
  }

  /**
   * @param {string} label
   * @param {(host: Host) => { content: Child, tool?: Child }} make
   */
  open(label, make) {
    const { content, tool } = make(this.scope.open());
    const back = button("quiet", () => this.close(), icon("back"), this.backLabel);
    const attributes = { role: "group", "aria-label": label, tabindex: -1 };
    this.el = h("div.review", attributes, h("div.toolbar", {}, back, tool), content);
    this.match.after(this.el);
    this.match.hidden = true;
    jumpTo(this.outer, this.el);
  }

  close() {
    if (!this.el) return;
    const focused = hasFocus(this.el);
    this.scope.close();
    this.el.remove();
    this.el = null;
    this.match.hidden = false;
    if (focused) jumpTo(this.outer, this.returnFocus());
  }
}
