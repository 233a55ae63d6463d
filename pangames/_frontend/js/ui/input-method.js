// Typing Persian, Japanese and the like through an input method.

// Safari ends the composition before it reports the key, and then only this code tells.
const TAKEN_BY_INPUT_METHOD = 229;

/**
 * The Enter that confirms a word sends no form in `el`.
 * @param {HTMLElement} el
 */
export function ignoreComposingEnter(el) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    if (!event.isComposing && event.keyCode !== TAKEN_BY_INPUT_METHOD) return;
    event.preventDefault();
    event.stopPropagation();
  };
  el.addEventListener("keydown", onKey, { capture: true });
}
