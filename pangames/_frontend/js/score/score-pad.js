// The score pad: its form, and then the score. It draws what is stored, so every tab agrees.
import { LANGUAGE, tr } from "../language.js";
import { Confirmation } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { ScreenSwitcher } from "../ui/screens.js";
import { WAIT_MS } from "../ui/stray-taps.js";
import { Board } from "./board.js";
import { PadSetup } from "./setup.js";
import { standing } from "./standing.js";
import { padStore } from "./store.js";
import { drawTally } from "./tally.js";
import { keepScreenAwake } from "./wake-lock.js";
/** @import { PadGame, ScorePadData } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { PadMatch } from "./store.js" */

const CLEAR = {
  question: tr("Clear the score and the evening’s tally? This cannot be undone."),
  yes: tr("Clear them"),
  no: tr("Keep them"),
};

/**
 * Take back the last deal, or else the start of the last match.
 * @param {PadMatch[]} matches
 */
function undone(matches) {
  const last = matches[matches.length - 1];
  const earlier = matches.slice(0, -1);
  return last.deals.length ? [...earlier, { ...last, deals: last.deals.slice(0, -1) }] : earlier;
}

class ScorePad {
  /** @type {PadMatch[]} */
  matches = [];
  /** @type {Board | null} */
  board = null;
  tally = h("div");
  justTapped = false;

  /**
   * @param {HTMLElement} el
   * @param {PadGame[]} games
   * @param {Host} host
   */
  constructor(el, games, host) {
    const { signal } = host;
    const screen = h("div");
    this.games = games;
    this.root = host.root;
    this.screens = new ScreenSwitcher(host, screen);
    this.store = padStore((match) => this.isOtherEditions(match) || this.canScore(match));
    fill(el, screen, this.store.warning(signal));
    if (!this.store.read()) this.showSetup();
    this.store.watch(() => this.follow(), signal);
    // A page that Back brings out of the browser's cache has heard of no change.
    window.addEventListener("pageshow", () => this.follow(), { signal });
  }

  /** @param {PadMatch} match */
  gameOf(match) {
    return /** @type {PadGame} */ (this.games.find(({ game }) => game === match.game));
  }

  /** @param {PadMatch} match */
  canScore(match) {
    return Boolean(this.gameOf(match)?.tables[match.names.length]?.ends_at[match.length]);
  }

  /**
   * A match of a game that this edition lacks is kept as it is, and never shown.
   * @param {PadMatch} match
   */
  isOtherEditions(match) {
    return LANGUAGE.pages !== null && !this.gameOf(match);
  }

  /** @param {PadMatch[]} matches */
  hasScoreToShow(matches) {
    const last = matches.at(-1);
    return last !== undefined && !this.isOtherEditions(last);
  }

  /** Catch up with what is stored. A form that was opened over a score stays open. */
  follow() {
    const before = this.matches;
    this.matches = this.store.read() ?? [];
    if (JSON.stringify(before) === JSON.stringify(this.matches)) return;
    if (!this.hasScoreToShow(this.matches)) this.showSetup();
    else if (this.board || !this.hasScoreToShow(before)) this.showScore();
  }

  showSetup() {
    const options = {
      root: this.root,
      /** @param {PadMatch} match */
      onStart: (match) => {
        this.store.update((matches) => [...(matches ?? []), match]);
        this.showScore();
      },
      onBack: () => this.showScore(),
    };
    this.board = null;
    this.screens.show(() => new PadSetup(this.games, this.matches, options));
  }

  showScore() {
    const { matches } = this;
    const match = matches[matches.length - 1];
    const [game, players] = [this.gameOf(match), match.names.length];
    const fits = this.board?.game === game && this.board.rows.length === players;
    if (!fits) this.screens.replace(({ signal }) => this.scoreScreen(game, players, signal));
    this.board?.show(match, matches.length > 1 || match.deals.length > 0);
    fill(this.tally, drawTally(this.games, matches));
    if (this.screens.hadFocus) this.screens.reveal();
  }

  /**
   * @param {PadGame} game
   * @param {number} players
   * @param {AbortSignal} signal
   */
  scoreScreen(game, players, signal) {
    this.board = new Board(game, players, {
      onResult: (seat) => this.addResult(seat),
      onUndo: () => this.change(undone),
      onRematch: () => this.rematch(),
    });
    const onClear = () => confirmation.ask(CLEAR, () => this.clear());
    const clear = button("quiet.last", onClear, tr("Clear the pad"));
    const confirmation = new Confirmation(clear);
    const change = button("quiet", () => this.showSetup(), tr("New game or players"));
    const tools = h("div.toolbar", {}, change, clear, confirmation.el);
    const el = h("div.pad", { tabindex: -1 }, this.board.el, tools, this.tally);
    el.append(keepScreenAwake(el, signal));
    el.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    return { el };
  }

  clear() {
    this.store.update((matches) => {
      const kept = matches?.filter((match) => this.isOtherEditions(match));
      return kept?.length ? kept : null;
    });
  }

  /** For a moment the board takes no tap, so that a double tap counts once. */
  pause() {
    const { board } = this;
    this.justTapped = true;
    board?.setReady(false);
    setTimeout(() => {
      this.justTapped = false;
      board?.setReady(true);
    }, WAIT_MS);
  }

  /**
   * A tap is about the score on show. If another tab has changed that, it only shows the change.
   * @param {(matches: PadMatch[]) => PadMatch[]} edit
   */
  change(edit) {
    if (this.justTapped) return;
    const shown = JSON.stringify(this.matches);
    this.store.update((stored) =>
      stored && JSON.stringify(stored) === shown ? edit(stored) : stored,
    );
    this.pause();
  }

  /** @param {number | null} seat */
  addResult(seat) {
    const last = this.matches[this.matches.length - 1];
    const scored = { ...last, deals: [...last.deals, seat], changed: Date.now() };
    this.change((matches) => [...matches.slice(0, -1), scored]);
  }

  rematch() {
    const last = this.matches[this.matches.length - 1];
    const [first, now] = [standing(this.gameOf(last), last).next, Date.now()];
    this.change((matches) => [
      ...matches,
      { ...last, first, deals: [], started: now, changed: now },
    ]);
  }
}

/**
 * @param {HTMLElement} el
 * @param {ScorePadData} data
 * @param {Host} host
 */
export function mountScorePad(el, { games }, host) {
  new ScorePad(el, games, host);
}
