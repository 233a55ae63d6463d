// A quiz: its questions in turn, then the score. The first answer to each is the one that counts.
import { tr } from "../language.js";
import { printWithKey } from "../paper/printed-quiz.js";
import { offerProjector } from "../projector/entry.js";
import { filterRecord } from "../records.js";
import { Bookmark } from "../ui/bookmark.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { jumpTo } from "../ui/focus.js";
import { TextRenderer } from "../ui/text.js";
import { adoptFormerAnswers, answerStore } from "./answers.js";
import { QuestionView } from "./question.js";
import { drawDots, drawScore } from "./score.js";
/** @import { Question, Quiz } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { QuizAnswers } from "./answers.js" */

const SCORE = "score"; // the place that comes after the last question

/** @param {Question | undefined} question */
function placeOf(question) {
  return question?.id ?? SCORE;
}

class QuizView {
  index = 0;
  /**
   * What the last reset took away.
   * @type {{ answers: QuizAnswers, index: number } | null}
   */
  beforeReset = null;
  dots = h("span");
  score = h("div", { tabindex: -1 });
  missedButton = button("primary", () => this.goOverMissed(), tr("Go over the ones you missed"));
  summary = h("div.summary.words", {}, this.score, h("div.actions", {}, this.missedButton));
  previous = button("quiet", () => this.go(this.index - 1), icon("back"), tr("Previous"));
  skip = button("quiet", () => this.go(this.index + 1), tr("Skip"), icon("next"));
  reset = button("quiet.last", () => this.resetOrUndo());
  tools = h("div.tools", {}, this.previous, this.skip, this.reset);

  /**
   * @param {HTMLElement} el
   * @param {Quiz} quiz
   * @param {Host} host
   */
  constructor(el, quiz, { root, signal }) {
    adoptFormerAnswers(quiz);
    this.game = quiz.game;
    this.questions = quiz.questions;
    /** The questions being gone through: all of them, or those that were missed. */
    this.round = quiz.questions;
    this.bookmark = new Bookmark(quiz.id, root);
    this.renderer = new TextRenderer(quiz.rules, root);
    this.view = new QuestionView(this.renderer, signal);
    const title = quiz.title || tr("Quiz");
    const parts = [
      h("div.quiz-head", {}, h("p.title", { "aria-hidden": "true" }, title), this.dots),
      answerStore.warning(signal),
      this.view.el,
      this.summary,
      this.tools,
    ];
    fill(el, h("div.quiz", { role: "group", "aria-label": title }, parts));
    this.show(this.firstIndex());
    answerStore.watch(() => this.drawProgress(), signal);
  }

  /** Where the reader left off in this tab, or else the first question without an answer. */
  firstIndex() {
    const marked = [...this.questions, undefined].map(placeOf).indexOf(this.bookmark.read() ?? "");
    if (marked >= 0) return marked;
    const answers = answerStore.read();
    const unanswered = this.questions.findIndex(({ id }) => !answers[id]);
    return unanswered < 0 ? this.questions.length : unanswered;
  }

  /**
   * The question on show; none on the page of the score, which comes after the last.
   * @returns {Question | undefined}
   */
  get question() {
    return this.round[this.index];
  }

  /** @param {number} index */
  show(index) {
    this.index = index;
    const { question } = this;
    if (!question) {
      this.round = this.questions;
      this.index = this.round.length;
    }
    this.view.el.hidden = this.skip.hidden = !question;
    this.summary.hidden = Boolean(question);
    setAvailable(this.previous, this.index > 0);
    if (question) this.ask(question);
    this.drawProgress();
  }

  /**
   * Show a question or the score, and move the focus there.
   * @param {number} index
   */
  go(index) {
    this.show(index);
    this.bookmark.write(placeOf(this.question));
    if (this.question) return this.view.focus();
    jumpTo(this.summary, this.score);
  }

  /**
   * Show one of all the questions, and leave the focus where it is.
   * @param {number} index
   */
  seek(index) {
    if (this.question === this.questions[index]) return;
    this.round = this.questions;
    this.show(index);
    this.bookmark.write(placeOf(this.question));
  }

  /** @param {Question} question */
  ask(question) {
    const { id, rule } = question;
    const [number, total] = [this.questions.indexOf(question) + 1, this.questions.length];
    this.view.ask(question, {
      heading: answerStore.read()[id]
        ? tr("Question {number} of {total} · already scored", { number, total })
        : tr("Question {number} of {total}", { number, total }),
      onFirstAnswer: (right) => {
        this.beforeReset = null;
        this.bookmark.write(id);
        answerStore.update((answers) => ({ [id]: { game: this.game, rule, right }, ...answers }));
      },
      onSolved: () => this.bookmark.write(placeOf(this.round[this.index + 1])),
      nextLabel: question === this.round.at(-1) ? tr("See your score") : tr("Next question"),
      onNext: () => this.go(this.index + 1),
    });
  }

  drawProgress() {
    const answers = answerStore.read();
    const started = this.questions.some(({ id }) => answers[id]);
    fill(this.dots, drawDots(this.questions, answers, this.question));
    fill(this.score, !this.question && drawScore(this.questions, answers, this.renderer));
    this.missedButton.hidden = !this.missed().length;
    fill(this.reset, icon("again"), this.beforeReset ? tr("Undo reset") : tr("Reset"));
    setAvailable(this.reset, started || this.beforeReset !== null);
  }

  missed() {
    const answers = answerStore.read();
    return this.questions.filter(({ id }) => !answers[id]?.right);
  }

  goOverMissed() {
    this.round = this.missed();
    this.go(0);
  }

  /** Forget this quiz's answers and no others. Until the next answer, they can be had back. */
  resetOrUndo() {
    const { beforeReset, questions, question } = this;
    const ids = new Set(questions.map(({ id }) => id));
    if (beforeReset) {
      this.beforeReset = null;
      answerStore.update((answers) => ({ ...answers, ...beforeReset.answers }));
    } else {
      this.beforeReset = {
        answers: filterRecord(answerStore.read(), (id) => ids.has(id)),
        index: question ? questions.indexOf(question) : questions.length,
      };
      answerStore.update((answers) => filterRecord(answers, (id) => !ids.has(id)));
    }
    this.round = questions;
    this.go(beforeReset?.index ?? 0);
  }
}

/**
 * @param {HTMLElement} el
 * @param {Quiz} quiz
 * @param {Host} host
 */
export function mountQuiz(el, quiz, host) {
  printWithKey(el, quiz, host);
  const view = new QuizView(el, quiz, host);
  const getIndex = () => (view.question ? quiz.questions.indexOf(view.question) : 0);
  offerProjector(
    { lesson: quiz, tools: view.tools, getIndex, setIndex: (i) => view.seek(i) },
    host,
  );
}
