// A deal or a quiz as a run of slides, one for each press of a clicker. Nothing here is stored.
import { tr } from "../language.js";
import { QuestionView } from "../quiz/question.js";
import { Stepper } from "../story/stepper.js";
import { h, required } from "../ui/dom.js";
import { TextRenderer } from "../ui/text.js";

/** @import { Choice, Notice, Quiz, Story, Text } from "../../frames.js" */

/**
 * With no rules to look up, a sentence has no links, and nothing leads off the screen.
 * @type {Story["rules"]}
 */
const NO_RULES = {};

/** @typedef {DealSlides | QuizSlides} Slides */

/**
 * The keys of the right answers. A key with `#` stands for many selections, and names none.
 * @param {Choice} choice
 */
function rightKeys({ notices }) {
  return Object.keys(notices).filter((key) => notices[key].tone === "right" && !key.includes("#"));
}

/**
 * Names the move that a deal's prompt asked for. The step that follows gives its reason.
 * @param {Choice} choice
 * @returns {Notice}
 */
function answerNotice(choice) {
  // Cards of other suits may be right too, but the deal goes on with the recorded ones.
  const keys = rightKeys(choice);
  const key = keys.find((each) => choice.notices[each].id === "right") ?? keys[0];
  const [id, ...cards] = key.split(" ");
  const label = [...choice.options, ...choice.buttons].find((each) => each.id === id)?.label ?? id;
  /** @type {Text} */
  const named = cards.length ? cards.flatMap((card) => [{ card }, " "]) : [label].flat();
  return { id: "answer", tone: "right", say: [tr("The answer:"), " ", ...named], rules: [] };
}

/** Each step is a slide, and so is each of its prompts. */
export class DealSlides {
  /** Whether the step's prompt has taken the place of its narration. */
  asking = false;

  /**
   * @param {Story} story
   * @param {AbortSignal} signal
   * @param {boolean} handsOpen
   */
  constructor(story, signal, handsOpen) {
    const onStep = () => this.setAsking(false);
    this.stepper = new Stepper({ ...story, rules: NO_RULES }, { root: null, signal }, onStep, {
      handsOpen,
    });
    this.count = story.steps.length;
    this.table = this.stepper.table;
    this.words = required(this.stepper.el, ".pg-words");
    this.tools = this.stepper.handsSwitch;
  }

  get index() {
    return this.stepper.index;
  }

  get holdsAnswer() {
    return this.asking;
  }

  get atStart() {
    return this.index === 0 && !this.asking;
  }

  get atEnd() {
    return this.stepper.atEnd;
  }

  /** @param {boolean} asking */
  setAsking(asking) {
    this.asking = asking;
    this.stepper.narration.hidden = asking;
    this.stepper.choiceArea.hidden = !asking;
  }

  /** @param {number} index */
  go(index) {
    this.stepper.go(index);
    this.stepper.ask(0);
    this.setAsking(false);
  }

  forward() {
    const { stepper } = this;
    const choice = stepper.choice?.choice;
    if (!choice) stepper.go(this.index + 1);
    else if (!this.asking) this.setAsking(true);
    else stepper.proceed(stepper.step.asks.indexOf(choice) + 1, answerNotice(choice));
  }

  back() {
    const { stepper } = this;
    if (this.atStart) return;
    if (!this.asking) {
      stepper.go(this.index - 1);
      this.setAsking(Boolean(stepper.choice));
      return;
    }
    const asked = stepper.step.asks.findIndex((ask) => ask === stepper.choice?.choice);
    stepper.ask(Math.max(0, asked - 1));
    stepper.drawTable({ flows: [] });
    this.setAsking(asked > 0);
  }
}

/** Each question is a slide, and its answer is the next. */
export class QuizSlides {
  index = 0;
  tools = null;

  /**
   * @param {Quiz} quiz
   * @param {AbortSignal} signal
   */
  constructor({ questions }, signal) {
    this.questions = questions;
    this.count = questions.length;
    this.view = new QuestionView(new TextRenderer(NO_RULES, null), signal);
    this.table = this.view.table;
    this.words = this.view.words;
  }

  get holdsAnswer() {
    return this.view.choice?.notice?.tone !== "right";
  }

  get atStart() {
    return this.index === 0 && this.holdsAnswer;
  }

  get atEnd() {
    return this.index === this.count - 1 && !this.holdsAnswer;
  }

  /** @param {number} index */
  go(index) {
    this.index = Math.max(0, Math.min(this.count - 1, index));
    this.view.ask(this.questions[this.index], {
      heading: tr("Question {number} of {total}", { number: this.index + 1, total: this.count }),
      onFirstAnswer: () => {},
      nextLabel: tr("Next question"),
      onNext: () => this.forward(),
    });
  }

  forward() {
    if (this.holdsAnswer) this.showAnswer();
    else if (!this.atEnd) this.go(this.index + 1);
  }

  back() {
    this.go(this.holdsAnswer ? this.index - 1 : this.index);
  }

  showAnswer() {
    const view = this.view.choice;
    if (!view) return;
    const [key, ...others] = rightKeys(view.choice);
    view.retry();
    for (const radio of view.radios) radio.checked = radio.value === key;
    view.selected = key.split(" ").slice(1);
    view.submit(key);
    if (others.length) view.noticeArea.append(h("p.ahead", {}, tr("Other answers are right too.")));
  }
}
