// The form in which a teacher chooses what a worksheet asks.
import { chosenOption } from "../house/rules.js";
import { digits, tr } from "../language.js";
import { freshSeed } from "../practice/class-set.js";
import { askableRules } from "../practice/mastery.js";
import { button, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM, dropDown } from "../ui/fields.js";
import { MOST_QUESTIONS, SEED, firstChoices } from "./choices.js";
/** @import { HouseRuleFrame, PracticeData } from "../../frames.js" */
/** @import { Choices } from "./choices.js" */

const COUNTS = Array.from({ length: MOST_QUESTIONS }, (_, i) => `${i + 1}`);

/**
 * @param {string} label
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 * @param {(value: string) => string} [labelOf]
 */
function menu(label, values, chosen, onChange, labelOf) {
  const select = dropDown(label, values, chosen, onChange, labelOf);
  return h("label.sheet-field", {}, h("span", {}, label), select);
}

export class WorksheetForm {
  el = h("div.sheet-form");
  house = h("div.sheet-fields");
  rules = h("div.sheet-rules");
  seedBox = h("input", { type: "text", inputmode: "numeric", ...VERBATIM });
  seedFault = h("p.sheet-fault", { role: "status" });

  /**
   * @param {PracticeData[]} games
   * @param {() => void} onChange
   */
  constructor(games, onChange) {
    this.games = games;
    this.onChange = onChange;
    this.choices = firstChoices(games[0]);
    this.seedBox.addEventListener("change", () => this.readSeed());
    this.show(this.choices);
  }

  /** @param {Partial<Choices>} changes */
  change(changes) {
    this.choices = { ...this.choices, ...changes };
    this.onChange();
  }

  /** @param {Choices} choices */
  show(choices) {
    this.choices = choices;
    const names = this.games.map(({ name }) => name);
    const onCount = (/** @type {string} */ count) => this.change({ count: Number(count) });
    const fields = [
      menu(tr("Game"), names, choices.game.name, (name) => this.chooseGame(names.indexOf(name))),
      menu(tr("Questions"), COUNTS, `${choices.count}`, onCount, digits),
      h("label.sheet-field", {}, h("span", {}, tr("Sheet number")), this.seedBox),
      button("", () => this.chooseSeed(freshSeed()), icon("again"), tr("Shuffle")),
    ];
    const rules = [
      h("legend", {}, tr("Rules to ask about")),
      this.rules,
      button("quiet", () => this.tickOnly(null), tr("Tick all")),
      button("quiet", () => this.tickOnly([]), tr("Tick none")),
    ];
    fill(
      this.el,
      h("div.sheet-fields.sheet-basics", {}, fields),
      this.seedFault,
      h("fieldset", {}, rules),
      this.house,
    );
    this.drawSeed(choices.seed);
    this.drawGame();
  }

  /** @param {number} index */
  chooseGame(index) {
    const { game, house, rules } = firstChoices(this.games[index]);
    this.change({ game, house, rules });
    this.drawGame();
  }

  /** @param {number} seed */
  chooseSeed(seed) {
    this.drawSeed(seed);
    this.change({ seed });
  }

  readSeed() {
    const typed = this.seedBox.value.trim();
    if (SEED.test(typed)) return this.chooseSeed(Number(typed));
    this.drawSeed(this.choices.seed);
    fill(
      this.seedFault,
      tr("A sheet number is 1 to 15 digits, so it has been put back as it was."),
    );
  }

  /** @param {number} seed */
  drawSeed(seed) {
    this.seedBox.value = `${seed}`;
    fill(this.seedFault);
  }

  /** @param {Choices["rules"]} rules */
  tickOnly(rules) {
    this.change({ rules });
    this.drawRules();
  }

  drawGame() {
    const menus = this.choices.game.house.map((rule) => this.drawHouseRule(rule));
    fill(this.house, menus);
    this.drawRules();
  }

  /** @param {HouseRuleFrame} rule */
  drawHouseRule(rule) {
    const labels = rule.options.map(({ label }) => label);
    return menu(rule.question, labels, chosenOption(rule, this.choices.house).label, (label) => {
      const { value } = rule.options[labels.indexOf(label)];
      this.change({ house: { ...this.choices.house, [rule.key]: value } });
      this.drawRules();
    });
  }

  drawRules() {
    const { game, house, rules } = this.choices;
    const askable = askableRules(game, house);
    const onchange = () => {
      const ticked = askable.filter((_, i) => boxes[i].checked);
      this.change({ rules: ticked.length === askable.length ? null : ticked });
    };
    const boxes = askable.map((rule) =>
      h("input", { type: "checkbox", checked: !rules || rules.includes(rule), onchange }),
    );
    const labels = askable.map((rule, i) =>
      h("label", {}, boxes[i], h("span.sheet-box", {}, icon("right")), game.rules[rule].title),
    );
    fill(this.rules, labels);
  }
}
