// A `Choice`: the reader picks an option or some cards, and is given Python's notice for that.
import { tr, trPlural } from "../language.js";
import { button, icon } from "./controls.js";
import { fill, h, uniqueId } from "./dom.js";
import { focusWithoutScroll, hasFocus } from "./focus.js";
import { drawNotice } from "./notice.js";
/** @import { Button, Choice, Notice, Scene, Tone } from "../../frames.js" */
/** @import { TableView } from "../table/layout.js" */
/** @import { ShowOptions } from "../table/table.js" */
/** @import { ButtonLook } from "./controls.js" */
/** @import { Child } from "./dom.js" */
/** @import { TextRenderer } from "./text.js" */

/**
 * Every way that the table may look during `choice`, for `Table.reserve`.
 * @param {Choice} choice
 * @param {Scene} defaultScene
 * @returns {TableView[]}
 */
export function viewsOfChoice(choice, defaultScene) {
  const scenes = Object.values(choice.notices).flatMap(({ scene }) => (scene ? [{ scene }] : []));
  return [{ scene: choice.scene ?? defaultScene, selectable: choice.cards }, ...scenes];
}

export class ChoiceView {
  /** @type {string[]} */
  selected = [];
  /** @type {Notice | null} */
  notice = null;
  /** @type {HTMLInputElement[]} */
  radios = [];

  /**
   * @param {Choice} choice
   * @param {object} options
   * @param {Scene} options.scene What to draw if the choice has no scene.
   * @param {(scene: Scene, options: ShowOptions) => void} options.show Draws on the table.
   * @param {TextRenderer} options.renderer
   * @param {Child} options.intro Goes before the prompt.
   * @param {(notice: Notice) => boolean} options.onAnswer Returns true if it has moved on, so that
   *   the notice is not to be shown.
   * @param {(notice: Notice) => HTMLElement} options.nextButton
   * @param {() => void} options.reveal Brings it into view, after anything that the reader does.
   */
  constructor(choice, { scene, show, renderer, intro, onAnswer, nextButton, reveal }) {
    this.reveal = reveal;
    this.choice = choice;
    this.scene = choice.scene ?? scene;
    this.show = show;
    this.renderer = renderer;
    this.onAnswer = onAnswer;
    this.nextButton = nextButton;
    this.prompt = h("div.prompt", { tabindex: -1 }, intro, renderer.paragraph("p", choice.prompt));
    this.options = choice.options.length ? this.drawOptions() : null;
    this.noticeArea = h("div", { "aria-live": "polite", "aria-atomic": "true" });
    this.actions = h("div.actions");
    this.hint = h("p.hint", { role: "status" });
    this.footer = h("div.outcome", {}, this.noticeArea, this.actions, this.hint);
    this.el = h("div.choice", {}, this.prompt, this.options, this.footer);
    this.drawActions();
  }

  drawOptions() {
    const name = uniqueId();
    const rows = this.choice.options.map(({ id, label }) => {
      const radio = h("input", { type: "radio", name, value: id });
      radio.addEventListener("change", () => this.clearNotice());
      radio.addEventListener("keydown", ({ key }) => {
        if (key === "Enter" && radio.checked) this.submit(id);
      });
      this.radios.push(radio);
      return h("label.option", {}, radio, h("span", {}, this.renderer.render(label)));
    });
    this.prompt.id = name;
    return h("div.options", { role: "radiogroup", "aria-labelledby": name }, rows);
  }

  get checkedRadio() {
    return this.radios.find(({ checked }) => checked);
  }

  /** @param {ShowOptions} [options] */
  drawTable(options) {
    const { notice, choice, selected } = this;
    const scene = notice?.scene ?? this.scene;
    const settled = notice?.scene || notice?.tone === "right";
    /** @type {ShowOptions} */
    const selection = {
      selectable: choice.cards,
      selected,
      single: choice.single,
      onSelect: (cards) => {
        this.selected = cards;
        this.clearNotice();
      },
    };
    const marked = {
      ...scene,
      faulty:
        notice?.faulty ?? (notice?.tone === "wrong" && selected.length ? selected : scene.faulty),
      lit: settled && !notice.scene && selected.length ? selected : scene.lit,
    };
    this.show(marked, { ...(settled ? {} : selection), ...options });
  }

