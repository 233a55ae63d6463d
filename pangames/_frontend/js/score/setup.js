// The score pad's form: the game, who plays it, and what they play to.
import { drawCover } from "../play/cover.js";
import { lengthField, playersField, wordField } from "../play/setup.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { dropDown, formWithButton, segmented } from "../ui/fields.js";
import { FormDraft } from "../ui/form-draft.js";
import { drawRefusal } from "../ui/notice.js";
import { lettersOf } from "./letters.js";
import { nameKey } from "./standing.js";
import { areStrings } from "./store.js";
/** @import { PadGame } from "../../frames.js" */
/** @import { PadMatch } from "./store.js" */

const BY_CHANCE = "chance";

/**
 * What the form holds. It keeps what the game on show has no use for, in case the reader goes back.
 * @typedef {object} Choices
 * @property {string} game
 * @property {number} players
 * @property {string[]} names
 * @property {string} first A seat, or `BY_CHANCE`.
 * @property {Record<string, { game: string, length: number, word: string }>} byGame
 */

/**
 * @param {PadGame[]} games
 * @param {PadMatch[]} matches
 * @returns {Choices}
 */
function lastChoices(games, matches) {
  const byGame = games.map(({ game, lengths, word }) => {
    const last = matches.findLast((match) => match.game === game);
    const length = last?.length ?? lengths[0];
    return [game, { game, length, word: last?.letters.join("") ?? word ?? "" }];
  });
  const { game = games[0].game, names = [] } = matches.at(-1) ?? {};
  return {
    game,
    players: names.length,
    names: names.map((name, seat) => (name === unnamed(seat) ? "" : name)),
    first: BY_CHANCE,
    byGame: Object.fromEntries(byGame),
  };
}

/** @param {number} seat */
function unnamed(seat) {
  return `Player ${seat + 1}`;
}

export class PadSetup {
  cover = h("div");
  fields = h("div.seat-rows");
  nameRows = h("div.seat-rows");
  firstField = h("label.field");
  refusal = h("div", { role: "alert" });

  /**
   * @param {PadGame[]} games
   * @param {PadMatch[]} matches Those on the pad already.
   * @param {object} options
   * @param {string | null} options.root
   * @param {(match: PadMatch) => void} options.onStart
   * @param {() => void} options.onBack
   */
  constructor(games, matches, { root, onStart, onBack }) {
    this.games = games;
    this.onStart = onStart;
    /** @type {FormDraft<Choices>} */
    this.draft = new FormDraft("score-pad", root, (data) => this.canShow(data));
    this.choices = this.draft.read() ?? lastChoices(games, matches);
    const names = games.map(({ name }) => name);
    const gameField = segmented("Game", names, this.game.name, (name) => {
      this.choices.game = games[names.indexOf(name)].game;
      this.drawFields();
    });
    gameField.classList.add("pg-pad-games");
    const form = formWithButton(
      { "aria-label": "A new score" },
      [gameField, this.fields, this.refusal],
      button("primary", () => this.start(), "Start"),
    );
    const back = () => {
      this.draft.clear();
      onBack();
    };
    if (matches.length) form.append(button("", back, "Back to the score"));
    form.addEventListener("input", () => fill(this.refusal));
    this.draft.follow(form, () => this.choices);
    this.drawFields();
    this.el = h("div.pad-setup", { tabindex: -1 }, this.cover, form);
  }

  /** @param {Choices} choices */
  canShow({ game, names, first, byGame }) {
    return (
      this.games.some((each) => each.game === game) &&
      areStrings([...names, first]) &&
      this.games.every((each) => each.lengths.includes(byGame[each.game].length))
    );
  }

  get game() {
    return this.games.find(({ game }) => game === this.choices.game) ?? this.games[0];
  }

  get names() {
    const { seats } = this.game;
    const { players, names } = this.choices;
    const length = seats.includes(players) ? players : seats[0];
    return Array.from({ length }, (_, seat) => names[seat]?.trim() || unnamed(seat));
  }

  drawFields() {
    const { game, choices } = this;
    const players = playersField(game, this.names.length, (count) => {
      choices.players = count;
      this.drawNames();
    });
    const match = choices.byGame[game.game];
    const word = wordField(game, match);
    word?.querySelector("input")?.setAttribute("dir", "auto");
    fill(this.cover, drawCover(game.cover));
    fill(this.fields, players, this.nameRows, this.firstField, lengthField(game, match), word);
    this.drawNames();
  }

  drawNames() {
    const { choices, names } = this;
    const boxes = names.map((_, seat) => {
      choices.names[seat] ??= "";
      const box = h("input", {
        type: "text",
        value: choices.names[seat],
        placeholder: unnamed(seat),
        maxlength: 20,
        dir: "auto",
        autocomplete: "off",
        autocapitalize: "words",
        enterkeyhint: "next",
        "aria-label": `Name of player ${seat + 1}`,
      });
      box.addEventListener("input", () => {
        choices.names[seat] = box.value;
        this.drawFirst();
      });
      box.addEventListener("keydown", (event) => {
        if (event.key !== "Enter") return;
        // It goes on to the next field, and does not start with half of the names.
        event.stopPropagation();
        (boxes[seat + 1] ?? this.firstField.querySelector("select")).focus();
      });
      return box;
    });
    const legend = names.length > 2 ? "Names, clockwise round the table" : "Names";
    fill(this.nameRows, h("span", {}, legend), h("div.pad-names", {}, boxes));
    this.drawFirst();
  }

  drawFirst() {
    const { choices, names } = this;
    const label = this.game.words.first;
    if (!Object.hasOwn(names, choices.first)) choices.first = BY_CHANCE;
    const menu = dropDown(
      label,
      [BY_CHANCE, ...Object.keys(names)],
      choices.first,
      (first) => (choices.first = first),
      (first) => (first === BY_CHANCE ? "Pick for us" : names[Number(first)]),
    );
    fill(this.firstField, h("span", {}, label), menu);
  }

  start() {
    const { game, names, choices } = this;
    const { length, word } = choices.byGame[game.game];
    const keys = names.map(nameKey);
    const twice = names.find((_, seat) => keys.indexOf(keys[seat]) < seat);
    if (twice)
      return this.refuse("same-name", `Two players are called “${twice}”. Change one of them.`);
    const letters = game.word ? lettersOf(word.trim() || game.word) : [];
    if (!letters) return this.refuse("not-letters", "The word must be made of letters alone.");
    const wanted = game.word?.length ?? 0;
    if (letters.length !== wanted) {
      const words = `The word must have ${wanted} letters, and “${word}” has ${letters.length}.`;
      return this.refuse("word-length", words);
    }
    const first =
      choices.first === BY_CHANCE ? Math.floor(Math.random() * names.length) : +choices.first;
    const now = Date.now();
    this.draft.clear();
    this.onStart({
      game: game.game,
      names,
      letters,
      length,
      first,
      deals: [],
      started: now,
      changed: now,
    });
  }

  /**
   * @param {string} id
   * @param {string} words
   */
  refuse(id, words) {
    fill(this.refusal, drawRefusal(id, words));
  }
}
