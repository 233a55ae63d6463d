// A graded list of puzzles, and the table for the one that is chosen.
import { button, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { hasFocus, jumpTo } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
import { TextRenderer } from "../ui/text.js";
import { LocalMatch } from "./match.js";
import { slotFor } from "./save-slot.js";
import { solvedStore } from "./solved.js";
/** @import { PuzzleData, PuzzlesData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

class Puzzles {
  tally = h("p.detail");
  content = h("div.puzzle");

  /**
   * @param {HTMLElement} el
   * @param {PuzzlesData} data
   * @param {Host} host
   */
  constructor(el, { puzzles, rules }, host) {
    const { root, signal } = host;
    this.puzzles = puzzles;
    this.rules = rules;
    this.root = root;
    this.scope = new Scope(host);
    this.chips = puzzles.map((_, i) => button("chip", () => this.choose(i)));
    const rows = [...new Set(puzzles.map(({ grade }) => grade))].map((grade) => {
      const chips = this.chips.filter((_, i) => puzzles[i].grade === grade);
      const attributes = { role: "group", "aria-label": grade };
      return h("div.grade", attributes, h("span", {}, grade), h("div.actions", {}, chips));
    });
    fill(el, h("div.grades", {}, rows, this.tally), this.content, solvedStore.warning(signal));
    solvedStore.watch((solved) => this.drawSolved(solved), signal);
    const linked = () => puzzles.findIndex(({ id }) => location.hash === `#${id}`);
    this.open(linked() < 0 ? this.unsolvedAfter(-1) : linked());
    window.addEventListener("hashchange", () => linked() < 0 || this.choose(linked()), { signal });
  }

  /** @param {Record<string, unknown>} solved */
  drawSolved(solved) {
    this.puzzles.forEach(({ id, title }, i) => {
      const [chip, done] = [this.chips[i], Boolean(solved[id])];
      fill(chip, String(i + 1), done && icon("right"));
      chip.setAttribute("aria-label", `Puzzle ${i + 1}: ${title}${done ? ", solved" : ""}`);
      chip.title = title;
      chip.classList.toggle("pg-solved", done);
    });
    const count = this.puzzles.filter(({ id }) => solved[id]).length;
    fill(this.tally, `${count} of ${this.puzzles.length} solved`);
  }

  /**
   * The next unsolved puzzle, going round; or simply the next, once all are solved.
   * @param {number} index
   */
  unsolvedAfter(index) {
    const solved = solvedStore.read();
    const order = this.puzzles.map((_, i) => (index + 1 + i) % this.puzzles.length);
    return order.find((i) => !solved[this.puzzles[i].id]) ?? order[0];
  }

  /** @param {PuzzleData} puzzle */
  putInAddress({ id }) {
    if (this.root !== null) history.replaceState(null, "", `#${id}`);
  }

  /** @param {number} index */
  choose(index) {
    const heading = this.open(index);
    this.putInAddress(this.puzzles[index]);
    jumpTo(this.content, heading);
  }

  /**
   * Returns the puzzle's heading.
   * @param {number} index
   * @returns {HTMLElement}
   */
  open(index) {
    const puzzle = this.puzzles[index];
    const host = this.scope.open();
    const slot = slotFor(`puzzle.${puzzle.id}`, host);
    const restart = () => {
      const focused = hasFocus(this.content);
      slot.write(null);
      const heading = this.open(index);
      if (focused) jumpTo(this.content, heading);
    };
    const next = () => this.choose(this.unsolvedAfter(index));
    const match = new LocalMatch(host, {
      slot,
      canGiveUp: false,
      tools: button("quiet.last", restart, icon("again"), "Restart"),
      finalAction: ({ solved }) =>
        solved
          ? { id: "next-puzzle", label: "Next puzzle", onPress: next }
          : { id: "restart", label: "Try again", onPress: restart },
      onLeave: restart,
      onShown: ({ solved }) => {
        if (!solved) return;
        solvedStore.update((data) => ({ ...data, [puzzle.id]: true }));
        slot.write(null);
      },
    });
    const task = new TextRenderer(this.rules, host.root).paragraph("p", puzzle.task);
    const title = h("p.heading", {}, `${index + 1}. ${puzzle.title}`);
    const heading = h("div.words", { tabindex: -1 }, title, task);
    fill(this.content, heading, match.el);
    this.chips.forEach((chip, i) => chip.setAttribute("aria-current", String(i === index)));
    match.el.addEventListener("click", () => this.putInAddress(puzzle), { capture: true });
    match.preview({ ...puzzle.start, rules: this.rules });
    if (slot.read()) match.resume();
    return heading;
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
