// A quiz: its questions in turn, then the score. The first answer to each is the one that counts.
import { button, icon, setAvailable } from "../controls.js";
import { bringIntoView, fill, focusQuietly, h } from "../dom.js";
import { progress } from "../storage.js";
import { Writer } from "../text.js";
import { QuestionView } from "./question.js";
import { drawDots, drawScore } from "./score.js";

class QuizView {
  constructor(el, quiz, { root, signal }) {
    Object.assign(this, { game: quiz.game, questions: quiz.questions, route: quiz.questions });
    this.writer = new Writer(quiz.rules, root);
    this.view = new QuestionView({ signal });
    this.dots = h("span");
    this.score = h("div", { tabindex: -1 });
    this.review = button("primary", () => this.goOver(), "Go over the ones you missed");
    this.summary = h("div.summary.words", {}, this.score, h("div.actions", {}, this.review));
    this.previous = button("quiet", () => this.move(-1), icon("back"), "Previous");
    this.skip = button("quiet", () => this.move(1), "Skip", icon("next"));
    this.reset = button("quiet.last", () => this.resetOrUndo());
    const title = quiz.title || "Quiz";
    const parts = [
      h("div.quiz-head", {}, h("p.title", { "aria-hidden": "true" }, title), this.dots),
      progress.notice(signal),
      this.view.el,
      this.summary,
      h("div.tools", {}, this.previous, this.skip, this.reset),
    ];
    fill(el, h("div.quiz", { role: "group", "aria-label": title }, parts));
    const answers = progress.read();
    const unanswered = this.questions.findIndex(({ id }) => !answers[id]);
    this.open(unanswered < 0 ? this.questions.length : unanswered);
    progress.watch(() => this.drawProgress(), signal);
  }

  /** The question on show; none on the page of the score, which comes after the last. */
  get question() {
    return this.route[this.index];
  }

  open(index) {
    this.index = index;
    const { question } = this;
    if (!question) {
      this.route = this.questions;
      this.index = this.route.length;
    }
    this.view.el.hidden = this.skip.hidden = !question;
    this.summary.hidden = Boolean(question);
    setAvailable(this.previous, this.index > 0);
    if (question) this.ask(question);
    this.drawProgress();
  }

  ask(question) {
    const place = `Question ${this.questions.indexOf(question) + 1} of ${this.questions.length}`;
    const label = question === this.route.at(-1) ? "See your score" : "Next question";
    const answer = (right) => ({ game: this.game, rule: question.rule, right });
    this.view.ask(question, {
      writer: this.writer,
      lead: h("p.heading", {}, place, progress.read()[question.id] && " · already scored"),
      onAnswer: (right) => {
        this.forgotten = null;
        progress.update((answers) => ({ [question.id]: answer(right), ...answers }));
      },
      onward: ({ tone }) =>
        button(tone === "wrong" ? "" : "primary", () => this.move(1), label, icon("next")),
    });
  }

  drawProgress() {
    const answers = progress.read();
    fill(this.dots, drawDots(this.questions, answers, this.question));
    fill(this.score, !this.question && drawScore(this.questions, answers, this.writer));
    this.review.hidden = !this.missed().length;
    fill(this.reset, icon("again"), this.forgotten ? "Undo reset" : "Reset");
    setAvailable(this.reset, this.forgotten || this.questions.some(({ id }) => answers[id]));
  }

  missed() {
    const answers = progress.read();
    return this.questions.filter(({ id }) => !answers[id]?.right);
  }

  visit(index) {
    this.open(index);
    if (this.question) return this.view.focus();
    focusQuietly(this.score);
    bringIntoView(this.summary);
  }

  move(by) {
    this.visit(this.index + by);
  }

  goOver() {
    this.route = this.missed();
    this.visit(0);
  }

  /** Forget this quiz's answers and no others. Until the next answer, they can be had back. */
  resetOrUndo() {
    const { forgotten } = this;
    const ids = new Set(this.questions.map(({ id }) => id));
    const those = (answers, own) =>
      Object.fromEntries(Object.entries(answers).filter(([id]) => ids.has(id) === own));
    this.forgotten = forgotten
      ? null
      : { answers: those(progress.read(), true), at: this.questions.indexOf(this.question) };
    progress.update((answers) =>
      forgotten ? { ...answers, ...forgotten.answers } : those(answers, false),
    );
    this.route = this.questions;
    this.visit(forgotten ? forgotten.at : 0);
  }
}

export function mountQuiz(el, quiz, host) {
  new QuizView(el, quiz, host);
}
