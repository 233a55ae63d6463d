// The buttons under a live table. They are only ever relabelled, so they keep place and focus.
import { tr } from "../language.js";
import { button, setAvailable } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";

/**
 * @typedef {object} BarAction
 * @property {string} label
 * @property {string} [id]
 * @property {() => void} [onPress] Without it, the button is not available.
 * @property {boolean} [primary]
 * @property {boolean} [idle]
 * @property {string} [waitingLabel] What it says once the bar is disabled.
 * @property {(direction: -1 | 1) => (() => void) | null} [adjust] For the second action: what the
 *   minus or the plus beside it does, if anything.
 */

export class ActionBar {
  /** @type {BarAction[]} */
  actions = [];
  buttons = [0, 1].map((i) => button("", () => this.actions[i].onPress?.()));
  fewer = this.adjustButton(-1, "−", tr("Fewer cards"));
  more = this.adjustButton(1, "+", tr("More cards"));
  second = h("div.second", {}, this.fewer, this.buttons[1], this.more);
  el = h("div.bar", {}, this.buttons[0], this.second);

  constructor() {
    this.offer([]);
  }

  /**
   * @param {-1 | 1} direction
   * @param {string} sign
   * @param {string} label
   */
  adjustButton(direction, sign, label) {
    const node = button("adjust", () => this.actions[1].adjust?.(direction)?.(), sign);
    node.setAttribute("aria-label", label);
    return node;
  }

  /** @param {BarAction[]} actions Two at most. */
  offer(actions) {
    const focused = hasFocus(this.el) ? document.activeElement : null;
    this.actions = actions;
    this.buttons.forEach((node, i) => {
      const { label = "", id = "", primary = false, idle = false, onPress } = actions.at(i) ?? {};
      setText(node, label);
      node.dataset.action = id;
      node.classList.toggle("pg-primary", primary);
      node.classList.toggle("pg-idle", idle);
      setAvailable(node, Boolean(onPress));
    });
    const adjust = actions.at(1)?.adjust;
    this.second.hidden = actions.length < 2;
    this.fewer.hidden = this.more.hidden = !adjust;
    setAvailable(this.fewer, Boolean(adjust?.(-1)));
    setAvailable(this.more, Boolean(adjust?.(1)));
    if (focused?.closest("[hidden]")) focusWithoutScroll(this.buttons[0]);
  }

  /** Leave the buttons where they are, with nothing to do. */
  disable() {
    const disabled = this.actions.map(({ waitingLabel, label, adjust }) => ({
      label: waitingLabel || label,
      adjust: adjust && (() => null),
    }));
    this.offer(disabled.length ? disabled : [{ label: tr("Waiting…") }]);
  }
}
