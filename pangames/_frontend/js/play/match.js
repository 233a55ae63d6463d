// A match on one device: it carries requests and replies between a live table and Python.
import { dealStore, keepLocalDeal, resultStore } from "../history/deals.js";
import { carryNotesRules } from "../house/carried.js";
import { tr } from "../language.js";
import { FinishedDealScreen } from "../live/finished-deal.js";
import { LiveTable } from "../live/live-table.js";
import { Toolbar } from "../live/toolbar.js";
import { Loading } from "../python/loading.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { focusWithoutScroll, hasFocus, jumpTo } from "../ui/focus.js";
import { infoPanel } from "../ui/info.js";
import { plainNotice } from "../ui/notice.js";
import { Scope } from "../ui/scope.js";
import { isolated } from "./names.js";
import { Review } from "./review.js";
/**
 * @import {
 *   ActionRequest, ErrorReply, LevelRequest, MoveRequest, NewMatchRequest, PlayOnRequest,
 *   PlayReply, PlayRequest, PuzzleRequest, Save
 * } from "../../frames.js"
 */
/** @import { Host } from "../host.js" */
/** @import { BarAction } from "../live/action-bar.js" */
/** @import { ToolbarAction } from "../live/toolbar.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Info } from "../ui/info.js" */
/** @import { ReviewListener } from "./review.js" */
/** @import { SaveSlot } from "./save-slot.js" */

const MAY_CHANGE_NOTHING = ["move", "hint", "level"];
const MAY_END_A_DEAL = ["move", "computer", "give-up"];

/**
 * @template Full
 * @typedef {Full extends unknown ? Omit<Full, "to" | "save"> : never} Unaddressed
 */

export class LocalMatch {
  /**
   * The latest from Python.
   * @type {PlayReply | null}
   */
  reply = null;
  /**
   * The one on the table.
   * @type {PlayReply | null}
   */
  presented = null;
  /** @type {LiveTable | null} */
  live = null;
  /** @type {number | null} */
  seat = null;
  /** @type {HTMLElement | null} */
  keepWarning = null;
  infoHeight = 0;
  exchanges = 0;

  /**
   * Call `begin`, `resume` or `preview`.
   * @param {Host} host
   * @param {object} options
   * @param {SaveSlot} options.slot
   * @param {(reply: PlayReply) => BarAction} options.finalAction The first button at the end.
   * @param {() => void} options.onLeave Called when there is no game to show.
   * @param {(reply: PlayReply) => void} [options.onShown] Called as each reply comes to rest.
   * @param {ReviewListener} [options.onReview]
   * @param {Child} [options.tools] For the toolbar.
   * @param {boolean} [options.canGiveUp]
   * @param {boolean} [options.fromShuffle] Its deals are played whole, so their results count.
   */
  constructor(host, options) {
    const { slot, finalAction, onLeave, onShown, onReview, tools, canGiveUp = true } = options;
    this.fromShuffle = options.fromShuffle;
    this.host = host;
    this.slot = slot;
    this.finalAction = finalAction;
    this.onLeave = onLeave;
    this.onShown = onShown;
    this.onReview = onReview;
    this.tableScope = new Scope(host);
    this.loading = new Loading(host.ask);
    this.toolbar = new Toolbar({
      actions: canGiveUp ? ["undo", "hint", "give-up"] : ["undo", "hint"],
      onAction: (action) => this.onToolbar(action),
      more: tools,
    });
    this.content = h("div", {}, this.loading.el);
    const match = h("div.match", {}, this.toolbar.el, this.content);
    this.el = h("div.playing", { tabindex: -1 }, match, slot.warning);
    const returnFocus = () => this.live?.bar.buttons[0] ?? this.el;
    this.review = new FinishedDealScreen(host, { match, outer: this.el, returnFocus });
    slot.watch(() => this.changedElsewhere(), host.signal);
  }

  /**
   * Promises the error if Python refuses to start.
   * @param {NewMatchRequest | PlayOnRequest | PuzzleRequest} request
   */
  begin(request) {
    this.slot.read();
    return this.exchange(request);
  }

