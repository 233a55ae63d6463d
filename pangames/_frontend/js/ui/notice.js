// What the reader is told about something they did. Each element has its id as `data-notice`.
import { tr } from "../language.js";
import { icon } from "./controls.js";
import { h } from "./dom.js";
/** @import { Notice, Tone } from "../../frames.js" */
/** @import { Attributes, Child } from "./dom.js" */
/** @import { TextRenderer } from "./text.js" */

const TONE_WORDS = { right: tr("Right."), fine: tr("That is allowed."), wrong: tr("Not quite.") };

/**
 * @param {string} id
 * @param {Tone} tone
 * @param {string} words
 * @returns {Notice}
 */
export function plainNotice(id, tone, words) {
  return { id, tone, say: [words], rules: [] };
}

/**
 * @param {Notice} notice
 * @param {TextRenderer} renderer
 */
export function drawNotice({ id, tone, say, rules }, renderer) {
  return h(
    "div.notice",
    { "data-notice": id, "data-tone": tone },
    h("span.mark", { role: "img", "aria-label": TONE_WORDS[tone] }, icon(tone)),
    renderer.paragraph("p", say),
    renderer.citations(rules, say),
  );
}

/**
 * A notice in a box of its own, which may hold buttons.
 * @param {string} id
 * @param {Tone} tone
 * @param {...Child} children
 */
export function drawCallout(id, tone, ...children) {
  return h("div.callout", { "data-notice": id, "data-tone": tone }, children);
}

/**
 * Why a form was refused.
 * @param {string} id
 * @param {string} words
 * @param {Attributes} [attributes]
 */
export function drawRefusal(id, words, attributes) {
  return h("p.refused", { ...attributes, "data-notice": id }, words);
}
