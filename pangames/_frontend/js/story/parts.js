// Getting about a long deal, which is narrated a part at a time.
import { tr } from "../language.js";
import { button, icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";
/** @import { Story } from "../../frames.js" */

export class PartControls {
  /**
   * Put `label` above the stepper and `next` after its `choiceArea`, and call `setStep` at each step.
   * @param {{ story: Story, parts: string[], part: number }} shown
   * @param {(part: number, fromMenu: boolean) => void} onChoose
   */
  constructor({ story, parts, part }, onChoose) {
    const options = parts.map((name, i) => h("option", { selected: i === part }, name));
    this.menu = h("select", {}, options);
    this.menu.addEventListener("change", () => onChoose(this.menu.selectedIndex, true));
    this.label = parts.length > 1 && h("label", {}, tr("Part"), this.menu);
    const onNext = () => onChoose(part + 1, false);
    this.next = h("div.next-part", {}, button("primary", onNext, parts[part + 1], icon("next")));
    this.nextFrom = parts[part + 1] ? story.steps.length - 1 : Infinity;
  }

  /** @param {number} index */
  setStep(index) {
    this.next.hidden = index < this.nextFrom;
  }
}
