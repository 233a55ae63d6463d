// The buttons under a live table. They are only ever relabelled, so they keep place and focus.
import { button, setAvailable } from "../controls.js";
import { focusQuietly, h, hasFocus } from "../dom.js";

export class ActionBar {
  constructor() {
    this.actions = [];
    this.slots = [0, 1].map((i) => button("", () => this.actions[i].onPress()));
    this.steps = [-1, 1].map((way) => {
      const node = button("step", () => this.actions[1].step(way)(), way < 0 ? "−" : "+");
      node.setAttribute("aria-label", way < 0 ? "Fewer cards" : "More cards");
      return node;
    });
    this.second = h("div.second", {}, this.steps[0], this.slots[1], this.steps[1]);
    this.el = h("div.bar", {}, this.slots[0], this.second);
    this.offer([]);
  }

  /**
   * One or two of `{ label, onPress, id, primary, idle }`. The second may have `step(way)`,
   * which gives what the minus or plus beside it does, if anything.
   */
  offer(actions) {
    const focused = hasFocus(this.el) && document.activeElement;
    this.actions = actions;
    this.slots.forEach((node, i) => {
      const { label = "", id = "", primary = false, idle = false } = actions[i] ?? {};
      if (node.textContent !== label) node.textContent = label;
      node.dataset.action = id;
      node.classList.toggle("pg-primary", primary);
      node.classList.toggle("pg-idle", idle);
      setAvailable(node, Boolean(actions[i]?.onPress));
    });
    this.second.hidden = actions.length < 2;
    this.steps.forEach((node, i) => {
      node.hidden = !actions[1]?.step;
      setAvailable(node, Boolean(actions[1]?.step?.(i ? 1 : -1)));
    });
    if (focused && focused.closest("[hidden]")) focusQuietly(this.slots[0]);
  }

  /** Leave the buttons where they are, with nothing to do. */
  rest(label) {
    const resting = this.actions.map(({ rest = "", label, step }) => ({
      label: rest || label,
      step: step && (() => null),
    }));
    this.offer(resting.length ? resting : [{ label }]);
  }
}
