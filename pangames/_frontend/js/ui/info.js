// A panel of felt with no cards on it: a heading, a sentence and some buttons.
import { h } from "./dom.js";

/**
 * @typedef {object} Info
 * @property {string} title
 * @property {string} [words]
 * @property {HTMLElement[]} [buttons]
 * @property {string} [notice] The id of the notice that it gives, if it gives one.
 */

/** @param {Info} info */
export function infoPanel({ title, words, buttons, notice }) {
  return h(
    "div.info",
    { role: "group", "aria-label": title, "data-notice": notice },
    h("p.info-title", {}, title),
    h("p", {}, words),
    h("div.actions", {}, buttons),
  );
}
