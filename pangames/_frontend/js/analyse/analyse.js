// The board's page: which board is on show, the way to the editor, and links that arrive.
//
// Each entry of the tab's history names its board, so that a reload and Back both find it.
import { readDealLink } from "../deal-links.js";
import { LANGUAGE, tr } from "../language.js";
import { LinkError, addressWithoutHash } from "../links.js";
import { Loading } from "../python/loading.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { hasFocus, jumpTo } from "../ui/focus.js";
import { infoPanel } from "../ui/info.js";
import { drawCallout } from "../ui/notice.js";
import { Scope } from "../ui/scope.js";
import { BoardList } from "./board-list.js";
import { Board } from "./board.js";
import { createEditor } from "./editor.js";
import { BoardSlot, boardStore, boardsOf, retitleBoard } from "./kept-boards.js";
/** @import { AnalyseData, BoardReply, BoardRequest, WorthReply } from "../../frames.js" */
/** @import { LinkedDeal } from "../deal-links.js" */
/** @import { Host } from "../host.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} Place
 * @property {string} [board] Its id. With none it is the board last used, and with one that is
 *   not kept, the example.
 * @property {{ file: string | null }} [editing] The editor is open, and started from this.
 */

const KEPT = tr("The board that you had open is kept, under “Your other boards” below.");

class BoardPage {
  /** @type {Place} */
  place = {};
  /** @type {Board | null} */
  board = null;
  message = h("div.board-message", { role: "status" });
  screen = h("div", { tabindex: -1 });
  change = button("", () => this.edit(this.board?.reply.position ?? null), tr("Change this one"));
  ways = h(
    "div.board-ways",
    {},
    button("", () => this.edit(null), tr("Set up a position")),
    this.change,
  );

  /**
   * @param {HTMLElement} el
   * @param {AnalyseData} data
   * @param {Host} host
   */
  constructor(el, data, host) {
    const { root, signal } = host;
    this.el = el;
    this.host = host;
    this.data = data;
    this.inSite = root !== null;
    this.scope = new Scope(host);
    this.list = new BoardList(data.game, (board) => this.goTo({ board }));
    fill(el, this.ways, this.message, this.screen, this.list.el, boardStore.warning(signal));
    boardStore.watch(() => this.followSlot(), signal);
    // A link to this same page is announced in this way too.
    if (this.inSite) window.addEventListener("popstate", () => this.followAddress(), { signal });
    if (this.inSite) this.followAddress(true);
    else this.show({});
  }

  /** A board gets another id if a second tab has changed it too. */
  followSlot() {
    const id = this.board?.slot.id;
    if (id && id !== this.place.board) this.setPlace({ board: id });
    this.list.draw(id ?? this.place.board);
  }

  /**
   * @param {Place} place
   * @param {"pushState" | "replaceState"} how
   */
  setPlace(place, how = "replaceState") {
    this.place = place;
    if (this.inSite) history[how]({ place }, "");
  }

  /** Once a link has been dealt with, a reload must not open it afresh. */
  dropLink() {
    if (this.inSite) history.replaceState(history.state, "", addressWithoutHash());
  }

  /** @param {Place} place */
  goTo(place) {
    this.setPlace(place, "pushState");
    this.show(place);
  }

  async followAddress(atFirst = false) {
    const { hash } = location;
    let link;
    try {
      link = await readDealLink();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      return this.refuse(error.id, error.message);
    }
    if (hash !== location.hash) return;
    if (link) return this.openLink(link);
    /** @type {Place | undefined} */
    const place = history.state?.place; // an anchor in the page has none
    const moved = place && (!this.board || JSON.stringify(place) !== JSON.stringify(this.place));
    if (moved || atFirst) this.show(place ?? {});
  }

  /**
   * Say why something could not be opened, over the board that was there before.
   * @param {string} id
   * @param {string} words
   */
  refuse(id, words) {
    this.dropLink();
    this.setPlace({ board: this.place.board });
    if (!this.board) this.show(this.place);
    fill(this.message, drawCallout(id, "wrong", h("p", {}, words)));
    jumpTo(this.el);
  }

  /** @param {LinkedDeal} link */
  async openLink(link) {
    const [[id, before] = []] = boardsOf(this.data.game);
    const slot = await this.open(link, false);
    if (slot && before?.worked && slot.id !== id)
      fill(this.message, drawCallout("board-kept", "fine", h("p", {}, KEPT)));
  }

