// A widget that shows one screen at a time.
import { fill } from "./dom.js";
import { hasFocus, jumpTo } from "./focus.js";
import { Scope } from "./scope.js";
/** @import { Host } from "../host.js" */

/** @typedef {{ el: HTMLElement, focusTarget?: HTMLElement }} Screen */

export class ScreenSwitcher {
  hadFocus = false;
  /**
   * What should take the focus in a screen that has not been revealed yet.
   * @type {HTMLElement | null}
   */
  pendingTarget = null;

  /**
   * @param {Host} host
   * @param {HTMLElement} container Holds the screen.
   * @param {HTMLElement} outer The container, with anything that stays around it.
   */
  constructor(host, container, outer = container) {
    this.scope = new Scope(host);
    this.container = container;
    this.outer = outer;
  }

  /**
   * Change the screen. If the focus was in the last one, it passes to this.
   * @template {Screen} Next
   * @param {(host: Host) => Next} make
   */
  show(make) {
    const screen = this.replace(make);
    if (this.hadFocus) this.reveal();
    return screen;
  }

  /**
   * Change to a screen that has not got its height yet. Call `reveal` once it has.
   * @template {Screen} Next
   * @param {(host: Host) => Next} make
   */
  replace(make) {
    this.hadFocus ||= hasFocus(this.outer);
    const screen = make(this.scope.open());
    fill(this.container, screen.el);
    this.pendingTarget = screen.focusTarget ?? screen.el;
    return screen;
  }

  /** Bring a new screen into view, with the focus if that was here. */
  reveal() {
    if (this.pendingTarget) jumpTo(this.outer, this.hadFocus ? this.pendingTarget : null);
    this.pendingTarget = null;
    this.hadFocus = false;
  }
}
