// Code that is fetched when the reader first asks for it.
import { tr } from "../language.js";
import { button, icon } from "./controls.js";
import { fill, h } from "./dom.js";
import { bringIntoView, focusWithoutScroll, hasFocus } from "./focus.js";

const FAILURE = tr(
  "This part of the book could not be downloaded. Check your connection and try again. If that does not help, reload the page.",
);

/**
 * Put `el` on the page, where it is hidden until it has something to say.
 * @template Module
 */
export class LateCode {
  el = h("div.late-code", { role: "status", tabindex: -1, hidden: true });
  presses = 0;

  /** @param {() => Promise<Module>} load */
  constructor(load) {
    this.load = load;
  }

  /**
   * Call `action` once the code is here, unless a later press has taken its place.
   * @param {(module: Module) => void} action
   */
  run(action) {
    const press = ++this.presses;
    if (hasFocus(this.el)) focusWithoutScroll(this.el);
    this.el.hidden = false;
    fill(this.el, h("p", {}, tr("Loading…")));
    /** @param {Module} module */
    const onLoad = (module) => {
      if (press !== this.presses) return;
      this.el.hidden = true;
      action(module);
    };
    const onFailure = () => {
      const retry = button("primary", () => this.run(action), icon("again"), tr("Retry"));
      fill(this.el, h("p", { "data-notice": "code-missing" }, FAILURE), retry);
      bringIntoView(this.el);
    };
    this.load().then(onLoad, onFailure);
  }
}