  /**
   * Promises the new board's slot, if it opens.
   * @param {LinkedDeal} deal
   * @param {boolean} worked Whether the reader made it.
   */
  async open({ file, moves }, worked) {
    const { game } = this.data;
    const reply = await this.ask({ to: "board", do: "open", game, file, moves });
    if (reply && "error" in reply) this.refuse(reply.id, reply.error);
    if (!reply || "error" in reply) return null;
    const slot = BoardSlot.open({ game, title: reply.title, save: reply.save, worked });
    this.showBoard(slot, reply);
    slot.write();
    this.dropLink();
    this.translateTitles();
    return slot;
  }

  /** @param {Place} place */
  async show(place) {
    this.place = place;
    if (place.editing) return this.showEditor(place.editing.file);
    const boards = boardsOf(this.data.game);
    const [id, kept] = boards.find(([each]) => !place.board || each === place.board) ?? [];
    if (!kept) return this.showExample();
    this.place = { board: id };
    const reply = await this.ask({ to: "board", do: "show", save: kept.save });
    if (!reply) return;
    if ("error" in reply) {
      const title = tr("This board cannot be opened");
      const words = `${reply.error} ${tr("It is left as it was.")}`;
      return this.setScreen(infoPanel({ notice: "board-unreadable", title, words }));
    }
    const slot = new BoardSlot({ ...kept, title: reply.title, language: LANGUAGE.code }, id);
    this.showBoard(slot, reply);
    slot.write();
    this.translateTitles();
  }

  /** Those of the boards that were last used in another edition. Python is loaded by now. */
  async translateTitles() {
    for (const [id, { save, language = "en" }] of boardsOf(this.data.game)) {
      if (language === LANGUAGE.code) continue;
      const reply = await this.host.ask({ to: "board", do: "show", save }).catch(() => null);
      if (reply && "title" in reply) retitleBoard(id, reply.title);
    }
  }

  /** It came with the page, so Python is not loaded until the reader does something. */
  showExample() {
    const { game, example, worth } = this.data;
    const slot = BoardSlot.open({ game, title: example.title, save: example.save, worked: false });
    this.showBoard(slot, example, worth);
  }

  /**
   * Close what is on show while Python answers. Promises null if the reader has gone elsewhere.
   * @param {BoardRequest} request
   */
  async ask(request) {
    const { ask, signal } = this.scope.open();
    const loading = new Loading(ask);
    fill(this.message);
    this.setScreen([infoPanel({ title: tr("Laying out the cards") }), loading.el]);
    const reply = await loading.askWhile(() => !signal.aborted, request);
    return signal.aborted ? null : reply;
  }

  /**
   * @param {BoardSlot} slot
   * @param {BoardReply} reply
   * @param {WorthReply} [worth]
   */
  showBoard(slot, reply, worth) {
    const board = new Board(this.scope.open(), { slot, reply, worth });
    this.setPlace({ board: slot.id });
    this.setScreen(board.el, board);
    board.start();
  }

  /** @param {string | null} file */
  edit(file) {
    this.goTo({ board: this.place.board, editing: { file } });
  }

  /** @param {string | null} file */
  showEditor(file) {
    fill(this.message);
    const focused = hasFocus(this.el);
    const editor = createEditor({
      game: this.data,
      host: this.scope.open(),
      file,
      onDone: (laidOut) => {
        // Until the board has opened, a reload finds the cards in the editor again.
        this.setPlace({ board: this.place.board, editing: { file: laidOut } });
        this.open({ file: laidOut }, true);
      },
      onCancel: () => (this.inSite ? history.back() : this.show({ board: this.place.board })),
    });
    this.setScreen(editor.element);
    if (focused) editor.focus();
  }

  /**
   * @param {Child} content
   * @param {Board | null} board The one that it shows.
   */
  setScreen(content, board = null) {
    const focused = hasFocus(this.el);
    this.board = board;
    this.ways.hidden = this.list.el.hidden = Boolean(this.place.editing);
    this.change.hidden = !board;
    fill(this.screen, content);
    this.list.draw(board?.slot.id ?? this.place.board);
    if (focused) jumpTo(this.el, this.screen);
  }
}

/**
 * @param {HTMLElement} el
 * @param {AnalyseData} data
 * @param {Host} host
 */
export function mountAnalyse(el, data, host) {
  new BoardPage(el, data, host);
}
