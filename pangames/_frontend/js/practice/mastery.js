// How well the reader knows each rule, from their answers in quizzes and in practice.
import { Store, isRecord, progress } from "../storage.js";

const KEPT = 8;
export const STREAK = 4;

/** `{ "pan.take": [true, false, ...] }`: the latest practice answers, oldest first. */
export const practice = new Store({
  name: "practice",
  what: "your practice",
  format: 1,
  empty: {},
  valid: (data) =>
    isRecord(data) &&
    Object.values(data).every(
      (marks) => Array.isArray(marks) && marks.every((mark) => typeof mark === "boolean"),
    ),
});

/** `weight` is how often practice comes back to a rule at this level. */
const LEVELS = {
  untried: { label: "Not tried", weight: 0.5 },
  weak: { label: "Needs practice", weight: 1, tone: "wrong" },
  learning: { label: "Getting there", weight: 0.4, tone: "fine" },
  mastered: { label: "Mastered", weight: 0.1, tone: "right", mastered: true },
};

export function recordAnswer(game, rule, right) {
  const key = `${game}.${rule}`;
  practice.update((data) => ({ ...data, [key]: [...(data[key] ?? []), right].slice(-KEPT) }));
}

function levelOf(latest) {
  if (!latest.length) return LEVELS.untried;
  if (latest.slice(-2).includes(false)) return LEVELS.weak;
  return latest.length === STREAK && !latest.includes(false) ? LEVELS.mastered : LEVELS.learning;
}

/** For each of these rules, its latest answers and its level. Quizzes count as the earliest. */
export function standings(game, rules) {
  const [quizzed, practised] = [Object.values(progress.read()), practice.read()];
  return rules.map((rule) => {
    const fromQuizzes = quizzed
      .filter((answer) => answer.game === game && answer.rule === rule)
      .map(({ right }) => right)
      .sort((a, b) => b - a); // their order is not kept, so a miss counts as recent
    const latest = [...fromQuizzes, ...(practised[`${game}.${rule}`] ?? [])].slice(-STREAK);
    return { rule, latest, ...levelOf(latest) };
  });
}

export function watchMastery(listener, signal) {
  progress.watch(listener, signal);
  practice.watch(listener, signal);
}
