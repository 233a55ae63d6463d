// Questions on paper, and their answer key. Worksheets and printed quizzes are both drawn here.
import { SUITS } from "../cards/names.js";
import { digits, tr, trIn, trNodes } from "../language.js";
import { h } from "../ui/dom.js";
import { drawSuit, drawText } from "./cards.js";
import { drawScene, drawSeating } from "./scene.js";
/** @import { Choice, Question, RuleNote, Text } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} [details] What tells it from another of the same title.
 * @property {Question[]} questions
 * @property {Record<string, RuleNote>} rules
 */

/** @param {number} index */
function letter(index) {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/**
 * @param {string} title
 * @param {string | undefined} details
 */
function drawTitle(title, details) {
  return [h("p.paper-title", {}, title), details && h("p.paper-details", {}, details)];
}

/** @param {string} label */
function drawBlank(label) {
  return h("p.paper-blank", {}, label);
}

/**
 * @param {Question} question
 * @param {number} index
 */
function drawQuestion({ scene, choice: { prompt, options } }, index) {
  const boxes = options.map(({ id, label }, i) =>
    h("p.paper-option", { "data-option": id }, h("b", {}, letter(i)), drawText(label)),
  );
  const words = [
    drawSeating(scene),
    h("p.paper-prompt", {}, drawText(prompt)),
    boxes.length ? boxes : h("p.paper-details", {}, tr("Circle the cards that you pick.")),
    drawBlank(tr("Because")),
    drawBlank(""),
  ];
  const number = h("b.paper-number", {}, digits(index + 1));
  return h("li.paper-question", {}, number, drawScene(scene), h("div", {}, words));
}

/** @param {Sheet} sheet */
export function drawQuestions({ title, details, questions }) {
  const [clubs, diamonds, hearts, spades] = SUITS.map(drawSuit);
  const legend = [
    trNodes("Red suits are hollow: {suits}.", { suits: [hearts, " ", diamonds] }),
    trNodes("Black suits are solid: {suits}.", { suits: [spades, " ", clubs] }),
    tr("A double edge stands for cards that lie face down."),
    tr("A thick edge marks the cards that the question is about."),
  ].map((sentence, i) => [i > 0 && " ", sentence]);
  const head = [
    drawTitle(title, details),
    h(
      "div.paper-blanks",
      {},
      drawBlank(trIn("a pupil’s, on paper", "Name")),
      drawBlank(tr("Date")),
    ),
    h("p.paper-details", {}, legend),
  ];
  const list = h("ol", {}, questions.map(drawQuestion));
  return h("div.paper.paper-questions", {}, h("div.paper-head", {}, head), list);
}

/**
 * @param {string[]} keys Of notices, each a button's id and the cards selected.
 * @returns {Child}
 */
function drawSelections([key, ...others]) {
  const [, ...cards] = key.split(" ");
  const first = drawText(cards.flatMap((card) => [" ", { card }]).slice(1));
  return others.length
    ? trNodes("{first}, or {others}", { first, others: drawSelections(others) })
    : first;
}

/**
 * Every answer that Python has marked right, and the reason that it gives.
 * @param {Choice} choice
 * @returns {{ answers: Child, reason: Text }}
 */
function solve({ options, notices }) {
  const right = Object.keys(notices).filter((key) => notices[key].tone === "right");
  const reasons = right.map((key) => notices[key].say);
  if (!options.length) return { answers: drawSelections(right), reason: reasons[0] };
  const answers = options.map(({ id, label }, i) => {
    const words = [`${letter(i)}: `, drawText(label)];
    return right.includes(id) && h("span.paper-right", { "data-option": id }, words);
  });
  // Where several options are right, the longer reasons are the shortest with a preface.
  reasons.sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length);
  return { answers, reason: reasons[0] };
}

/** @param {Sheet} sheet */
export function drawKey({ title, details, questions, rules }) {
  const items = questions.map(({ rule, choice }, index) => {
    const { answers, reason } = solve(choice);
    const words = [
      h("p.paper-topic", {}, rules[rule].title),
      h("p.paper-answer", {}, answers),
      h("p.paper-reason", {}, drawText(reason)),
    ];
    const number = h("b.paper-number", {}, digits(index + 1));
    return h("li", { "data-rule": rule }, number, h("div", {}, words));
  });
  const head = h("div.paper-head", {}, drawTitle(tr("Answer key: {title}", { title }), details));
  return h("div.paper.paper-key", {}, head, h("ol", {}, items));
}