  /**
   * Show a reply that came with the page. Python starts to load at the first touch.
   * @param {PlayReply} reply
   */
  preview(reply) {
    this.reply = reply;
    this.present(reply);
    const load = () => this.loading.ask({ to: "play", do: "resume", save: reply.save });
    this.live?.table.el.addEventListener("click", load, { once: true });
  }

  async resume() {
    const save = this.slot.read();
    if (!save) return this.onLeave();
    if (!this.live)
      this.showInfo({ title: tr("Your game"), words: tr("It is just as you left it.") });
    const error = await this.exchange({ to: "play", do: "resume", save });
    if (error) this.showUnreadable(error, save);
  }

  /** @param {ToolbarAction} action */
  onToolbar(action) {
    if (action === "hint" && this.live?.awaitingReply) return; // it would overtake a move
    if (action === "hint") this.live?.overrideCue(tr("Thinking…"));
    if (action === "undo") this.interrupt();
    this.act({ do: action });
  }

  /** @param {Unaddressed<MoveRequest | LevelRequest | ActionRequest>} action */
  async act(action) {
    if (!this.reply) return;
    const refusal = await this.exchange({ ...action, to: "play", save: this.reply.save });
    if (refusal) this.live?.showNotice(plainNotice(refusal.id, "wrong", refusal.error));
  }

  interrupt() {
    this.presented = null;
    this.live?.interrupt();
  }

  /**
   * Send a request, then let the computer move. It thinks while the last move is being shown.
   * @param {PlayRequest} request
   * @returns {Promise<ErrorReply | null>}
   */
  async exchange(request) {
    const number = ++this.exchanges;
    const wanted = () => number === this.exchanges && !this.host.signal.aborted;
    let shown;
    for (;;) {
      const reply = await this.loading.askWhile(wanted, request, (id) =>
        this.onFailure(id, request),
      );
      if (!reply || !wanted()) return null;
      if ("error" in reply) return reply;
      if (this.slot.isStale()) {
        this.changedElsewhere();
        return null;
      }
      const unchanged =
        MAY_CHANGE_NOTHING.includes(request.do) &&
        reply.frame.serial === this.presented?.frame.serial;
      if (request.do !== "resume") this.slot.write(reply.save);
      if (MAY_END_A_DEAL.includes(request.do)) this.keepIfFinished(reply);
      this.reply = reply;
      await shown;
      if (!wanted()) return null;
      if (!unchanged) shown = this.present(reply);
      else if (reply.notice) this.live?.showNotice(reply.notice);
      if (!reply.computer) return null;
      request = { to: "play", do: "computer", save: reply.save };
    }
  }

  /**
   * Not a puzzle, nor a deal in a notebook.
   * @param {PlayReply} reply
   */
  keepIfFinished({ frame, save, inherited, solved }) {
    if (!frame.ending || solved !== undefined || this.host.root === null) return;
    keepLocalDeal(frame, this.fromShuffle ? undefined : { inherited, attempt: String(save.seed) });
    // The save's own warning says enough, if it has one.
    const failed = [resultStore, dealStore].find(({ problem }) => problem);
    if (!failed || this.keepWarning || this.slot.warning?.textContent) return;
    this.keepWarning = this.el.appendChild(failed.warning(this.host.signal));
  }

  /**
   * Keep the game going when a request fails. Gives a way round the failure, if there is one.
   * @param {string} id
   * @param {PlayRequest} request
   */
  onFailure(id, request) {
    if (request.do === "hint") this.live?.drawCue();
    const isPuzzle = this.reply?.solved !== undefined;
    if (id !== "python-data" || request.do !== "computer" || isPuzzle) return null;
    const playOn = () => this.act({ do: "level", level: "medium" });
    return button("", playOn, tr("Play on at the medium level"));
  }

  /** @param {PlayReply} reply */
  async present(reply) {
    this.presented = reply;
    this.review.close();
    const question = reply.undo_question;
    const questions = {
      undo: question ? { question, yes: tr("Yes, undo"), no: tr("No, leave it") } : null,
    };
    this.toolbar.allow(
      reply.actions.filter((action) => action === "undo"),
      questions,
    );
    if (reply.seat !== null || !reply.handover) {
      const kept = this.seat === reply.seat ? this.live : null;
      const live = kept ?? this.showTable(reply);
      live.offerDownload(null);
      await live.show(reply.frame, reply.notice);
      if (!kept && hasFocus(this.el)) jumpTo(this.el);
      if (reply.handover) await live.waitForStep();
      if (reply !== this.presented) return;
    }
    if (reply.handover) return this.showHandover(reply.handover);
    this.toolbar.allow(reply.actions, questions);
    this.live?.offerDownload(reply.actions.includes("review") ? reply.frame : null);
    this.onShown?.(reply);
  }

