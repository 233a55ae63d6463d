// The score of a quiz: its dots, and the result rule by rule.
import { digits, tr, trNodes, trPlural } from "../language.js";
import { h } from "../ui/dom.js";
/** @import { TextRenderer } from "../ui/text.js" */
/** @import { QuizAnswers } from "./answers.js" */

/** @typedef {{ id: string, rule: string }} Question All that a score needs of one. */

/**
 * @param {Question[]} questions
 * @param {QuizAnswers} answers
 */
function tally(questions, answers) {
  const given = questions.map(({ id }) => answers[id]).filter(Boolean);
  const right = given.filter((answer) => answer.right).length;
  return { right, wrong: given.length - right, left: questions.length - given.length };
}

/**
 * @param {Question[]} questions
 * @param {QuizAnswers} answers
 * @param {Question} [current]
 */
export function drawDots(questions, answers, current) {
  const { right, wrong, left } = tally(questions, answers);
  const dots = questions.map((question) => {
    const answer = answers[question.id];
    const tone = answer && (answer.right ? "right" : "wrong");
    return h("span.dot", { "data-tone": tone, "data-current": question === current });
  });
  const label = tr("{right} right, {wrong} wrong, {left} to answer", { right, wrong, left });
  return h("span.dots", { role: "img", "aria-label": label }, dots);
}

/**
 * A ring that is filled to `done` out of `total`, with words beside it.
 * @param {number} done
 * @param {number} total
 * @param {string} heading
 * @param {string} words
 */
export function drawResult(done, total, heading, words) {
  const ring = h(
    "p.total",
    {},
    trNodes("{done} of {total}", { done: h("b", {}, digits(done)), total }),
  );
  ring.style.setProperty("--pg-done", String(done / total));
  return h("div.result", {}, ring, h("div", {}, h("p.heading", {}, heading), h("p", {}, words)));
}

/** @param {{ wrong: number, left: number }} counts */
function encouragement({ wrong, left }) {
  if (left)
    return trPlural(
      ["One question is still to answer.", "{n} questions are still to answer."],
      left,
    );
  return wrong
    ? tr("The rules that caught you out come first.")
    : tr("Every one right at the first try.");
}

/**
 * @param {Question[]} questions
 * @param {QuizAnswers} answers
 * @param {TextRenderer} renderer
 */
export function drawScore(questions, answers, renderer) {
  const whole = tally(questions, answers);
  const topics = [...new Set(questions.map(({ rule }) => rule))].map((rule) => {
    const asked = questions.filter((question) => question.rule === rule);
    return { rule, asked, ...tally(asked, answers) };
  });
  const rows = topics
    .sort((a, b) => b.wrong - a.wrong)
    .map(({ rule, asked, right }) =>
      h(
        "li",
        { "data-rule": rule },
        h("div", {}, renderer.citation(rule)),
        drawDots(asked, answers),
        h("span.fraction", {}, tr("{done} of {total}", { done: right, total: asked.length })),
      ),
    );
  return [
    drawResult(whole.right, questions.length, tr("Your score"), encouragement(whole)),
    h("ul.by-rule", { "aria-label": tr("Score by rule") }, rows),
  ];
}
