// A `Choice`: the reader picks an option or some cards, and is given the engine's verdict.
import { button, icon } from "./controls.js";
import { bringIntoView, fill, focusQuietly, h, hasFocus } from "./dom.js";

const TONE_WORDS = { right: "Right.", fine: "That is allowed.", wrong: "Not quite." };

export function drawVerdict(verdict, writer) {
  const mark = h(
    "span.mark",
    { role: "img", "aria-label": TONE_WORDS[verdict.tone] },
    icon(verdict.tone),
  );
  const words = [writer.paragraph("p", verdict.say), writer.citations(verdict.rules, verdict.say)];
  return h("div.verdict", { "data-tone": verdict.tone }, mark, words);
}

/** Every way that the table may look during `choice`, for `Table.reserve`. */
export function viewsOfChoice(choice, scene) {
  const scenes = new Set(Object.values(choice.notices).map((verdict) => verdict.scene));
  const after = [...scenes].filter(Boolean).map((shown) => ({ scene: shown }));
  return [{ scene: choice.scene ?? scene, selectable: choice.cards }, ...after];
}

export class ChoiceView {
  /**
   * `show(scene, options)` draws on the table, as `Table.show` does, and `scene` is what to draw
   * if the choice has none. `onVerdict(verdict)` hears each answer, and returns true if it has
   * moved on, so that there is nothing to show. `onward(verdict)` gives any buttons to follow it.
   * `lead` goes before the prompt.
   */
  constructor(choice, { scene, show, writer, onVerdict, onward, lead }) {
    Object.assign(this, { choice, show, writer, onVerdict, onward });
    this.scene = choice.scene ?? scene;
    this.selected = [];
    this.verdict = null;
    this.prompt = h("div.prompt", { tabindex: -1 }, lead, writer.paragraph("p", choice.prompt));
    this.options = choice.options.length ? this.drawOptions() : null;
    this.result = h("div", { "aria-live": "polite", "aria-atomic": "true" });
    this.actions = h("div.actions");
    this.hint = h("p.hint", { role: "status" });
    this.foot = h("div.outcome", {}, this.result, this.actions, this.hint);
    this.el = h("div.choice", {}, this.prompt, this.options, this.foot);
    this.drawActions();
  }

  drawOptions() {
    const name = `pg-${Math.random().toString(36).slice(2)}`;
    const rows = this.choice.options.map(({ id, label }) => {
      const onchange = () => this.reconsider();
      const onkeydown = (event) => event.key === "Enter" && radio.checked && this.submit(id);
      const radio = h("input", { type: "radio", name, value: id, onchange, onkeydown });
      return h("label.option", {}, radio, h("span", {}, this.writer.words(label)));
    });
    this.prompt.id = name;
    return h("div.options", { role: "radiogroup", "aria-labelledby": name }, rows);
  }

  get radio() {
    return this.options?.querySelector(":checked");
  }

  drawTable(more = {}) {
    const { verdict, choice } = this;
    const scene = verdict?.scene ?? this.scene;
    const settled = verdict?.scene || verdict?.tone === "right";
    const onSelect = (cards) => {
      this.selected = cards;
      this.reconsider();
    };
    const selection = {
      selectable: choice.cards,
      selected: this.selected,
      single: choice.single,
      onSelect,
    };
    const marked = {
      ...scene,
      faulty: verdict?.faulty ?? scene.faulty,
      lit: settled && !verdict.scene && this.selected.length ? this.selected : scene.lit,
    };
    this.show(marked, { ...(settled ? {} : selection), ...more });
  }

  drawActions() {
    const { verdict, choice } = this;
    const focused = hasFocus(this.actions);
    fill(this.hint);
    if (verdict) {
      const look = verdict.tone === "wrong" ? "primary" : "";
      const again =
        verdict.tone !== "right" && button(look, () => this.retry(), icon("again"), "Try again");
      fill(this.actions, again, this.onward?.(verdict));
    } else if (this.options) {
      fill(
        this.actions,
        this.submitter("Check", "primary", () => this.radio?.value, "Choose an answer first."),
      );
    } else {
      fill(
        this.actions,
        choice.buttons.map((action) => this.cardButton(action)),
      );
      if (choice.cards.length) this.hint.append(this.selectionHint());
    }
    if (focused && this.actions.firstChild) focusQuietly(this.actions.firstChild);
  }

  selectionHint() {
    if (this.selected.length) return `${this.selected.length} selected`;
    return this.choice.single ? "Select a card on the table." : "Select cards on the table.";
  }

  cardButton({ id, label, cards }) {
    const key = () => (cards ? this.selected.length && [id, ...this.selected].join(" ") : id);
    const node = this.submitter(
      label,
      cards ? "primary" : "",
      key,
      "Select a card on the table first.",
    );
    node.dataset.action = id;
    return node;
  }

  /** A button that submits `key()`. While there is none it looks idle, and a press says why. */
  submitter(label, look, key, missing) {
    const node = button(
      look,
      () => (key() ? this.submit(key()) : fill(this.hint, h("b", {}, missing))),
      label,
    );
    node.classList.toggle("pg-idle", !key());
    return node;
  }

  submit(key) {
    const verdict = this.choice.notices[key];
    if (this.verdict || this.onVerdict(verdict)) return;
    this.verdict = verdict;
    fill(this.result, drawVerdict(verdict, this.writer));
    this.drawActions();
    this.drawTable(verdict.scene ? {} : { flows: [] });
    if (this.options) this.markOption(verdict.tone);
    bringIntoView(this.foot);
  }

  markOption(tone) {
    this.radio.parentNode.dataset.tone = tone;
    if (tone !== "right") return;
    if (hasFocus(this.options)) focusQuietly(this.actions.firstChild ?? this.prompt);
    for (const radio of this.options.querySelectorAll("input")) radio.disabled = true;
  }

  /** The reader has changed their answer, so the last verdict no longer applies. */
  reconsider() {
    const judged = this.verdict;
    this.verdict = null;
    fill(this.result);
    this.drawActions();
    if (judged) this.drawTable({ flows: [] });
  }

  retry() {
    this.selected = [];
    if (this.radio) this.radio.checked = false;
    focusQuietly(this.prompt);
    this.reconsider();
  }
}
