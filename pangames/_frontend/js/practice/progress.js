// What the reader has mastered in one game, rule by rule.
import { button, icon, setAvailable } from "../controls.js";
import { fill, h } from "../dom.js";
import { progress } from "../storage.js";
import { Writer } from "../text.js";
import { STREAK, practice, standings, watchMastery } from "./mastery.js";

function drawRule({ rule, latest, label, tone }, writer) {
  const dots = Array.from({ length: STREAK }, (_, at) =>
    h("span.dot", { "data-tone": at < latest.length && (latest[at] ? "right" : "wrong") }),
  );
  const spoken = `${latest.filter(Boolean).length} of the last ${latest.length} right`;
  return h(
    "li",
    { "data-rule": rule },
    h("div", {}, writer.citation(rule)),
    h("span.dots", { role: "img", "aria-label": latest.length ? spoken : "no answers" }, dots),
    h("span.fraction.level", { "data-tone": tone }, label),
  );
}

export function mountProgress(el, { game, name, topics, rules }, { root, signal }) {
  const writer = new Writer(rules, root);
  const body = h("div.words");
  const own = (data, wanted) =>
    Object.fromEntries(
      Object.entries(data).filter(([key]) => key.startsWith(`${game}.`) === wanted),
    );
  let forgotten = null;
  const resetOrUndo = () => {
    const back = forgotten;
    forgotten = back ? null : own(practice.read(), true);
    practice.update((data) => (back ? { ...back, ...data } : own(data, false)));
  };
  const reset = button("quiet.last", resetOrUndo);
  const onward = h(
    "a.button.primary",
    { href: `${root}${game}/practice.html` },
    `Practise ${name}`,
  );
  const draw = () => {
    const found = standings(game, topics);
    const mastered = found.filter((rule) => rule.mastered).length;
    const quizzed = Object.values(progress.read()).filter((answer) => answer.game === game);
    const right = quizzed.filter((answer) => answer.right).length;
    const ring = h("p.total", {}, h("b", {}, String(mastered)), ` of ${topics.length}`);
    ring.style.setProperty("--pg-done", mastered / topics.length);
    const words = quizzed.length
      ? `In the quizzes: ${right} of ${quizzed.length} right at the first try.`
      : "No quiz answered yet.";
    fill(
      body,
      h(
        "div.result",
        {},
        ring,
        h("div", {}, h("p.heading", {}, "Rules mastered"), h("p", {}, words)),
      ),
      h(
        "ul.by-rule",
        { "aria-label": `${name}, rule by rule` },
        found.map((rule) => drawRule(rule, writer)),
      ),
    );
    fill(reset, icon("again"), forgotten ? "Undo reset" : "Reset practice");
    setAvailable(reset, forgotten || Object.keys(own(practice.read(), true)).length);
  };
  const notices = [progress, practice].map((store) => store.notice(signal));
  fill(el, h("div.mastery", {}, body, notices, h("div.tools", {}, root !== null && onward, reset)));
  watchMastery(draw, signal);
}