  /**
   * Replace the table, or whatever stands in its place.
   * @param {Child} content
   * @param {HTMLElement} focusTarget
   */
  setContent(content, focusTarget = this.el) {
    const focused = hasFocus(this.content) || document.activeElement === this.el;
    fill(this.content, content);
    if (focused) focusWithoutScroll(focusTarget);
  }

  /** @param {PlayReply} reply */
  showTable(reply) {
    const host = this.tableScope.open();
    carryNotesRules(reply.rules, host.root, host.signal);
    const live = new LiveTable(host, {
      rules: reply.rules,
      onMove: (move) => this.act({ ...move, do: "move" }),
      endActions: (_, file) => this.endActions(this.reply ?? reply, file),
    });
    this.setContent(live.el, live.table.el);
    live.aside.append(this.loading.el);
    this.live = live;
    this.seat = reply.seat;
    return live;
  }

  /**
   * Take every card off the screen.
   * @param {Info} info
   */
  showInfo(info) {
    const panel = infoPanel(info);
    if (this.live) this.infoHeight = this.live.table.el.offsetHeight + 60;
    panel.style.minHeight = `${this.infoHeight}px`;
    this.tableScope.close();
    this.live = this.presented = null;
    this.setContent([panel, this.loading.el], info.buttons?.at(-1));
    this.toolbar.allow([]);
  }

  /** @param {string} player */
  showHandover(player) {
    const name = isolated(player);
    const reveal = button("primary", () => this.act({ do: "reveal" }), tr("Show my cards"));
    reveal.dataset.private = ""; // so that ui/stray-taps.js makes it wait longer
    reveal.setAttribute("aria-description", tr("Pass the device to {name}.", { name }));
    this.showInfo({
      title: tr("{name}’s turn", { name }),
      words: tr("Pass the device to {name}. Everyone else, look away.", { name }),
      buttons: [reveal],
    });
  }

  /**
   * @param {PlayReply} reply
   * @param {string} file
   * @returns {BarAction[]}
   */
  endActions(reply, file) {
    const { actions, persons, inherited } = reply;
    const next = { id: "next", label: tr("Next deal"), onPress: () => this.act({ do: "next" }) };
    const first = actions.includes("next") ? next : this.finalAction(reply);
    const openReview = () =>
      this.review.open(
        tr("Review"),
        (host) => new Review(host, { file, persons, inherited, onReady: this.onReview }),
      );
    const review = { id: "review", label: tr("Review"), onPress: openReview };
    return [{ primary: true, ...first }, ...(actions.includes("review") ? [review] : [])];
  }

  /** Python's changes are followed at once. Two tabs must not both play, so there one is asked. */
  changedElsewhere() {
    this.exchanges++;
    this.interrupt();
    if (!this.slot.sharedByTabs) return void this.resume();
    this.review.close();
    this.showInfo({
      notice: "other-tab",
      title: tr("This game has moved on in another tab"),
      words: tr("Nothing is lost."),
      buttons: [button("primary", () => this.resume(), tr("Continue here"))],
    });
  }

  /**
   * @param {ErrorReply} reply
   * @param {Save} save
   */
  showUnreadable({ error }, save) {
    const downloadSave = () => download("pangames-save.json", JSON.stringify(save));
    const startAfresh = () => {
      if (!this.slot.keepCopy()) downloadSave();
      this.slot.write(null);
      this.onLeave();
    };
    this.showInfo({
      notice: "save-unreadable",
      title: tr("Your saved game cannot be opened"),
      words: `${error} ${tr("A copy is kept even if you start afresh.")}`,
      buttons: [
        button("", downloadSave, tr("Download it")),
        button("primary", startAfresh, tr("Start afresh")),
      ],
    });
  }
}
