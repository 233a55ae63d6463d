// One match on the score pad. Its buttons stay in place, and keep the focus, as the score changes.
import { digits, tr } from "../language.js";
import { shownName, translatedName } from "../play/names.js";
import { button, icon, setAvailable, setReady } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { drawName } from "../ui/text.js";
import { areJoined } from "./letters.js";
import { standing } from "./standing.js";
/** @import { PadGame } from "../../frames.js" */
/** @import { PadMatch } from "./store.js" */

/**
 * Beside a score on a phone, 8 characters fit at full size and 11 in smaller type.
 * @param {string} name
 */
function lengthClass({ length }) {
  if (length <= 8) return "short";
  return length <= 11 ? "medium" : "long";
}

/**
 * @param {string} template
 * @param {{ name?: string, word?: string, number?: number }} values For the gaps in it.
 */
function sentence(template, { name = "", word = "", number }) {
  /** @type {Record<string, Node | string>} */
  const gaps = {
    "{name}": drawName(shownName(name)),
    "{word}": drawName(word),
    "{number}": digits(number ?? ""),
  };
  return template.split(/(\{\w+\})/).map((part) => gaps[part] ?? part);
}

/**
 * A card for each letter. Points, and letters that join up, share one card, with a dot for each.
 * @param {string[]} letters
 * @param {number} points
 * @param {number} target
 */
function drawScore(letters, points, target) {
  const earned = Array.from({ length: target }, (_, i) => i < points);
  const text = letters.length ? letters.slice(0, points).join("") : digits(points);
  const cards =
    letters.length && !areJoined(letters)
      ? earned.map((has, i) => h("span.pad-card", {}, has && letters[i]))
      : [
          h(letters.length ? "span.pad-card.pad-wide" : "span.pad-card.pad-points", {}, text),
          h(
            "span.pad-dots",
            {},
            earned.map((has) => h("span", { "data-earned": has })),
          ),
        ];
  return [
    h("span.pad-cards", { dir: "auto", translate: "no", "aria-hidden": "true" }, cards),
    h("span.unseen", {}, " ", tr("{done} of {total}", { done: points, total: target })),
  ];
}

export class Board {
  count = h("p.pad-count");
  headline = h("p.pad-headline");
  prompt = h("p.pad-prompt");
  last = h("p.pad-last");
  /** @type {number[]} */
  shownScore = [];

  /**
   * @param {PadGame} game
   * @param {number} players
   * @param {object} actions
   * @param {(seat: number | null) => void} actions.onResult
   * @param {() => void} actions.onUndo
   * @param {() => void} actions.onRematch
   */
  constructor(game, players, { onResult, onUndo, onRematch }) {
    this.game = game;
    this.rows = Array.from({ length: players }, (_, seat) =>
      button("pad-player", () => onResult(seat)),
    );
    this.tie = button("pad-tie", () => onResult(null), game.words.tie);
    this.rematch = button("pad-rematch", onRematch, icon("again"), tr("Rematch"));
    this.undo = button("pad-undo", onUndo, icon("undo"), tr("Undo"));
    this.el = h(
      "div.pad-board",
      {
        role: "group",
        "aria-label": tr("The score of {game}", { game: game.name }),
        "data-players": players,
      },
      h("div.pad-status", { role: "status" }, this.count, this.last, this.headline),
      this.prompt,
      this.rows,
      h("div.pad-actions", {}, this.undo, this.tie, this.rematch),
    );
  }

  /**
   * @param {PadMatch} match
   * @param {boolean} canUndo
   */
  show(match, canUndo) {
    const { words } = this.game;
    const { names, letters, deals } = match;
    const { score, target, next, ender } = standing(this.game, match);
    const over = ender !== null;
    const tapped = deals.at(-1) ?? null;
    const told = tapped === null ? words.tied : words.scored;
    fill(this.count, over ? tr("Game over") : tr("Deal {number}", { number: deals.length + 1 }));
    const last = deals.length
      ? sentence(told, { name: names[tapped ?? 0], number: deals.length })
      : sentence(words.goal, { word: letters.join(""), number: target });
    fill(this.last, last);
    fill(this.headline, sentence(over ? words.over : words.next, { name: names[ender ?? next] }));
    fill(this.prompt, over ? tr("Will you play again?") : words.ask);
    for (const [seat, row] of this.rows.entries()) {
      const badge = !over && seat === next && h("span.pad-badge", {}, words.badge);
      const shown = translatedName(names[seat]);
      const name = h("span.pad-name", {}, drawName(shown), " ", badge);
      name.dataset.length = lengthClass(shown);
      fill(row, name, drawScore(letters, score[seat], target));
      row.toggleAttribute("data-gained", score[seat] > this.shownScore[seat]);
      row.toggleAttribute("data-ender", seat === ender);
      setAvailable(row, !over);
    }
    this.shownScore = score;
    const [leaving, coming] = over ? [this.tie, this.rematch] : [this.rematch, this.tie];
    coming.hidden = false;
    if (hasFocus(leaving)) focusWithoutScroll(coming);
    leaving.hidden = true;
    setAvailable(this.undo, canUndo);
  }

  /** @param {boolean} ready */
  setReady(ready) {
    for (const node of [...this.rows, this.tie, this.rematch, this.undo]) setReady(node, ready);
  }
}
