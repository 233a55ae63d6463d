// A class's set: the questions that a link fixes, and a pupil's answers to them.
import { describeHouseChoice, popHouseChoice, withoutDefaults } from "../house/rules.js";
import { tr } from "../language.js";
import { allowOnly, damagedLink, quoted, readLink, writeLink } from "../links.js";
import { drawDots, drawScore } from "../quiz/score.js";
import { Store } from "../storage.js";
/** @import { HouseChoice, HouseRuleFrame, PracticeData } from "../../frames.js" */
/** @import { TextRenderer } from "../ui/text.js" */

export const MOST_QUESTIONS = 50;

/**
 * @typedef {object} ClassSet
 * @property {number} seed
 * @property {number} [questions] How many. Without it they never end.
 * @property {HouseChoice} houseChoice
 */

/** @typedef {{ key: number, rule: string, right: boolean }} Answer */

export function freshSeed() {
  return 100000 + Math.floor(Math.random() * 900000);
}

/**
 * `sentence`, and then one that names the house rules, if the game has any.
 * @param {string} sentence
 * @param {HouseRuleFrame[]} house
 * @param {HouseChoice} choice
 */
export function withHouseRules(sentence, house, choice) {
  if (!house.length) return sentence;
  const table = tr("Your table: {rules}.", { rules: describeHouseChoice(house, choice) });
  return `${sentence} ${table}`;
}

/**
 * The set that the page's link names, if it names one.
 * @param {HouseRuleFrame[]} rules
 * @returns {ClassSet | null}
 */
export function readSetLink(rules) {
  const pairs = readLink();
  if (!pairs) return null;
  const houseChoice = popHouseChoice(rules, pairs);
  allowOnly(pairs, ["seed", "questions"]);
  const seed = pairs.get("seed") ?? "";
  if (!/^\d{1,15}$/.test(seed))
    throw damagedLink(tr("{text} is not the number of a set", { text: quoted(seed) }));
  const questions = pairs.get("questions");
  if (questions === undefined) return { seed: Number(seed), houseChoice };
  if (!/^[1-9]\d*$/.test(questions) || Number(questions) > MOST_QUESTIONS)
    throw damagedLink(
      tr("a set has 1 to {most} questions, not {text}", {
        most: MOST_QUESTIONS,
        text: quoted(questions),
      }),
    );
  return { seed: Number(seed), questions: Number(questions), houseChoice };
}

/**
 * @param {HouseRuleFrame[]} rules
 * @param {ClassSet} set
 */
export function writeSetLink(rules, { seed, questions, houseChoice }) {
  const length = questions === undefined ? null : { questions };
  return writeLink({ seed, ...length, ...withoutDefaults(rules, houseChoice) });
}

/** A pupil's first answer to each question of a set that ends. They last until a new attempt. */
export class Attempt {
  /**
   * @param {PracticeData} data
   * @param {ClassSet} set
   * @param {number} length
   */
  constructor({ game, house, rules }, { seed, houseChoice }, length) {
    this.game = game;
    this.length = length;
    const varied = Object.entries(withoutDefaults(house, houseChoice))
      .map(([key, value]) => `${key}=${value}`)
      .sort();
    this.store = new Store({
      name: ["class-set", game, seed, length, ...varied].join("."),
      what: tr("your answers to this set"),
      format: 1,
      empty: { attempt: 1, answers: /** @type {Answer[]} */ ([]) },
      valid: ({ attempt, answers }) =>
        Number.isInteger(attempt) &&
        answers.length <= length &&
        answers.every(
          (/** @type {Answer} */ { key, rule, right }) =>
            Number.isInteger(key) && Object.hasOwn(rules, rule) && typeof right === "boolean",
        ),
    });
  }

  get number() {
    return this.store.read().attempt;
  }

  get answers() {
    return this.store.read().answers;
  }

  /** A rule that has had its question seldom comes again, however that was answered. */
  get weights() {
    return Object.fromEntries(this.answers.map(({ rule }) => [rule, 0]));
  }

  get isFinished() {
    return this.answers.length === this.length;
  }

  /**
   * Returns whether it counts: another tab may have answered that question first.
   * @param {number} index
   * @param {Answer} answer
   */
  record(index, answer) {
    if (index !== this.answers.length) return false;
    this.store.update((data) => ({ ...data, answers: [...data.answers, answer] }));
    return true;
  }

  startAgain() {
    this.store.update(({ attempt }) => ({ attempt: attempt + 1, answers: [] }));
  }

  /** As a quiz's questions and answers. */
  #asQuiz() {
    const { answers, game, length } = this;
    const questions = Array.from({ length }, (_, at) => ({
      id: `${at}`,
      rule: answers[at]?.rule ?? "",
    }));
    const given = Object.fromEntries(
      answers.map(({ rule, right }, at) => [at, { game, rule, right }]),
    );
    return { questions, given };
  }

  /** @param {number} current The index of the question on show, or -1. */
  drawDots(current) {
    const { questions, given } = this.#asQuiz();
    return drawDots(questions, given, questions[current]);
  }

  /** @param {TextRenderer} renderer */
  drawScore(renderer) {
    const { questions, given } = this.#asQuiz();
    return drawScore(questions, given, renderer);
  }
}
