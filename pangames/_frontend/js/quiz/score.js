// The score of a quiz: its dots, and the result rule by rule.
import { h } from "../dom.js";

function tally(questions, answers) {
  const given = questions.map(({ id }) => answers[id]).filter(Boolean);
  const right = given.filter((answer) => answer.right).length;
  return { right, wrong: given.length - right, left: questions.length - given.length };
}

export function drawDots(questions, answers, current) {
  const { right, wrong, left } = tally(questions, answers);
  const dots = questions.map((question) => {
    const answer = answers[question.id];
    const tone = answer && (answer.right ? "right" : "wrong");
    return h("span.dot", { "data-tone": tone, "data-current": question === current });
  });
  return h(
    "span.dots",
    { role: "img", "aria-label": `${right} right, ${wrong} wrong, ${left} to answer` },
    dots,
  );
}

function encouragement({ wrong, left }) {
  if (left)
    return left === 1
      ? "One question is still to answer."
      : `${left} questions are still to answer.`;
  return wrong ? "The rules that caught you out come first." : "Every one right at the first try.";
}

export function drawScore(questions, answers, writer) {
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
        h("div", {}, writer.citation(rule)),
        drawDots(asked, answers),
        h("span.fraction", {}, `${right} of ${asked.length}`),
      ),
    );
  const ring = h("p.total", {}, h("b", {}, String(whole.right)), ` of ${questions.length}`);
  ring.style.setProperty("--pg-done", whole.right / questions.length);
  return [
    h(
      "div.result",
      {},
      ring,
      h("div", {}, h("p.heading", {}, "Your score"), h("p", {}, encouragement(whole))),
    ),
    h("ul.by-rule", { "aria-label": "Score by rule" }, rows),
  ];
}
