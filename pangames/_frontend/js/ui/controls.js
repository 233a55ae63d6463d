// The buttons, switches and icons that every widget shares.
import { h, svg } from "./dom.js";
/** @import { Child } from "./dom.js" */

const ICONS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  play: "M8 5.5v13L18.5 12z",
  pause: "M7 6h2.5v12H7zM14.5 6H17v12h-2.5z",
  again: "M5 5v5h5M5.3 9.7A7.3 7.3 0 1 1 5.5 15",
  link: "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  list: "M5 7h14M5 12h14M5 17h8",
  rule: "M12 7C10 5.5 7 5 4 5.5v12c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-12c-3-.5-6 0-8 1.5v12",
  options: "M4 8h8m5 0h3M4 16h3m5 0h8M12 8a2.5 2.5 0 1 0 0-.01M7 16a2.5 2.5 0 1 0 0-.01",
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11",
  hint: "M10 20.5h4M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
  flag: "M6 20.5v-16M6 5h12.5l-3 4.25 3 4.25H6",
  board: "M12 20v-7L5.5 5.5M12 13l6.5-7.5M5 10V5h5M19 10V5h-5",
  download: "M12 4.5v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  right: "M5.5 12.5 10 17l8.5-9.5",
  fine: "M12 11v6.5M12 6.5v.01",
  erase: "M9 5h12v14H9l-7-7zM11.5 9.5l5 5m0-5-5 5",
  wrong: "M7 7l10 10M17 7 7 17",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = { class: `pg-icon pg-icon-${name}`, viewBox: "0 0 24 24" };
  return svg("svg", { ...attributes, "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/**
 * A button's classes, without their `pg-` and with dots between: "", "primary", "quiet.last".
 * @typedef {string} ButtonLook
 */

/**
 * @param {ButtonLook} look
 * @param {() => void} onPress
 * @param {...Child} children
 * @returns {HTMLButtonElement}
 */
export function button(look, onPress, ...children) {
  const node = h(look ? `button.button.${look}` : "button.button", { type: "button" }, children);
  node.addEventListener("click", () => {
    if (node.getAttribute("aria-disabled") !== "true") onPress();
  });
  return node;
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {HTMLElement} node
 * @param {boolean} available
 */
export function setAvailable(node, available) {
  node.toggleAttribute("data-unavailable", !available);
  markDisabled(node);
}

/** @param {HTMLElement} node */
export function isAvailable(node) {
  return !node.hasAttribute("data-unavailable");
}

/**
 * For ignoring a double tap. A control works when it is both available and ready.
 * @param {HTMLElement} node
 * @param {boolean} ready
 */
export function setReady(node, ready) {
  node.toggleAttribute("data-pg-not-ready", !ready);
  markDisabled(node);
}

/** @param {HTMLElement} node */
export function isReady(node) {
  return !node.hasAttribute("data-pg-not-ready");
}

/** @param {HTMLElement} node */
function markDisabled(node) {
  node.setAttribute("aria-disabled", String(!isAvailable(node) || !isReady(node)));
}

/**
 * @param {string} label
 * @param {(on: boolean) => void} onChange
 */
export function toggle(label, onChange) {
  const input = h("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => onChange(input.checked));
  return { el: h("label.switch", {}, input, h("span.track"), label), input };
}

/**
 * Make `opener` show and hide `panel`. Returns a function that does the same.
 * @param {HTMLElement} opener
 * @param {HTMLElement} panel
 */
export function disclose(opener, panel) {
  /** @param {boolean} open */
  const setOpen = (open) => {
    opener.setAttribute("aria-expanded", String(open));
    panel.hidden = !open;
  };
  opener.addEventListener("click", () => setOpen(panel.hidden));
  setOpen(false);
  return setOpen;
}