  drawActions() {
    const { notice, choice } = this;
    const focused = hasFocus(this.actions);
    fill(this.hint);
    if (notice) {
      const look = notice.tone === "wrong" ? "primary" : "";
      const retry = button(look, () => this.retry(), icon("again"), tr("Try again"));
      fill(this.actions, notice.tone !== "right" && retry, this.nextButton(notice));
    } else if (this.options) {
      const key = () => this.checkedRadio?.value;
      fill(this.actions, this.submitButton(tr("Check"), "primary", key));
    } else {
      const buttons = choice.buttons.map((action) => this.actionButton(action));
      fill(this.actions, buttons);
      if (choice.cards.length) fill(this.hint, this.selectionHint());
    }
    const first = this.actions.querySelector("button");
    if (focused && first) focusWithoutScroll(first);
  }

  selectionHint() {
    if (this.selected.length)
      return trPlural(["{n} selected", "{n} selected"], this.selected.length);
    return this.choice.single
      ? tr("Select a card in your hand.")
      : tr("Select cards in your hand.");
  }

  /** @param {Button} action */
  actionButton({ id, label, cards }) {
    const key = () => {
      if (!cards) return id;
      if (!this.selected.length) return undefined;
      const listed = [id, ...this.selected].join(" ");
      return listed in this.choice.notices ? listed : `${id} #${this.selected.length}`;
    };
    const node = this.submitButton(label, cards ? "primary" : "", key);
    node.dataset.action = id;
    return node;
  }

  /**
   * While there is nothing to submit the button looks idle, and a press says why.
   * @param {string} label
   * @param {ButtonLook} look
   * @param {() => string | undefined} currentKey The answer's key among the choice's notices.
   */
  submitButton(label, look, currentKey) {
    const [id, words] = this.options
      ? ["no-answer-chosen", tr("Choose an answer first.")]
      : ["no-cards-chosen", tr("Select a card on the table first.")];
    const onPress = () => {
      const key = currentKey();
      if (key) this.submit(key);
      else this.remind(id, words);
    };
    const node = button(look, onPress, label);
    node.classList.toggle("pg-idle", !currentKey());
    return node;
  }

  /**
   * Say what the reader has still to do.
   * @param {string} id
   * @param {string} words
   */
  remind(id, words) {
    fill(this.hint, h("b", { "data-notice": id }, words));
    this.reveal();
  }

  /** @param {string} key */
  submit(key) {
    const notice = this.choice.notices[key];
    if (this.notice || this.onAnswer(notice)) return;
    this.notice = notice;
    fill(this.noticeArea, drawNotice(notice, this.renderer));
    this.drawActions();
    this.drawTable(notice.scene ? {} : { flows: [] });
    this.markOption(notice.tone);
    this.reveal();
  }

  /** @param {Tone} tone */
  markOption(tone) {
    this.checkedRadio?.parentElement?.setAttribute("data-tone", tone);
    if (tone !== "right") return;
    if (this.radios.some(hasFocus))
      focusWithoutScroll(this.actions.querySelector("button") ?? this.prompt);
    for (const radio of this.radios) radio.disabled = true;
  }

  /** The reader has changed their answer, so the last notice no longer applies. */
  clearNotice() {
    const hadNotice = this.notice !== null;
    this.notice = null;
    fill(this.noticeArea);
    this.drawActions();
    if (hadNotice) this.drawTable({ flows: [] });
    this.reveal();
  }

  retry() {
    this.selected = [];
    for (const radio of this.radios) radio.checked = false;
    focusWithoutScroll(this.prompt);
    this.clearNotice();
  }
}
