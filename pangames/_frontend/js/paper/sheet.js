// Questions on paper, and their answer key. Worksheets and printed quizzes are both drawn here.
import { SUITS } from "../cards/names.js";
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
    boxes.length ? boxes : h("p.paper-details", {}, "Circle the cards that you pick."),
    drawBlank("Because"),
    drawBlank(""),
  ];
  const number = h("b.paper-number", {}, `${index + 1}`);
  return h("li.paper-question", {}, number, drawScene(scene), h("div", {}, words));
}

/** @param {Sheet} sheet */
export function drawQuestions({ title, details, questions }) {
  const [clubs, diamonds, hearts, spades] = SUITS.map(drawSuit);
  const legend = [
    ["Red suits are hollow: ", hearts, " ", diamonds, ". "],
    ["Black suits are solid: ", spades, " ", clubs, ". "],
    "A double edge stands for cards that lie face down. ",
    "A thick edge marks the cards that the question is about.",
  ];
  const head = [
    drawTitle(title, details),
    h("div.paper-blanks", {}, drawBlank("Name"), drawBlank("Date")),
    h("p.paper-details", {}, legend),
  ];
  const list = h("ol", {}, questions.map(drawQuestion));
  return h("div.paper.paper-questions", {}, h("div.paper-head", {}, head), list);
}

/**
 * @param {string[]} keys Of notices, each a button's id and the cards selected.
 * @returns {Text}
 */
function selectionsText(keys) {
  return keys.flatMap((key, i) => [
    ...(i ? [", or"] : []),
    ...key
      .split(" ")
      .slice(1)
      .flatMap((card) => [" ", { card }]),
  ]);
}

/**
 * Every answer that Python has marked right, and the reason that it gives.
 * @param {Choice} choice
 * @returns {{ answers: Child, reason: Text }}
 */
function solve({ options, notices }) {
  const right = Object.keys(notices).filter((key) => notices[key].tone === "right");
  const reasons = right.map((key) => notices[key].say);
  if (!options.length) return { answers: drawText(selectionsText(right)), reason: reasons[0] };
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
    const number = h("b.paper-number", {}, `${index + 1}`);
    return h("li", { "data-rule": rule }, number, h("div", {}, words));
  });
  const head = h("div.paper-head", {}, drawTitle(`Answer key: ${title}`, details));
  return h("div.paper.paper-key", {}, head, h("ol", {}, items));
}
