// One board: it carries requests and replies between a live table and Python.
import { writeDealLink } from "../deal-links.js";
import { carryNotesRules } from "../house/carried.js";
import { tr } from "../language.js";
import { LinkError } from "../links.js";
import { LiveTable } from "../live/live-table.js";
import { Loading } from "../python/loading.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { linkCopier } from "../ui/copy-link.js";
import { fill, h, setText } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { plainNotice } from "../ui/notice.js";
import { onPhone, showTogether } from "../ui/phone.js";
import { LineList } from "./line-list.js";
import { RemarkBox } from "./remark-box.js";
import { WorthList } from "./worth-list.js";
/** @import { BoardReply, BoardRequest, MoveInput, WorthReply } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { BoardSlot } from "./kept-boards.js" */

const MEND_REMARK = tr("Your remark cannot be kept as it is. Mend it or clear it first.");

export class Board {
  /**
   * Requests wait their turn, since each carries the last one's save.
   * @type {Promise<unknown>}
   */
  queue = Promise.resolve();
  back = button("", () => this.step(-1), icon("back"), tr("Back"));
  forward = button("", () => this.step(1), tr("Forward"), icon("next"));
  place = h("span.board-place", { role: "status" });
  steps = h("div.board-steps", {}, this.back, this.place, this.forward);
  printedRemark = h("div");

  /**
   * @param {Host} host
   * @param {object} options
   * @param {BoardSlot} options.slot
   * @param {BoardReply} options.reply For the slot's save.
   * @param {WorthReply} [options.worth] Of that position, if it came with the page.
   */
  constructor(host, { slot, reply, worth }) {
    this.signal = host.signal;
    this.slot = slot;
    this.reply = reply;
    this.loading = new Loading(host.ask);
    carryNotesRules(reply.rules, host.root, host.signal);
    const restart = () => this.go(this.reply.save.line, this.reply.first);
    this.live = new LiveTable(host, {
      rules: reply.rules,
      onMove: (move) => this.play(move),
      endActions: () => [{ id: "start", label: tr("Go to the start"), onPress: restart }],
    });
    this.worth = new WorthList(host, (text) => this.play({ text }));
    if (worth) this.worth.known.set(reply.position, worth);
    this.lineList = new LineList({
      onGo: (line, made) => this.go(line, made),
      onDelete: (what) => this.send(({ save }) => ({ to: "board", do: what, save })),
    });
    this.remarkBox = new RemarkBox({
      onType: (typed) => slot.write({ typed }),
      onPause: () => this.inTurn(() => this.keepRemark()),
    });
    this.live.bar.el.after(this.steps);
    this.live.aside.append(this.loading.el, this.printedRemark, this.worth.el);
    this.live.el.append(h("div.board-notes", {}, this.lineList.el, this.remarkBox.el));
    this.copiers = host.root === null ? [] : this.linkCopiers();
    this.el = h(
      "div.analysis",
      { tabindex: -1 },
      h("p.title", { translate: "no", dir: "auto" }, reply.title),
      this.live.el,
      h(
        "div.tools",
        {},
        this.copiers.map(({ el }) => el),
        button("quiet", () => this.download(), tr("Download this line")),
        this.copiers.map(({ status }) => status),
      ),
    );
  }

  /** Call it once `el` is on the page. */
  async start() {
    await this.draw();
    if (this.slot.board.typed !== null) this.inTurn(() => this.keepRemark());
  }

  linkCopiers() {
    /** @param {(reply: BoardReply) => string} fileOf */
    const link = async (fileOf) => {
      const reply = await this.settled();
      if (!reply) throw new LinkError("mend-remark", MEND_REMARK);
      return writeDealLink({ file: fileOf(reply), moves: reply.save.made });
    };
    return [
      linkCopier(tr("Copy link to this position"), () => link(({ position }) => position)),
      linkCopier(tr("Copy link to this line"), () => link(({ save }) => save.lines[save.line])),
    ];
  }

  async download() {
    const reply = await this.settled();
    if (reply) download(`${reply.frame.game}-deal.toml`, reply.save.lines[reply.save.line]);
    else this.remarkBox.input.focus();
  }

