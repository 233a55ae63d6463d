// Which of the selected cards ends on top, where the game lets the player choose.
import { tr } from "../language.js";
import { fill, h, uniqueId } from "../ui/dom.js";
/** @import { TopChoice } from "../../frames.js" */
/** @import { TextRenderer } from "../ui/text.js" */

export class TopChoiceView {
  /** @type {TopChoice | undefined} */
  choice;
  name = uniqueId();
  options = h("div.top-options");
  effect = h("p.top-effect", { role: "status" });
  el = h(
    "div.top-choice",
    { role: "radiogroup", "aria-labelledby": this.name, hidden: true },
    h("span.top-label", { id: this.name }, tr("On top")),
    this.options,
    this.effect,
  );

  /**
   * @param {TextRenderer} renderer
   * @param {(card: string) => void} onChoose
   */
  constructor(renderer, onChoose) {
    this.renderer = renderer;
    this.onChoose = onChoose;
  }

  /**
   * The options are drawn only when the choice changes, so they keep the focus.
   * @param {TopChoice | undefined} choice
   * @param {string | undefined} top
   */
  show(choice, top) {
    this.el.hidden = !choice;
    const cards = Object.keys(choice?.tops ?? {});
    if (choice !== this.choice) fill(this.options, ...cards.map((card) => this.option(card)));
    this.choice = choice;
    for (const radio of this.options.querySelectorAll("input")) radio.checked = radio.value === top;
    fill(this.effect, choice && top && this.renderer.render(choice.tops[top]));
  }

  /** @param {string} card */
  option(card) {
    const radio = h("input", { type: "radio", name: this.name, value: card });
    radio.addEventListener("change", () => this.onChoose(card));
    return h("label.top-option", {}, radio, this.renderer.render([{ card }]));
  }
}
