// A control that has just come under the finger, or changed its meaning there, is not ready for a
// moment, so the second half of a double tap does nothing. For a keyboard, the finger is the focus.
//
// Widgets need do nothing, but for this: a button that shows what only one person may see has the
// attribute `data-private`, and waits longer, wherever it appears.
import { isAvailable, isReady, setReady } from "./controls.js";
import { findAll } from "./dom.js";

export const WAIT_MS = 600; // from when the control comes
const LONG_WAIT_MS = 1500; // from the last press
// One tap on these leaves the page or calls a colour, so under the finger they have the long wait.
const WAITS_LONG = 'a[href], [data-action="red"], [data-action="black"]';
const FINGER_STAYS_MS = 2000;
const SMOOTH_SCROLL_EVENTS = 3; // a scroll with fewer is a jump
const DRIFT = 20; // pixels: how far a second tap may land from the first
const DIRECTIONS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
const CONTROL = 'button, a[href], input[type="radio"], input[type="checkbox"]';

/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Press
 * @property {Point | null} point None for a key.
 * @property {HTMLElement | null} control What was pressed, for as long as it stays the same.
 * @property {string} meaning
 * @property {Map<HTMLElement, string>} near The meaning of each control under the finger.
 */

/** @param {EventTarget | null} target */
function controlAt(target) {
  if (!(target instanceof Element)) return null;
  const node = target.closest(CONTROL) ?? target.closest("label")?.control;
  return node instanceof HTMLElement && node.matches(CONTROL) ? node : null;
}

/** @param {HTMLElement | null} control */
function meaningOf(control) {
  if (!control?.isConnected || !isAvailable(control)) return "";
  return control.dataset.card ?? `${control.getAttribute("aria-label")} ${control.textContent}`;
}

/**
 * @param {Point | null} point
 * @param {number} reach In pixels.
 */
function controlsUnder(point, reach) {
  const targets = point
    ? DIRECTIONS.map(([dx, dy]) =>
        document.elementFromPoint(point.x + dx * reach, point.y + dy * reach),
      )
    : [document.activeElement];
  return new Set(targets.flatMap((target) => controlAt(target) ?? []).filter(meaningOf));
}

