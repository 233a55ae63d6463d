// A ruling: its headline, the picture, the rules, and the house rules that would change it.
import { isDefaultChoice } from "../house/rules.js";
import { houseRulesLink } from "../house/summary.js";
import { tr } from "../language.js";
import { icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { drawPicture } from "./picture.js";
/**
 * @import {
 *   CitedRule, GameData, HouseChoice, OtherRuling, RulingFrame, Tone
 * } from "../../frames.js"
 */
/** @import { TextRenderer } from "../ui/text.js" */

/** @type {Record<RulingFrame["tone"], Tone>} */
const TONES = { yes: "right", no: "wrong", depends: "fine", plain: "fine" };

/**
 * @param {RulingFrame} ruling
 * @param {TextRenderer} renderer
 */
function drawHeadline({ id, tone, headline, proviso }, renderer) {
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
  const heading = tr("Rule {number}: {title}", { number, title });
  return h(
    "div.cited",
    {},
    renderer.root === null
      ? h("b", {}, heading)
      : renderer.link(id, "cite", [icon("rule"), heading]),
    renderer.paragraph("p", text),
    instead.length > 0 &&
      h("p.instead", {}, h("b", {}, tr("At this table:"), " "), renderer.render(instead)),
    renderer.paragraph("p.standing", standing),
    h("p.detail", {}, tr("Source: {source}.", { source })),
  );
}

/** @param {OtherRuling} other */
function nameOtherRuling({ label, headline, default: isDefault }) {
  const option = isDefault ? tr("{option} (this book’s rule)", { option: label }) : label;
  return [`${option}: `, h("b", {}, `${headline}. `)];
}

/**
 * Brief, so that a phone shows it with the headline.
 * @param {OtherRuling[]} others
 * @param {string | null} root
 */
function drawBesideHeadline(others, root) {
  const items = others.map((other) => h("li", {}, nameOtherRuling(other)));
  return h(
    "div.otherwise.beside",
    {},
    h("p", {}, tr("That is by this book’s rules. A house rule changes it:")),
    h("ul", {}, items),
    houseRulesLink("a.cite", root, tr("Say how your table plays")),
  );
}

/**
 * @param {OtherRuling[]} others
 * @param {GameData} game
 * @param {TextRenderer} renderer
 */
function drawOtherRulings(others, { name, house }, renderer) {
  if (!house.length)
    return h(
      "p",
      {},
      tr("The book knows no house rules for {game}, so none changes this answer.", { game: name }),
    );
  if (!others.length) return h("p", {}, tr("No house rule would change this answer."));
  const items = others.map((other) =>
    h("li", {}, nameOtherRuling(other), renderer.render(other.text)),
  );
  return [h("p", {}, h("b", {}, tr("A house rule would change this answer."))), h("ul", {}, items)];
}

/**
 * With no house rule chosen, the reader's table may well play one. Any that would change the answer
 * then stands with the headline, and otherwise after the reasons.
 * @param {RulingFrame} ruling
 * @param {GameData} game
 * @param {HouseChoice} choice The house rules that it was judged by.
 * @param {TextRenderer} renderer
 */
export function drawRuling(ruling, game, choice, renderer) {
  const { otherwise } = ruling;
  const inDoubt = otherwise.length > 0 && isDefaultChoice(game.house, choice);
  const headline = [
    drawHeadline(ruling, renderer),
    inDoubt && drawBesideHeadline(otherwise, renderer.root),
  ];
  const reasons = [
    drawPicture(ruling.picture),
    renderer.paragraph("p.say", ruling.say),
    ruling.rules.map((rule) => drawRule(rule, renderer)),
    !inDoubt && h("div.cited.otherwise", {}, drawOtherRulings(otherwise, game, renderer)),
  ];
  return { headline, reasons };
}
