// The reader's first answer to each question of the quizzes.
import { tr } from "../language.js";
import { filterRecord, isRecordOf } from "../records.js";
import { Store } from "../storage.js";
/** @import { Quiz } from "../../frames.js" */

/**
 * By the question's id.
 * @typedef {Record<string, { game: string, rule: string, right: boolean }>} QuizAnswers
 */

/** @type {Store<QuizAnswers>} */
export const answerStore = new Store({
  name: "progress",
  what: tr("your quiz progress"),
  format: 1,
  empty: {},
  valid: (data) =>
    isRecordOf(
      data,
      ({ game, rule, right }) =>
        typeof game === "string" && typeof rule === "string" && typeof right === "boolean",
    ),
});

/**
 * Move each answer that is stored under a question's former id to its present one.
 * @param {Quiz} quiz
 */
export function adoptFormerAnswers({ game, questions }) {
  for (const { id, former_id: former, rule } of questions) {
    const answer = former && answerStore.read()[former];
    if (!answer || answer.game !== game || answer.rule !== rule) continue;
    answerStore.update((all) => ({ [id]: answer, ...filterRecord(all, (key) => key !== former) }));
  }
}
