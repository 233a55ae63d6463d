// One `Question` at a time, on a table of its own.
import { Table } from "../table/table.js";
import { ChoiceView, viewsOfChoice } from "../ui/choice.js";
import { button, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll } from "../ui/focus.js";
import { showTogether } from "../ui/phone.js";
/** @import { Question } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { TextRenderer } from "../ui/text.js" */

export class QuestionView {
  words = h("div.words");
  /** @type {ChoiceView | undefined} */
  choice;

  /**
   * @param {TextRenderer} renderer
   * @param {AbortSignal} signal
   */
  constructor(renderer, signal) {
    this.renderer = renderer;
    this.table = new Table({ signal });
    this.el = h("div.question", {}, this.table.el, this.words);
  }

  /**
   * @param {Question} question
   * @param {object} options
   * @param {Child} options.heading
   * @param {(right: boolean) => void} options.onFirstAnswer
   * @param {() => void} [options.onSolved]
   * @param {string} options.nextLabel
   * @param {() => void} options.onNext
   */
  ask(question, { heading, onFirstAnswer, onSolved, nextLabel, onNext }) {
    let answered = false;
    this.choice = new ChoiceView(question.choice, {
      scene: question.scene,
      show: (scene, options) => this.table.show(scene, options),
      renderer: this.renderer,
      intro: h("p.heading", {}, heading),
      onAnswer: ({ tone }) => {
        if (!answered) onFirstAnswer(tone !== "wrong");
        answered = true;
        if (tone === "right") onSolved?.();
        return false;
      },
      nextButton: ({ tone }) =>
        button(tone === "wrong" ? "" : "primary", onNext, nextLabel, icon("next")),
      reveal: () => this.reveal(),
    });
    this.el.dataset.question = question.id;
    fill(this.words, this.choice.el);
    this.table.reserve(viewsOfChoice(question.choice, question.scene));
    this.choice.drawTable({ still: true });
  }

  focus() {
    if (this.choice) focusWithoutScroll(this.choice.prompt);
    this.reveal();
  }

  reveal() {
    if (this.choice) showTogether(this.table.el, this.choice.footer);
  }
}
