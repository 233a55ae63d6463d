// The words of one stop.
import { h } from "../dom.js";
import { spokenText } from "../text.js";

const PAUSE_MS = 1600;
const WORD_MS = 270;

export function narrate(step, writer) {
  const { heading, say, ahead, remark, rules } = step;
  const aside = writer.paragraph("p", remark);
  return [
    h("p.heading", {}, heading),
    writer.paragraph("p.say", say),
    writer.paragraph("p.ahead", ahead),
    aside && h("div.remark", {}, h("span.unseen", {}, "The author remarks: "), aside),
    writer.citations(rules, say, ahead, remark),
  ];
}

/** One line of the story so far. */
export function recount(step, writer) {
  const aside = step.remark.length > 0 && h("i", {}, " ", writer.words(step.remark));
  return h("li", {}, h("b", {}, step.heading), " ", writer.words(step.say), aside);
}

/** How long a stop takes to read, in milliseconds. */
export function readingTime({ say, ahead, remark }) {
  const words = [say, ahead, remark].map(spokenText).join(" ").trim().split(/\s+/);
  return PAUSE_MS + WORD_MS * words.length;
}
