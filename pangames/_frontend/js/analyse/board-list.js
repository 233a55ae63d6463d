// The reader's other boards, to open or to remove.
import { tr } from "../language.js";
import { Confirmation } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { dateAndTime } from "../ui/dates.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { boardsOf, removeBoard } from "./kept-boards.js";
/** @import { KeptBoard } from "./kept-boards.js" */

const REMOVE = {
  question: tr("Remove this board, with its lines and remarks?"),
  yes: tr("Yes, remove it"),
  no: tr("Keep it"),
};

export class BoardList {
  el = h("div.other-boards", { tabindex: -1 });
  drawn = "";

  /**
   * @param {string} game
   * @param {(id: string) => void} onOpen
   */
  constructor(game, onOpen) {
    this.game = game;
    this.onOpen = onOpen;
  }

  /** @param {string | undefined} current The id of the board on show, which is left out. */
  draw(current) {
    const others = boardsOf(this.game).filter(([id]) => id !== current);
    const listed = JSON.stringify(others.map(([id, { time, title }]) => [id, time, title]));
    if (listed === this.drawn) return;
    this.drawn = listed;
    if (hasFocus(this.el)) focusWithoutScroll(this.el);
    const rows = others.map(([id, board]) => this.row(id, board));
    fill(this.el, rows.length && [h("p.heading", {}, tr("Your other boards")), rows]);
  }

  /**
   * @param {string} id
   * @param {KeptBoard} board
   */
  row(id, { title, time }) {
    const when = dateAndTime(time);
    const label = [h("bdi", { translate: "no" }, title), h("span.detail", {}, when)];
    const open = button("other-board", () => this.onOpen(id), label);
    const remove = button(
      "quiet",
      () => confirmation.ask(REMOVE, () => removeBoard(id)),
      tr("Remove"),
    );
    remove.setAttribute("aria-description", title);
    const confirmation = new Confirmation(remove);
    return h("div.board-row", {}, open, remove, confirmation.el);
  }
}
