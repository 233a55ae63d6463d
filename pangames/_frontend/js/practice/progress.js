// What the reader has mastered in one game, rule by rule, and how they have fared at it.
import { drawHistory } from "../history/section.js";
import { readHouseChoice } from "../house/store.js";
import { tr } from "../language.js";
import { pageLink } from "../page/edition.js";
import { answerStore } from "../quiz/answers.js";
import { drawResult } from "../quiz/score.js";
import { filterRecord } from "../records.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { TextRenderer } from "../ui/text.js";
import { STREAK, masteryByRule, practiceStore, watchMastery } from "./mastery.js";
/** @import { PracticeData, ProgressData } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { RuleMastery } from "./mastery.js" */

/**
 * @param {RuleMastery} mastery
 * @param {TextRenderer} renderer
 */
function drawRule({ rule, latest, label, tone }, renderer) {
  const dots = Array.from({ length: STREAK }, (_, at) =>
    h("span.dot", { "data-tone": at < latest.length && (latest[at] ? "right" : "wrong") }),
  );
  const spoken = tr("{right} of the last {total} right", {
    right: latest.filter(Boolean).length,
    total: latest.length,
  });
  return h(
    "li",
    { "data-rule": rule },
    h("div", {}, renderer.citation(rule)),
    h("span.dots", { role: "img", "aria-label": latest.length ? spoken : tr("no answers") }, dots),
    h("span.fraction.level", { "data-tone": tone }, label),
  );
}

/**
 * @param {PracticeData} data
 * @param {TextRenderer} renderer
 */
function drawMastery(data, renderer) {
  const rules = masteryByRule(data, readHouseChoice(data));
  const mastered = rules.filter((rule) => rule.mastered).length;
  const quizzed = Object.values(answerStore.read()).filter(({ game }) => game === data.game);
  const right = quizzed.filter((answer) => answer.right).length;
  const words = quizzed.length
    ? tr("In the quizzes: {right} of {total} right at the first try.", {
        right,
        total: quizzed.length,
      })
    : tr("No quiz answered yet.");
  const rows = rules.map((rule) => drawRule(rule, renderer));
  return [
    drawResult(mastered, rules.length, tr("Rules mastered"), words),
    h("ul.by-rule", { "aria-label": tr("{game}, rule by rule", { game: data.name }) }, rows),
  ];
}

/**
 * @param {HTMLElement} el
 * @param {ProgressData} data
 * @param {Host} host
 */
export function mountProgress(el, data, host) {
  const { root, signal } = host;
  const { game, name, rules } = data;
  const renderer = new TextRenderer(rules, root);
  /** @param {string} key */
  const isOwn = (key) => key.startsWith(`${game}.`);
  /** @type {Record<string, boolean[]> | null} */
  let beforeReset = null;
  const reset = button("quiet.last", () => {
    const restored = beforeReset;
    beforeReset = restored ? null : filterRecord(practiceStore.read(), isOwn);
    practiceStore.update((marks) =>
      restored ? { ...restored, ...marks } : filterRecord(marks, (key) => !isOwn(key)),
    );
  });
  const body = h("div.words");
  const label = tr("Practise {game}", { game: name });
  const practise =
    root !== null && pageLink("a.button.primary", root, `${game}/practice.html`, label);
  const warnings = [answerStore.warning(signal), practiceStore.warning(signal)];
  const mastery = h("div.mastery", {}, body, warnings, h("div.tools", {}, practise, reset));
  fill(el, mastery, drawHistory(data, host));
  watchMastery(() => {
    fill(body, drawMastery(data, renderer));
    fill(reset, icon("again"), beforeReset ? tr("Undo reset") : tr("Reset practice"));
    setAvailable(reset, beforeReset !== null || Object.keys(practiceStore.read()).some(isOwn));
  }, signal);
}
