// The reader's first answer to each question of the quizzes.
import { isRecordOf } from "../records.js";
import { Store } from "../storage.js";

/**
 * By the question's id.
 * @typedef {Record<string, { game: string, rule: string, right: boolean }>} QuizAnswers
 */

/** @type {Store<QuizAnswers>} */
export const answerStore = new Store({
  name: "progress",
  what: "your quiz progress",
  format: 1,
  empty: {},
  valid: (data) =>
    isRecordOf(
      data,
      ({ game, rule, right }) =>
        typeof game === "string" && typeof rule === "string" && typeof right === "boolean",
    ),
});