/** @param {Point | null} point */
function meaningsNear(point) {
  return new Map([...controlsUnder(point, DRIFT)].map((node) => [node, meaningOf(node)]));
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

class StrayTapGuard {
  /** @type {Press | null} */
  press = null;
  pressedAt = -Infinity;
  /** Since the last press or change. */
  scrollEvents = 0;
  /** Whether the widget has changed since the last frame. */
  changing = false;
  /**
   * The timer of each control that waits because it is under the finger.
   * @type {Map<HTMLElement, number>}
   */
  waiting = new Map();
  /** @type {WeakSet<HTMLElement>} */
  privateSeen = new WeakSet();

  /** @param {HTMLElement} app */
  constructor(app) {
    this.app = app;
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const control = controlAt(event.target);
    if (control && !isReady(control)) return ignore(event);
    // A label passes its click on to its input, and Enter in a form to the form's button.
    const passedOn = !event.isTrusted || (!event.detail && control instanceof HTMLInputElement);
    if (!passedOn) this.record(event, event.detail ? { x: event.clientX, y: event.clientY } : null);
  }

  /** A pointer after a key is no double press, though it moves the focus to what it presses. */
  onPointerDown() {
    if (this.press && !this.press.point) this.forget();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key !== "Enter" && event.key !== " ") return this.forget();
    const control = controlAt(event.target);
    if (control && !isReady(control)) return ignore(event);
    if (!event.repeat) return this.record(event, null);
    // A key that is held down goes on pressing only what it pressed first.
    if (control && this.app.contains(control) && control !== this.press?.control) ignore(event);
  }

  /**
   * @param {Event} event
   * @param {Point | null} point
   */
  record(event, point) {
    const control = controlAt(event.target);
    const inApp = event.composedPath().includes(this.app);
    if (control || !inApp) this.forget();
    if (!inApp) return;
    this.press = { point, control, meaning: meaningOf(control), near: meaningsNear(point) };
    this.pressedAt = performance.now();
    this.scrollEvents = 0;
  }

  /** The reader has turned to something else, so their next press is meant. */
  forget() {
    this.press = null;
    for (const control of this.waiting.keys()) this.release(control);
  }

  /** @param {HTMLElement} control */
  release(control) {
    clearTimeout(this.waiting.get(control));
    this.waiting.delete(control);
    setReady(control, true);
  }

  longWait() {
    return Math.max(WAIT_MS, this.pressedAt + LONG_WAIT_MS - performance.now());
  }

  onChange() {
    for (const control of findAll(this.app, "[data-private]")) {
      if (this.privateSeen.has(control)) continue;
      this.privateSeen.add(control);
      setReady(control, false);
      setTimeout(() => setReady(control, true), this.longWait());
    }
    const { press } = this;
    if (!press) return;
    if (!press.control?.dataset.card && meaningOf(press.control) !== press.meaning)
      press.control = null;
    this.lookUnderFinger();
    if (!press.point) return;
    // The widget may go on to scroll.
    this.changing = true;
    this.scrollEvents = 0;
    requestAnimationFrame(() => {
      this.changing = false;
      this.lookUnderFinger();
    });
  }

  /** A smooth scroll carries controls under the finger. A lone jump is the reader's own doing. */
  onScroll() {
    if (!this.press?.point || this.changing) return;
    if (++this.scrollEvents >= SMOOTH_SCROLL_EVENTS) this.lookUnderFinger();
    else this.press.near = meaningsNear(this.press.point);
  }

  /** A focus that moves with no change to the widget is the reader's own doing too. */
  onFocus() {
    setTimeout(() => {
      if (this.press && !this.press.point) this.press.near = meaningsNear(null);
    });
  }

  lookUnderFinger() {
    const { press } = this;
    if (!press || performance.now() - this.pressedAt > FINGER_STAYS_MS) return;
    const { point, control: pressed, near: before } = press;
    // Cards are drawn afresh at any change, and are pressed in quick runs. A key never waits for one.
    const knownCards = new Set([...before.keys()].map((node) => node.dataset.card));
    /** @param {HTMLElement} node */
    const isKnown = (node) =>
      node.dataset.card
        ? !point || Boolean(pressed?.dataset.card) || knownCards.has(node.dataset.card)
        : node === pressed || before.get(node) === meaningOf(node);
    // While what was pressed is still there, its neighbours may change and be pressed at once.
    const stays = pressed?.dataset.card || (pressed && controlsUnder(point, 0).has(pressed));
    for (const control of controlsUnder(point, stays ? 0 : DRIFT)) {
      if (isKnown(control) || "private" in control.dataset) continue;
      const wait = control.matches(WAITS_LONG) ? this.longWait() : WAIT_MS;
      clearTimeout(this.waiting.get(control));
      this.waiting.set(
        control,
        setTimeout(() => this.release(control), wait),
      );
      setReady(control, false);
    }
    press.near = meaningsNear(point);
    for (const control of this.waiting.keys()) if (!press.near.has(control)) this.release(control);
  }
}

/**
 * @param {HTMLElement} app A widget.
 * @param {HTMLElement} page Holds it, and whatever else may slide under the finger as it changes.
 * @param {AbortSignal} signal
 */
export function ignoreStrayTaps(app, page, signal) {
  const guard = new StrayTapGuard(app);
  const options = { capture: true, signal };
  page.addEventListener("click", (event) => guard.onClick(event), options);
  page.addEventListener("pointerdown", () => guard.onPointerDown(), options);
  page.addEventListener("keydown", (event) => guard.onKey(event), options);
  app.addEventListener("focusin", () => guard.onFocus(), options);
  // The reader has begun to scroll.
  for (const type of ["wheel", "pointercancel"])
    page.addEventListener(type, () => guard.forget(), { ...options, passive: true });
  document.addEventListener("scroll", () => guard.onScroll(), options);
  const observer = new MutationObserver(() => guard.onChange());
  const attributeFilter = ["hidden", "aria-label", "data-unavailable"];
  observer.observe(app, { subtree: true, childList: true, characterData: true, attributeFilter });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    guard.forget();
  });
}
