// The keyboard's focus, and what is scrolled into view.

/** @param {Node} node */
export function hasFocus(node) {
  return node.contains(document.activeElement);
}

/** @param {HTMLElement} node */
export function focusWithoutScroll(node) {
  node.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
export function hasModifier(event) {
  return event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * By default, it scrolls as little as will bring `node` on to the screen.
 * @param {Element} node
 * @param {ScrollLogicalPosition} block
 */
export function bringIntoView(node, block = "nearest") {
  node.scrollIntoView({ block, behavior: prefersReducedMotion() ? "instant" : "smooth" });
}

/**
 * Bring the top of `el` to the top of the screen at once, unless all of it shows already.
 * @param {Element} el
 * @param {HTMLElement | null} [focusTarget]
 */
export function jumpTo(el, focusTarget) {
  const { top, bottom } = el.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) el.scrollIntoView({ block: "start", behavior: "instant" });
  if (focusTarget) focusWithoutScroll(focusTarget);
}