  /** Promises the board with all that has been done to it, or null if a remark is refused. */
  settled() {
    return this.inTurn(async () => ((await this.keepRemark()) ? this.reply : null));
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  inTurn(work) {
    const done = this.queue.then(work);
    this.queue = done.catch(reportError);
    return done;
  }

  /**
   * Promises null once the board has been closed.
   * @param {BoardRequest} request
   */
  async ask(request) {
    const wanted = () => !this.signal.aborted;
    const reply = wanted() ? await this.loading.askWhile(wanted, request) : null;
    return wanted() ? reply : null;
  }

  /** Put what has been typed into the deal. Promises whether that could be done. */
  async keepRemark() {
    const { slot } = this;
    for (let text = slot.board.typed; text !== null; text = slot.board.typed) {
      const reply = await this.ask({ to: "board", do: "remark", save: this.reply.save, text });
      if (!reply) return false;
      if (text !== slot.board.typed) continue;
      this.remarkBox.showFault("error" in reply ? reply : null);
      if ("error" in reply) return false;
      this.reply = reply;
      slot.write({ save: reply.save, typed: null });
      this.drawNotes();
    }
    return true;
  }

  /**
   * Promises whether the board changed.
   * @param {(reply: BoardReply) => BoardRequest | null} requestFor Asked when its turn comes.
   */
  send(requestFor) {
    return this.inTurn(async () => {
      if (!(await this.keepRemark())) return this.refuse("mend-remark", MEND_REMARK);
      const request = requestFor(this.reply);
      if (!request) return false;
      this.remarkBox.input.readOnly = true; // what was typed meanwhile would land on another move
      const reply = await this.ask(request);
      this.remarkBox.input.readOnly = false;
      if (!reply) return false;
      if ("error" in reply) return this.refuse(reply.id, reply.error);
      if (reply.notice) {
        this.live.showNotice(reply.notice);
        return false;
      }
      this.reply = reply;
      this.slot.write({ save: reply.save });
      await this.draw();
      return true;
    });
  }

  /**
   * @param {string} id
   * @param {string} words
   */
  refuse(id, words) {
    if (!this.signal.aborted) this.live.showNotice(plainNotice(id, "wrong", words));
    return false;
  }

  /**
   * A move is for the position in which it was pressed, so a double tap makes only one.
   * @param {MoveInput} move
   */
  async play(move) {
    const pressedIn = this.live.frame;
    const played = await this.send(({ save }) =>
      this.live.frame === pressedIn ? { ...move, to: "board", do: "move", save } : null,
    );
    if (played) this.showTable();
  }

  /**
   * @param {number} line
   * @param {number} made
   */
  async go(line, made) {
    const { lines } = this.reply.save;
    const went = await this.send(({ save }) =>
      save.lines.length < lines.length
        ? null
        : { to: "board", do: "show", save: { ...save, line, made } },
    );
    if (went) this.showTable();
  }

  /** @param {-1 | 1} by */
  step(by) {
    this.send(({ save, first, last }) => {
      const made = save.made + by;
      return made < first || made > last
        ? null
        : { to: "board", do: "show", save: { ...save, made } };
    });
  }

  showTable() {
    if (onPhone()) showTogether(this.live.table.el, this.steps);
  }

  async draw() {
    const { save, first, last, frame, position, remark } = this.reply;
    const count = { made: save.made - first, all: last - first };
    setAvailable(this.back, save.made > first);
    setAvailable(this.forward, save.made < last);
    const move = count.made ? tr("Move {made} of {all}", count) : tr("The start");
    const line = tr("Line {n}", { n: save.line + 1 });
    setText(this.place, save.lines.length > 1 ? `${line}\n${move}` : move);
    this.remarkBox.show(this.slot.board.typed ?? remark, !count.made);
    this.drawNotes();
    this.worth.show(position, frame.turn === null ? null : frame.headline);
    await this.live.show(frame);
  }

  drawNotes() {
    fill(this.printedRemark, this.live.renderer.paragraph("p.remark", this.reply.printed_remark));
    this.lineList.show(this.reply);
    for (const { clear } of this.copiers) clear();
  }
}
