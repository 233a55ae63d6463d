// A graded list of puzzles, and the table for the one that is chosen.
import { button, icon } from "../controls.js";
import { fill, h, hasFocus } from "../dom.js";
import { Store, isRecord } from "../storage.js";
import { Writer } from "../text.js";
import { keeperFor } from "./keeper.js";
import { LocalMatch } from "./match.js";
import { arriveAt, lifeWithin } from "./parts.js";

/** `{ [puzzle id]: true }` */
export const solvedPuzzles = new Store({
  name: "puzzles",
  what: "your solved puzzles",
  format: 1,
  empty: {},
  valid: isRecord,
});

class Puzzles {
  constructor(el, { puzzles, rules }, host) {
    Object.assign(this, { puzzles, rules, host });
    this.chips = puzzles.map((_, i) => button("chip", () => this.choose(i)));
    this.tally = h("p.detail");
    this.stage = h("div.puzzle");
    const rows = [...new Set(puzzles.map(({ grade }) => grade))].map((grade) => {
      const chips = this.chips.filter((_, i) => puzzles[i].grade === grade);
      const attributes = { role: "group", "aria-label": grade };
      return h("div.grade", attributes, h("span", {}, grade), h("div.actions", {}, chips));
    });
    fill(el, h("div.grades", {}, rows, this.tally), this.stage, solvedPuzzles.notice(host.signal));
    solvedPuzzles.watch((solved) => this.drawMarks(solved), host.signal);
    const linked = () => puzzles.findIndex(({ id }) => location.hash === `#${id}`);
    this.open(linked() < 0 ? this.unsolvedAfter(-1) : linked());
    const follow = () => linked() < 0 || this.choose(linked());
    window.addEventListener("hashchange", follow, { signal: host.signal });
  }

  drawMarks(solved) {
    this.puzzles.forEach(({ id, title }, i) => {
      const label = `Puzzle ${i + 1}: ${title}${solved[id] ? ", solved" : ""}`;
      fill(this.chips[i], String(i + 1), solved[id] && icon("right"));
      this.chips[i].setAttribute("aria-label", label);
      this.chips[i].title = title;
      this.chips[i].classList.toggle("pg-solved", Boolean(solved[id]));
    });
    const done = this.puzzles.filter(({ id }) => solved[id]).length;
    fill(this.tally, `${done} of ${this.puzzles.length} solved`);
  }

  /** The next unsolved puzzle, going round; or simply the next, once all are solved. */
  unsolvedAfter(index) {
    const solved = solvedPuzzles.read();
    const order = this.puzzles.map((_, i) => (index + 1 + i) % this.puzzles.length);
    return order.find((i) => !solved[this.puzzles[i].id]) ?? order[0];
  }

  remember({ id }) {
    if (this.host.root !== null) history.replaceState(null, "", `#${id}`);
  }

  choose(index) {
    this.open(index);
    this.remember(this.puzzles[index]);
    arriveAt(this.stage, this.heading);
  }

  open(index) {
    const puzzle = this.puzzles[index];
    this.life?.end();
    this.life = lifeWithin(this.host.signal);
    const host = { ...this.host, signal: this.life.signal };
    const keeper = keeperFor(`puzzle.${puzzle.id}`, host);
    const restart = () => {
      const focused = hasFocus(this.stage);
      keeper.write(null);
      this.open(index);
      if (focused) arriveAt(this.stage, this.heading);
    };
    const onward = () => this.choose(this.unsolvedAfter(index));
    const match = new LocalMatch(host, {
      keeper,
      puzzle: true,
      tools: button("quiet.last", restart, icon("again"), "Restart"),
      afterwards: ({ solved }) =>
        solved
          ? { id: "onward", label: "Next puzzle", onPress: onward }
          : { id: "restart", label: "Try again", onPress: restart },
      onLeave: restart,
      onShown: ({ solved }) => {
        if (!solved) return;
        solvedPuzzles.update((data) => ({ ...data, [puzzle.id]: true }));
        keeper.write(null);
      },
    });
    const task = new Writer(this.rules, host.root).paragraph("p", puzzle.task);
    const title = h("p.heading", {}, `${index + 1}. ${puzzle.title}`);
    this.heading = h("div.words", { tabindex: -1 }, title, task);
    fill(this.stage, this.heading, match.el);
    this.chips.forEach((chip, i) => chip.setAttribute("aria-current", String(i === index)));
    match.el.addEventListener("click", () => this.remember(puzzle), { capture: true });
    match.preview({ ...puzzle.start, rules: this.rules });
    if (keeper.read()) match.resume();
  }
}

export function mountPuzzles(el, data, host) {
  new Puzzles(el, data, host);
}
