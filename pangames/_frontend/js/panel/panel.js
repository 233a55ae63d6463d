// The frame that the offline page's panel and the record's panel share.
import { icon } from "../ui/controls.js";
import { h, required } from "../ui/dom.js";
/** @import { Tone } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * Draw in the place that a directive left.
 * @param {string} id
 * @param {...Child} children
 */
export function mountPanel(id, ...children) {
  const panel = h("div.device-panel", { tabindex: -1 }, children);
  required(document, `#${id}`).append(h("div.app", {}, panel));
  return panel;
}

/**
 * @param {string} id
 * @param {Tone | null} tone
 * @param {string} title
 * @param {...(string | false | 0)} sentences
 */
export function drawStanding(id, tone, title, ...sentences) {
  return h(
    "div.standing",
    { "data-notice": id, "data-standing": tone },
    h("p.standing-title", {}, tone && icon(tone), title),
    sentences.map((words) => words && h("p", {}, words)),
  );
}
