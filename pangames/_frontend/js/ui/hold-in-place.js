// Keeping a control under the finger.

/**
 * Make a change that may add or remove things above `node`, and scroll so that it stays put.
 * @param {HTMLElement} node
 * @param {() => void} change
 */
export function holdInPlace(node, change) {
  const { top } = node.getBoundingClientRect();
  change();
  window.scrollBy({ top: node.getBoundingClientRect().top - top, behavior: "instant" });
}
