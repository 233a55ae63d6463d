// A graded list of puzzles, fresh ones after it, and the table for the one that is chosen.
import { LANGUAGE, digits, tr } from "../language.js";
import { Loading } from "../python/loading.js";
import { boardButton } from "../story/board-button.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { hasFocus, jumpTo } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
import { TextRenderer } from "../ui/text.js";
import { FreshPuzzles, isInAnotherLanguage } from "./fresh-puzzles.js";
import { LocalMatch } from "./match.js";
import { slotFor } from "./save-slot.js";
import { GRADES, freshStore, solvedStore } from "./solved.js";
/** @import { PlayReply, PuzzlesData, Text } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { SaveSlot } from "./save-slot.js" */
/** @import { CurrentPuzzle } from "./solved.js" */

const FRESH = "fresh";
const FRESH_TITLE = tr("A fresh puzzle");
const INVITATION = tr(
  "There is always another. Press “New puzzle”, and the computer will find one.",
);

/** @typedef {number | typeof FRESH} Choice One of the book's puzzles, or the fresh one. */

class Puzzles {
  tally = h("p.detail");
  freshTally = h("p.detail");
  freshButton = button("", () => this.choose(FRESH));
  heading = h("div");
  content = h("div.puzzle");
  /** @type {Choice} */
  opened = 0;
  isSearching = false;

  /**
   * @param {HTMLElement} el
   * @param {PuzzlesData} data
   * @param {Host} host
   */
  constructor(el, { game, puzzles, rules }, host) {
    const { root, signal } = host;
    this.game = game;
    this.puzzles = puzzles;
    this.rules = rules;
    this.root = root;
    this.scope = new Scope(host);
    this.fresh = new FreshPuzzles(game);
    this.chips = puzzles.map((_, i) => button("chip", () => this.choose(i)));
    const rows = [...new Set(puzzles.map(({ grade }) => grade))].map((grade) => {
      const chips = this.chips.filter((_, i) => puzzles[i].grade === grade);
      const attributes = { role: "group", "aria-label": grade };
      return h("div.grade", attributes, h("span", {}, grade), h("div.actions", {}, chips));
    });
    const group = { role: "group", "aria-label": tr("Fresh puzzles") };
    fill(
      el,
      h("div.grades", {}, rows, this.tally),
      h("div.fresh-puzzles", group, h("span", {}, tr("Fresh")), this.freshButton, this.freshTally),
      this.content,
      solvedStore.warning(signal),
      freshStore.warning(signal),
    );
    solvedStore.watch((solved) => this.drawSolved(solved), signal);
    freshStore.watch(() => this.drawFresh(), signal);
    this.open(this.linked() ?? this.unsolvedAfter(-1));
    const follow = () => {
      const choice = this.linked();
      if (choice === null) return;
      this.open(choice);
      jumpTo(this.content, this.heading);
    };
    window.addEventListener("hashchange", follow, { signal });
  }

  /** @param {Record<string, unknown>} solved */
  drawSolved(solved) {
    this.puzzles.forEach(({ id, title }, i) => {
      const [chip, done] = [this.chips[i], Boolean(solved[id])];
      fill(chip, digits(i + 1), done && icon("right"));
      const values = { n: i + 1, title };
      const label = done
        ? tr("Puzzle {n}: {title}, solved", values)
        : tr("Puzzle {n}: {title}", values);
      chip.setAttribute("aria-label", label);
      chip.title = title;
      chip.classList.toggle("pg-solved", done);
    });
    const count = this.puzzles.filter(({ id }) => solved[id]).length;
    fill(this.tally, tr("{count} of {total} solved", { count, total: this.puzzles.length }));
  }

  drawFresh() {
    const { current, grade, solved } = this.fresh.record;
    const unfinished = current && !current.solved;
    const isOpen = this.opened === FRESH;
    setText(
      this.freshButton,
      !unfinished ? tr("New puzzle") : isOpen ? tr("Skip this one") : tr("Continue"),
    );
    setText(
      this.freshTally,
      tr("Your grade: {grade}. Solved: {solved}.", { grade: GRADES[grade - 1], solved }),
    );
  }

  /**
   * The next of the book's puzzles that is unsolved, going round; or, once all are, a fresh one.
   * @param {number} index
   * @returns {Choice}
   */
  unsolvedAfter(index) {
    const solved = solvedStore.read();
    const order = this.puzzles.map((_, i) => (index + 1 + i) % this.puzzles.length);
    return order.find((i) => !solved[this.puzzles[i].id]) ?? FRESH;
  }

  /** @returns {Choice | null} */
  linked() {
    if (location.hash === `#${FRESH}`) return FRESH;
    const index = this.puzzles.findIndex(({ id }) => location.hash === `#${id}`);
    return index < 0 ? null : index;
  }

  putInAddress() {
    const id = this.opened === FRESH ? FRESH : this.puzzles[this.opened].id;
    if (this.root !== null) history.replaceState(null, "", `#${id}`);
  }

  /** @param {Choice} choice */
  choose(choice) {
    const { current } = this.fresh.record;
    const isNew = choice === FRESH && (this.opened === FRESH || !current || current.solved);
    if (isNew) this.find();
    else this.open(choice);
    this.putInAddress();
    jumpTo(this.content, this.heading);
  }

