// One `Question` at a time, on a table of its own.
import { ChoiceView, viewsOfChoice } from "../choice.js";
import { bringIntoView, fill, focusQuietly, h } from "../dom.js";
import { Table } from "../table/table.js";

export class QuestionView {
  constructor({ signal }) {
    this.table = new Table({ signal });
    this.words = h("div.words");
    this.el = h("div.question", {}, this.table.el, this.words);
  }

  /**
   * `onAnswer(right)` hears the first answer only. `onward(verdict)` gives the buttons that follow
   * a verdict, and `lead` goes before the prompt.
   */
  ask(question, { writer, onAnswer, onward, lead }) {
    let answered = false;
    this.choice = new ChoiceView(question.choice, {
      scene: question.scene,
      show: (scene, options) => this.table.show(scene, options),
      writer,
      lead,
      onward,
      onVerdict: ({ tone }) => {
        if (!answered) onAnswer(tone !== "wrong");
        answered = true;
        return false;
      },
    });
    this.el.dataset.question = question.id;
    fill(this.words, this.choice.el);
    this.table.reserve(viewsOfChoice(question.choice, question.scene));
    this.choice.drawTable({ still: true });
  }

  focus() {
    focusQuietly(this.choice.prompt);
    bringIntoView(this.el);
  }
}
