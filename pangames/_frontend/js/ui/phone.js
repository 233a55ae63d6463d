// Keeping the parts of a widget on a phone's screen together.
import { bringIntoView, prefersReducedMotion } from "./focus.js";

const MARGIN = 4;

/** The same test as in css/98-phone.css. */
export function onPhone() {
  return matchMedia("(max-width: 519px)").matches;
}

/**
 * Whether the screen can hold everything from the top of `first` to the bottom of `last`.
 * @param {Element} first
 * @param {Element} last
 */
export function fitTogether(first, last) {
  const height = last.getBoundingClientRect().bottom - first.getBoundingClientRect().top;
  return height + 2 * MARGIN <= innerHeight;
}

/**
 * Scroll as little as will show everything from `first` to `last`. If that is too tall, its top is
 * left off the screen.
 * @param {Element} first
 * @param {Element} last
 * @param {object} [options]
 * @param {boolean} [options.atTop] On a phone `first` goes to the top of the screen, so that what
 *   lies under it can grow without another scroll.
 * @param {boolean} [options.instant]
 */
export function showTogether(first, last, { atTop = false, instant = false } = {}) {
  const most = first.getBoundingClientRect().top - MARGIN;
  const least = last.getBoundingClientRect().bottom + MARGIN - innerHeight;
  if (!onPhone()) {
    // Here the widget may lie in a notebook, which scrolls in a pane of its own.
    bringIntoView(most < 0 && least < most ? first : last);
    return;
  }
  const distance = Math.max(least, atTop ? most : Math.min(0, most));
  const behavior = instant || prefersReducedMotion() ? "instant" : "smooth";
  scrollTo({ top: scrollY + distance, behavior });
}