  /** @param {Choice} choice */
  open(choice) {
    if (choice === FRESH) this.openFresh();
    else this.openBookPuzzle(choice);
  }

  /**
   * Put the last puzzle away. Returns the host for the next.
   * @param {Choice} choice
   */
  begin(choice) {
    this.opened = choice;
    this.isSearching = false;
    this.chips.forEach((chip, i) => chip.setAttribute("aria-current", String(i === choice)));
    this.drawFresh();
    return this.scope.open();
  }

  /**
   * @param {string} title
   * @param {Text} task
   * @param {HTMLElement} below
   */
  show(title, task, below) {
    const focused = hasFocus(this.content);
    const words = new TextRenderer(this.rules, this.root).paragraph("p", task);
    this.heading = h("div.words", { tabindex: -1 }, h("p.heading", {}, title), words);
    fill(this.content, this.heading, below);
    if (focused) jumpTo(this.content, this.heading);
  }

  /**
   * @param {Host} host
   * @param {object} options
   * @param {SaveSlot} options.slot
   * @param {() => void} options.onNext
   * @param {(reply: PlayReply) => void} options.onShown
   * @param {() => void} [options.onBoard] Called as the reader leaves for the board.
   */
  table(host, { slot, onNext, onShown, onBoard }) {
    const restart = () => {
      slot.write(null);
      this.open(this.opened);
    };
    const position = () => {
      onBoard?.();
      return { file: (match.presented ?? match.reply)?.position ?? "" };
    };
    const board = this.root === null ? null : boardButton(this.root, this.game, position);
    if (board) setAvailable(board, false);
    /** @type {LocalMatch} */
    const match = new LocalMatch(host, {
      slot,
      canGiveUp: false,
      tools: [button("quiet.last", restart, icon("again"), tr("Restart")), board],
      finalAction: ({ solved }) =>
        solved
          ? { id: "next-puzzle", label: tr("Next puzzle"), onPress: onNext }
          : { id: "restart", label: tr("Try again"), onPress: restart },
      onLeave: restart,
      onShown: (reply) => {
        if (board) setAvailable(board, true);
        onShown(reply);
      },
    });
    match.el.addEventListener("click", () => this.putInAddress(), { capture: true });
    return match;
  }

  /** @param {number} index */
  openBookPuzzle(index) {
    const { id, title, task, start } = this.puzzles[index];
    const host = this.begin(index);
    const slot = slotFor(`puzzle.${id}`, host);
    const match = this.table(host, {
      slot,
      onNext: () => this.choose(this.unsolvedAfter(index)),
      onShown: ({ solved }) => {
        if (!solved) return;
        solvedStore.update((data) => ({ ...data, [id]: true }));
        slot.write(null);
      },
    });
    this.show(`${digits(index + 1)}. ${title}`, task, match.el);
    match.preview({ ...start, rules: this.rules });
    if (slot.read()) match.resume();
  }

  openFresh() {
    const { current } = this.fresh.record;
    const host = this.begin(FRESH);
    if (!current) return this.show(FRESH_TITLE, [INVITATION], h("div"));
    if (isInAnotherLanguage(current)) return void this.reword(host, current);
    const { file, title, grade, task } = current;
    const slot = this.freshSlot(host);
    const match = this.table(this.fresh.watching(host, file), {
      slot,
      onNext: () => this.choose(FRESH),
      // A puzzle from another tab may have taken this one's place.
      onShown: ({ save }) => save.puzzle === file || this.openFresh(),
      onBoard: () => this.fresh.markHelped(file),
    });
    this.show(`${title} (${grade.toLocaleLowerCase(LANGUAGE.tag)})`, task, match.el);
    if (slot.read()?.puzzle === file) match.resume();
    else
      match
        .begin({ to: "play", do: "puzzle", file })
        .then((error) => error && this.showError(error.error));
  }

  /** @param {Host} host */
  freshSlot(host) {
    return slotFor(`puzzle.${this.game}.${FRESH}`, host);
  }

  /**
   * The moves that have been made in it stay.
   * @param {Host} host
   * @param {CurrentPuzzle} puzzle
   */
  async reword(host, puzzle) {
    const loading = new Loading(host.ask);
    this.show(FRESH_TITLE, [], h("div.puzzle-search", {}, loading.el));
    const file = await this.fresh.reword(puzzle, loading, host.signal);
    if (host.signal.aborted) return;
    const slot = this.freshSlot(host);
    const save = slot.read();
    if (file && save?.puzzle === puzzle.file) slot.write({ ...save, puzzle: file });
    this.openFresh();
  }

  async find() {
    if (this.isSearching) return;
    const host = this.begin(FRESH);
    this.isSearching = true;
    const loading = new Loading(host.ask);
    this.show(FRESH_TITLE, [tr("Looking for one…")], h("div.puzzle-search", {}, loading.el));
    const error = await this.fresh.find(loading, host.signal);
    if (host.signal.aborted) return;
    if (error) this.showError(error);
    else this.openFresh();
  }

  /** @param {string} words */
  showError(words) {
    this.begin(FRESH);
    this.show(FRESH_TITLE, [words], h("div"));
  }
}

/**
 * @param {HTMLElement} el
 * @param {PuzzlesData} data
 * @param {Host} host
 */
export function mountPuzzles(el, data, host) {
  new Puzzles(el, data, host);
}
