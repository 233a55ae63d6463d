// The score pad's form: the game, who plays it, and what they play to.
import { tr, trPlural } from "../language.js";
import { drawCover } from "../play/cover.js";
import { translatedName } from "../play/names.js";
import { lengthField, playersField, wordField } from "../play/setup.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { linkToEnglish } from "../ui/english-link.js";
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
  const { game, names = [] } = matches.at(-1) ?? {};
  return {
    game: (games.find((each) => each.game === game) ?? games[0]).game,
    players: names.length,
    names: names.map((name, seat) => (name === unnamed(seat) ? "" : name)),
    first: BY_CHANCE,
    byGame: Object.fromEntries(byGame),
  };
}

/**
 * As it is stored, which is in English in every edition.
 * @param {number} seat
 */
function unnamed(seat) {
  return `Player ${seat + 1}`; // eslint-disable-line pangames/messages
}

/** @param {string | null} root */
function drawOtherGameNote(root) {
  const words = tr("The last score on this pad is of a game that the book has only in English.");
  const link = linkToEnglish(root, tr("See that score in English"));
  return h("div.detail", { "data-notice": "only-in-english" }, h("p", {}, words), link);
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
    const gameField = segmented(tr("Game"), names, this.game.name, (name) => {
      this.choices.game = games[names.indexOf(name)].game;
      this.drawFields();
    });
    gameField.classList.add("pg-pad-games");
    const form = formWithButton(
      { "aria-label": tr("A new score") },
      [games.length > 1 && gameField, this.fields, this.refusal],
      button("primary", () => this.start(), tr("Start")),
    );
    const back = () => {
      this.draft.clear();
      onBack();
    };
    const last = matches.at(-1);
    if (games.some(({ game }) => game === last?.game))
      form.append(button("", back, tr("Back to the score")));
    else if (last) form.append(drawOtherGameNote(root));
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
        placeholder: translatedName(unnamed(seat)),
        maxlength: 20,
        dir: "auto",
        autocomplete: "off",
        autocapitalize: "words",
        enterkeyhint: "next",
        "aria-label": tr("Name of player {number}", { number: seat + 1 }),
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
    const legend = names.length > 2 ? tr("Names, clockwise round the table") : tr("Names");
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
      (first) => (first === BY_CHANCE ? tr("Pick for us") : translatedName(names[Number(first)])),
    );
    fill(this.firstField, h("span", {}, label), menu);
  }

  start() {
    const { game, names, choices } = this;
    const { length, word } = choices.byGame[game.game];
    const keys = names.map(nameKey);
    const twice = names.find((_, seat) => keys.indexOf(keys[seat]) < seat);
    if (twice)
      return this.refuse(
        "same-name",
        tr("Two players are called “{name}”. Change one of them.", { name: translatedName(twice) }),
      );
    const letters = game.word ? lettersOf(word.trim() || game.word) : [];
    if (!letters) return this.refuse("not-letters", tr("The word must be made of letters alone."));
    const wanted = game.word?.length ?? 0;
    if (letters.length !== wanted) {
      const words = trPlural(
        [
          "The word must have {n} letter, and “{word}” has {count}.",
          "The word must have {n} letters, and “{word}” has {count}.",
        ],
        wanted,
        { word, count: letters.length },
      );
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
