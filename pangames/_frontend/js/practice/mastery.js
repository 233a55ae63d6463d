// How well the reader knows each rule, from their answers in quizzes and in practice.
import { withDefaults } from "../house/rules.js";
import { houseStore } from "../house/store.js";
import { tr } from "../language.js";
import { answerStore } from "../quiz/answers.js";
import { isRecordOf } from "../records.js";
import { Store } from "../storage.js";
/** @import { HouseChoice, PracticeData, Tone } from "../../frames.js" */

const ANSWERS_KEPT = 8;
export const STREAK = 4;

/**
 * The latest answers in practice, oldest first, under the key "game.rule".
 * @type {Store<Record<string, boolean[]>>}
 */
export const practiceStore = new Store({
  name: "practice",
  what: tr("your practice"),
  format: 1,
  empty: {},
  valid: (data) =>
    isRecordOf(
      data,
      (marks) => Array.isArray(marks) && marks.every((mark) => typeof mark === "boolean"),
    ),
});

/**
 * @typedef {object} Mastery
 * @property {string} label
 * @property {number} weight How often practice comes back to such a rule.
 * @property {Tone} [tone]
 * @property {boolean} [mastered]
 */

/** @typedef {Mastery & { rule: string, latest: boolean[] }} RuleMastery */

/** @satisfies {Record<string, Mastery>} */
const MASTERY = {
  untried: { label: tr("Not tried"), weight: 0.5 },
  weak: { label: tr("Needs practice"), weight: 1, tone: "wrong" },
  learning: { label: tr("Getting there"), weight: 0.4, tone: "fine" },
  mastered: { label: tr("Mastered"), weight: 0.1, tone: "right", mastered: true },
};

/**
 * @param {string} game
 * @param {string} rule
 * @param {boolean} right
 */
export function recordAnswer(game, rule, right) {
  const key = `${game}.${rule}`;
  practiceStore.update((data) => ({
    ...data,
    [key]: [...(data[key] ?? []), right].slice(-ANSWERS_KEPT),
  }));
}

/** @param {boolean[]} latest */
function masteryOf(latest) {
  if (!latest.length) return MASTERY.untried;
  if (latest.slice(-2).includes(false)) return MASTERY.weak;
  return latest.length === STREAK && !latest.includes(false) ? MASTERY.mastered : MASTERY.learning;
}

/**
 * @param {PracticeData} data
 * @param {HouseChoice} houseChoice
 */
export function askableRules({ house, topics }, houseChoice) {
  const chosen = withDefaults(house, houseChoice);
  /** @param {HouseChoice} needed */
  const holds = (needed) => Object.entries(needed).every(([key, value]) => chosen[key] === value);
  return topics
    .filter(({ only_with }) => !only_with.length || only_with.some(holds))
    .map(({ rule }) => rule);
}

/**
 * For each rule that can be asked about. Answers in quizzes count as earlier than those in practice.
 * @param {PracticeData} data
 * @param {HouseChoice} houseChoice
 * @returns {RuleMastery[]}
 */
export function masteryByRule(data, houseChoice) {
  const { game } = data;
  const [quizzed, practised] = [Object.values(answerStore.read()), practiceStore.read()];
  return askableRules(data, houseChoice).map((rule) => {
    const fromQuizzes = quizzed
      .filter((answer) => answer.game === game && answer.rule === rule)
      .map(({ right }) => right)
      .sort((a, b) => Number(b) - Number(a)); // their order is not kept, so a miss counts as recent
    const latest = [...fromQuizzes, ...(practised[`${game}.${rule}`] ?? [])].slice(-STREAK);
    return { rule, latest, ...masteryOf(latest) };
  });
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watchMastery(listener, signal) {
  answerStore.watch(listener, signal);
  practiceStore.watch(listener, signal);
  houseStore.watch(listener, signal);
}
