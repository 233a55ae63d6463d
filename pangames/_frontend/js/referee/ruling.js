// A ruling: its headline first, then the picture, the rules and the house rules.
import { icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { drawPicture } from "./picture.js";
/** @import { CitedRule, GameData, OtherRuling, RulingFrame, Tone } from "../../frames.js" */
/** @import { TextRenderer } from "../ui/text.js" */

/** @type {Record<RulingFrame["tone"], Tone>} */
const TONES = { yes: "right", no: "wrong", depends: "fine", plain: "fine" };

/**
 * @param {RulingFrame} ruling
 * @param {TextRenderer} renderer
 */
export function drawHeadline({ id, tone, headline, proviso }, renderer) {
  const mark = tone !== "plain" && h("span.mark", {}, icon(TONES[tone]));
  return h(
    "div.headline",
    { "data-ruling": id, "data-tone": TONES[tone] },
    h("p.ruling", {}, mark, headline),
    renderer.paragraph("p.proviso", proviso),
  );
}

/**
 * @param {CitedRule} rule
 * @param {TextRenderer} renderer
 */
function drawRule({ id, number, source, standing, instead }, renderer) {
  const { title, text } = renderer.rules[id];
  const heading = `Rule ${number}: ${title}`;
  return h(
    "div.cited",
    {},
    renderer.root === null
      ? h("b", {}, heading)
      : renderer.link(id, "cite", [icon("rule"), heading]),
    renderer.paragraph("p", text),
    instead.length > 0 &&
      h("p.instead", {}, h("b", {}, "At this table: "), renderer.render(instead)),
    renderer.paragraph("p.standing", standing),
    h("p.detail", {}, `Source: ${source}.`),
  );
}

/**
 * @param {OtherRuling[]} others
 * @param {GameData} game
 * @param {TextRenderer} renderer
 */
function drawOtherRulings(others, { name, house }, renderer) {
  if (!house.length)
    return h("p", {}, `The book knows no house rules for ${name}, so none changes this answer.`);
  if (!others.length) return h("p", {}, "No house rule would change this answer.");
  const items = others.map((other) =>
    h(
      "li",
      {},
      `${other.label}${other.default ? " (this book’s rule)" : ""}: `,
      h("b", {}, `${other.headline}. `),
      renderer.render(other.text),
    ),
  );
  return [h("p", {}, h("b", {}, "A house rule would change this answer.")), h("ul", {}, items)];
}

/**
 * @param {RulingFrame} ruling
 * @param {GameData} game
 * @param {TextRenderer} renderer
 */
export function drawReasons(ruling, game, renderer) {
  return [
    drawPicture(ruling.picture),
    renderer.paragraph("p.say", ruling.say),
    ruling.rules.map((rule) => drawRule(rule, renderer)),
    h("div.cited.otherwise", {}, drawOtherRulings(ruling.otherwise, game, renderer)),
  ];
}
