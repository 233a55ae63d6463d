// What a position has besides its cards: whose turn it is, a suit, the players and the house rules.
import { SUITS } from "../cards/names.js";
import { chosenOption, describeHouseChoice } from "../house/rules.js";
import { tr } from "../language.js";
import { drawSuit } from "../referee/picture.js";
import { button, disclose, icon, setAvailable } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { dropDown, segmented } from "../ui/fields.js";
/** @import { ArrangementData, EditorReply, GameData, HouseRuleFrame } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {string} label
 * @param {Child} keys
 */
function keyRow(label, keys) {
  const caption = h("p", { "aria-hidden": "true" }, label);
  return h("div.key-row", { role: "group", "aria-label": label }, caption, keys);
}

export class EditorSettings {
  /** @type {HTMLButtonElement[]} */
  turnKeys = [];
  /** @type {HTMLInputElement[]} */
  nameBoxes = [];
  turns = h("div.keys.turns");
  names = h("div.typed");
  houseLine = h("p.detail");

  /**
   * @param {GameData} game
   * @param {EditorReply} first
   * @param {() => ArrangementData} current
   * @param {(change: Partial<ArrangementData>, typed?: boolean) => void} onChange
   */
  constructor(game, { seats, suit }, current, onChange) {
    this.game = game;
    this.seats = seats;
    this.current = current;
    this.onChange = onChange;
    this.suitKeys = SUITS.map((one) => button("key", () => onChange({ suit: one }), drawSuit(one)));
    const suits = suit && keyRow(suit.label, h("div.keys", {}, this.suitKeys));
    this.el = h("div.editor-choices", {}, keyRow(tr("Whose turn?"), this.turns), suits);
    this.players = segmented(tr("Players"), seats, undefined, (count) => this.setPlayers(count));
    this.menus = game.house.map((rule) => this.drawMenu(rule));
    const menus = game.house.map(({ question }, i) => h("label", {}, question, this.menus[i]));
    this.panel = h(
      "div.setup.editor-more",
      {},
      seats.length > 1 && this.players,
      this.names,
      menus.length && h("div.menus", {}, menus),
    );
    const [alone, withRules] =
      seats.length > 1
        ? [tr("Players"), tr("Players and rules")]
        : [tr("Names"), tr("Names and rules")];
    const title = menus.length ? withRules : alone;
    this.opener = h("button.button.quiet", { type: "button" }, icon("options"), title);
    disclose(this.opener, this.panel);
  }

  /** @param {HouseRuleFrame} rule */
  drawMenu({ key, question, options }) {
    const labels = options.map(({ label }) => label);
    return dropDown(question, labels, labels[0], (label) => {
      const { value } = options[labels.indexOf(label)];
      this.onChange({ house_rules: { ...this.current().house_rules, [key]: value } });
    });
  }

  /** @param {number} length */
  setPlayers(length) {
    const { names } = this.current();
    this.onChange({ names: Array.from({ length }, (_, seat) => names[seat] ?? "") });
  }

  /** @param {number} length */
  drawSeats(length) {
    this.turnKeys = Array.from({ length }, (_, turn) =>
      button("key", () => this.onChange({ turn })),
    );
    this.nameBoxes = Array.from({ length }, (_, seat) => {
      const box = h("input", { type: "text", placeholder: tr("Name"), autocomplete: "off" });
      box.addEventListener("input", () => {
        const names = this.current().names.map((name, i) => (i === seat ? box.value : name));
        this.onChange({ names }, true);
      });
      return box;
    });
    fill(this.turns, this.turnKeys);
    fill(
      this.names,
      this.nameBoxes.map((box, seat) => h("label", {}, tr("Player {n}", { n: seat + 1 }), box)),
    );
  }

  /**
   * @param {ArrangementData} laid
   * @param {EditorReply} reply The latest, which may be about an earlier arrangement.
   */
  draw(laid, { places, suit }) {
    const hands = places.filter(({ seat }) => seat !== null);
    if (hands.length !== this.turnKeys.length) this.drawSeats(hands.length);
    hands.forEach(({ label }, seat) => {
      fill(this.turnKeys[seat], h("bdi.name", { translate: "no" }, label));
      this.turnKeys[seat].setAttribute("aria-pressed", String(seat === laid.turn));
      const name = laid.names[seat] ?? "";
      if (this.nameBoxes[seat].value !== name) this.nameBoxes[seat].value = name;
    });
    this.suitKeys.forEach((key, i) => {
      key.setAttribute("aria-pressed", String(SUITS[i] === laid.suit));
      setAvailable(key, !suit?.fixed || SUITS[i] === laid.suit);
    });
    this.players
      .querySelectorAll("input")
      .forEach((radio, i) => (radio.checked = this.seats[i] === laid.names.length));
    const { house } = this.game;
    house.forEach((rule, i) => (this.menus[i].value = chosenOption(rule, laid.house_rules).label));
    if (house.length)
      setText(
        this.houseLine,
        tr("House rules: {rules}.", { rules: describeHouseChoice(house, laid.house_rules) }),
      );
  }
}
