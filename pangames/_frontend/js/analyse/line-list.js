// The moves of the line on show, and the other lines that have been tried.
import { digits, tr, trIn } from "../language.js";
import { Confirmation } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { TextRenderer } from "../ui/text.js";
/** @import { BoardMove, BoardReply } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {"delete-moves" | "delete-line"} Deletion */

/** @type {Record<Deletion, { label: string, question: string }>} */
const DELETIONS = {
  "delete-moves": {
    label: tr("Delete the later moves"),
    question: tr("Delete the moves of this line that come after this position?"),
  },
  "delete-line": {
    label: tr("Delete this line"),
    question: tr("Delete this line? The others are kept."),
  },
};

export class LineList {
  renderer = new TextRenderer({}, null); // with no rules, since a button cannot hold a link
  moves = h("div.line-moves", { role: "group", "aria-label": tr("The moves of this line") });
  lines = h("div.line-choices", { role: "group", "aria-label": tr("The lines tried") });
  linesHeading = h("p.heading", {}, tr("The lines tried"));
  /** What a deletion would apply to. An open question lasts for as long as this stays the same. */
  deletable = "";

  /**
   * @param {object} listeners
   * @param {(line: number, made: number) => void} listeners.onGo
   * @param {(what: Deletion) => void} listeners.onDelete
   */
  constructor({ onGo, onDelete }) {
    this.onGo = onGo;
    /** @param {Deletion} what */
    const deletion = (what) => {
      const { label, question } = DELETIONS[what];
      const words = { question, yes: tr("Yes, delete"), no: tr("No, keep") };
      const opener = button("quiet", () => confirmation.ask(words, () => onDelete(what)), label);
      /** @type {Confirmation} */
      const confirmation = new Confirmation(opener);
      return confirmation;
    };
    this.deletions = [deletion("delete-moves"), deletion("delete-line")];
    this.el = h(
      "div.line-list",
      { tabindex: -1 },
      h("p.heading", {}, tr("This line")),
      this.moves,
      this.linesHeading,
      this.lines,
      h(
        "div.deletions",
        {},
        this.deletions.map(({ opener }) => opener),
        this.deletions.map(({ el }) => el),
      ),
    );
  }

  /** @param {BoardReply} reply */
  show({ save: { line, made }, first, last, moves, branches }) {
    const deletable = [line, made, last, branches.length].join();
    const moved = deletable !== this.deletable;
    this.deletable = deletable;
    const focused = [this.moves, this.lines, ...(moved ? [this.el] : [])].find(hasFocus);
    fill(
      this.moves,
      this.choice(line, first, made === first, trIn("position", "Start")),
      moves.map((move) => this.choice(line, move.made, move.made === made, this.inWords(move))),
    );
    fill(
      this.lines,
      branches.map((move, n) =>
        this.choice(n, move?.made ?? first, n === line, [
          h("b", {}, tr("Line {n}", { n: n + 1 })),
          move && h("span", {}, this.renderer.render(move.say)),
          move && h("span.detail", {}, tr("move {n}", { n: move.number })),
        ]),
      ),
    );
    this.lines.hidden = this.linesHeading.hidden = branches.length < 2;
    const [laterMoves, wholeLine] = this.deletions;
    laterMoves.opener.hidden = made === last;
    wholeLine.opener.hidden = branches.length < 2;
    if (moved) for (const confirmation of this.deletions) confirmation.close();
    /** @param {HTMLElement} group */
    const currentIn = (group) =>
      /** @type {HTMLElement} */ (group.querySelector('[aria-current="true"]'));
    this.moves.scrollTop = currentIn(this.moves).offsetTop - this.moves.clientHeight / 2;
    if (focused) focusWithoutScroll(currentIn(focused));
  }

  /** @param {BoardMove} move */
  inWords({ number, say, remarked }) {
    const mark = remarked && h("span.remarked", { role: "img", "aria-label": tr("with a remark") });
    return h("span", {}, `${digits(number)}. `, this.renderer.render(say), mark);
  }

  /**
   * @param {number} line
   * @param {number} made
   * @param {boolean} current
   * @param {Child} label
   */
  choice(line, made, current, label) {
    const node = button("line-move", () => this.onGo(line, made), label);
    node.setAttribute("aria-current", String(current));
    return node;
  }
}
