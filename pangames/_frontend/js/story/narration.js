// The words of one step.
import { tr } from "../language.js";
import { h } from "../ui/dom.js";
import { spokenText } from "../ui/text.js";
/** @import { StoryStep } from "../../frames.js" */
/** @import { TextRenderer } from "../ui/text.js" */

const PAUSE_MS = 1600;
const WORD_MS = 270;

/**
 * @param {StoryStep} step
 * @param {TextRenderer} renderer
 */
export function drawNarration({ heading, say, ahead, remark, rules }, renderer) {
  const aside = renderer.paragraph("p", remark);
  return [
    h(
      "div.told",
      {},
      h("p.heading", {}, heading),
      renderer.paragraph("p.say", say),
      renderer.paragraph("p.ahead", ahead),
      aside && h("div.remark", {}, h("span.unseen", {}, tr("The author remarks:"), " "), aside),
    ),
    renderer.citations(rules, say, ahead, remark),
  ];
}

/**
 * One line of the story so far.
 * @param {StoryStep} step
 * @param {TextRenderer} renderer
 */
export function drawLogLine({ heading, say, remark }, renderer) {
  const aside = remark.length > 0 && h("i", {}, " ", renderer.render(remark));
  return h("li", {}, h("b", {}, heading), " ", renderer.render(say), aside);
}

/**
 * How long a step takes to read, in milliseconds.
 * @param {StoryStep} step
 */
export function readingTime({ say, ahead, remark }) {
  const words = [say, ahead, remark].map(spokenText).join(" ").trim().split(/\s+/);
  return PAUSE_MS + WORD_MS * words.length;
}
