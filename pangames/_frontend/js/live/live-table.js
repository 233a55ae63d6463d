// A live table. It shows a match's frames and reports moves, and does not know where they go.
import { tr } from "../language.js";
import { Table } from "../table/table.js";
import { button, icon } from "../ui/controls.js";
import { closestTo, fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { bringIntoView, focusWithoutScroll, hasFocus, prefersReducedMotion } from "../ui/focus.js";
import { drawNotice, plainNotice } from "../ui/notice.js";
import { fitTogether, onPhone, showTogether } from "../ui/phone.js";
import { TextRenderer, spokenText } from "../ui/text.js";
import { ActionBar } from "./action-bar.js";
import { Commentary } from "./commentary.js";
import { moveBox } from "./move-box.js";
import { MoveSelection } from "./selection.js";
import { TopChoiceView } from "./top-choice.js";
/**
 * @import {
 *   LiveButton, MatchFrame, MoveInput, Notice, Phase, RuleNote, Scene, StepFrame
 * } from "../../frames.js"
 */
/** @import { Host } from "../host.js" */
/** @import { BarAction } from "./action-bar.js" */

const LABEL = tr("Card table. The arrow keys move among your cards.");
const STEP_MS = 1150;
const REDUCED_MOTION_STEP_MS = 250;
const AROUND_TABLE = 140; // the pixels that a toolbar and the buttons need
const NO_CARDS_CHOSEN = plainNotice("no-cards-chosen", "fine", tr("Choose your cards first."));

export class LiveTable {
  /** @type {MatchFrame | null} */
  frame = null;
  /** @type {StepFrame | null} */
  step = null;
  /** @type {MoveSelection | null} */
  selection = null;
  /** @type {Notice | null} */
  notice = null;
  awaitingReply = false;
  skipping = false;
  /** Whether the reader has made a move here. */
  engaged = false;
  queue = Promise.resolve();
  interruptions = 0;
  stepEndsAt = 0;
  endWait = () => {};

  status = h("p.status");
  banner = h("div.banner", { "aria-hidden": "true" });
  bar = new ActionBar();
  cue = h("p.cue");
  skipButton = button("quiet", () => this.skip(), tr("Skip"), icon("next"));
  downloadArea = h("div");
  noticeArea = h("div.notice-area", { role: "status" });
  /** For whatever the caller has to add, above the commentary. */
  aside = h("div");

  /**
   * @param {Host} host
   * @param {object} options
   * @param {Record<string, RuleNote>} options.rules
   * @param {(move: MoveInput) => void} options.onMove Answer it with `show` or `showNotice`: until
   *   then no other move is sent.
   * @param {(frame: MatchFrame, file: string) => BarAction[]} options.endActions The buttons for a
   *   deal that is over.
   */
  constructor({ root, signal }, { rules, onMove, endActions }) {
    this.signal = signal;
    this.onMove = onMove;
    this.moveBox = moveBox(root, (text) => this.send({ text }));
    this.endActions = endActions;
    this.renderer = new TextRenderer(rules, root);
    this.commentary = new Commentary(this.renderer);
    this.topChoice = new TopChoiceView(this.renderer, (card) => {
      this.selection?.putOnTop(card);
      this.drawButtons();
    });
    this.table = new Table({ signal, oneTabStop: true, label: LABEL });
    this.table.el.addEventListener("click", (event) => this.onTap(event));
    this.cues = h(
      "div.cues",
      {},
      this.topChoice.el,
      this.banner,
      this.cue,
      this.skipButton,
      this.moveBox.opener,
      this.downloadArea,
    );
    this.el = h(
      "div.live-table",
      {},
      this.status,
      h("div", {}, this.table.el, this.bar.el),
      this.cues,
      this.moveBox.el,
      this.noticeArea,
      this.aside,
      this.commentary.el,
    );
    this.el.addEventListener("keydown", ({ key }) => key === "Escape" && this.skip());
  }

  /**
   * Whether the last step of `frame` is the one on show.
   * @param {MatchFrame} frame
   */
  hasFinished(frame) {
    return this.step === frame.steps.at(-1);
  }

  /**
   * Show a frame's steps in turn, after any still waiting. Promises when the last is shown.
   * @param {MatchFrame} frame
   * @param {Notice} [notice]
   */
  show(frame, notice) {
    const { interruptions } = this;
    const wanted = () => interruptions === this.interruptions && !this.signal.aborted;
    this.queue = this.queue.then(async () => {
      for (const index of frame.steps.keys()) {
        if (wanted() && (index || this.frame?.phase === "wait")) await this.waitForStep();
        if (!wanted()) return;
        this.showStep(frame, index);
      }
      if (notice) this.showNotice(notice);
    });
    return this.queue;
  }

  /** Forget the steps still waiting: the next frame is shown at once. */
  interrupt() {
    this.interruptions++;
    this.stepEndsAt = 0;
    this.endWait();
  }

  /**
   * Promises when the step on show has had its time.
   * @returns {Promise<void>}
   */
  waitForStep() {
    return new Promise((resolve) => {
      this.endWait = resolve;
      setTimeout(resolve, this.skipping ? 0 : this.stepEndsAt - performance.now());
    });
  }

  /** Hurry on to the next thing that the player has to do. */
  skip() {
    this.skipping = this.el.dataset.phase === "wait";
    if (this.skipping) this.endWait();
  }

  /**
   * @param {MatchFrame} frame
   * @param {number} index
   */
  showStep(frame, index) {
    const step = frame.steps[index];
    const last = index === frame.steps.length - 1;
    const phase = last ? frame.phase : "wait";
    const changed = frame.serial !== this.frame?.serial;
    if (changed && this.frame?.file && !frame.file) this.table.reserve([]);
    if (changed && this.awaitingReply) this.moveBox.clear();
    if (phase === "move") this.moveBox.setPosition(frame);
    this.frame = frame;
    this.step = step;
    this.awaitingReply = false;
    this.stepEndsAt =
      performance.now() + (prefersReducedMotion() ? REDUCED_MOTION_STEP_MS : STEP_MS);
    this.selection = phase === "move" && frame.controls ? new MoveSelection(frame.controls) : null;
    if (!index) this.commentary.reset(frame.log.slice(0, -frame.steps.length));
    if (last || !this.status.firstChild) fill(this.status, this.renderer.render(frame.status));
    this.commentary.add(step, phase === "wait" ? "" : `${frame.headline}.`);
    this.setPhase(frame, phase);
    this.clearNotice();
    this.draw(step.scene.flows);
    if (this.engaged || hasFocus(this.el)) this.follow();
  }

  /** Keep the table and its newest words on a phone's screen, unless the reader has scrolled away. */
  follow() {
    const { top, bottom } = this.bar.el.getBoundingClientRect();
    const newest = this.commentary.fresh.firstElementChild;
    if (!onPhone() || !newest || bottom < innerHeight / 4 || top > innerHeight) return;
    showTogether(this.table.el, fitTogether(this.table.el, newest) ? newest : this.cues);
  }

  /**
   * @param {MatchFrame} frame
   * @param {Phase} phase
   */
  setPhase(frame, phase) {
    const { headline, controls, file } = frame;
    const waiting = phase === "wait";
    const dealOver = Boolean(file) && this.hasFinished(frame);
    const wasTyping = hasFocus(this.moveBox.el);
    this.skipping &&= waiting;
    this.el.dataset.phase = phase;
    fill(this.banner, dealOver && h("span", {}, headline));
    this.drawCue();
    if (controls) this.moveBox.input.placeholder = controls.example;
    const focused = [this.skipButton, this.moveBox.opener].find(hasFocus);
    this.skipButton.hidden = !waiting;
    this.moveBox.opener.hidden = phase !== "move";
    if (focused?.hidden || (wasTyping && dealOver)) focusWithoutScroll(this.bar.buttons[0]);
  }

  drawCue() {
    const { frame, selection } = this;
    if (selection) fill(this.cue, this.renderer.render(selection.controls.prompt));
    else fill(this.cue, frame && this.hasFinished(frame) && frame.headline);
  }

  /**
   * Put `words` in place of the cue, until the next step or notice.
   * @param {string} words
   */
  overrideCue(words) {
    fill(this.cue, words);
  }

  /**
   * A notice about the table as it stands: why a move was refused, or a hint.
   * @param {Notice} notice
   */
  showNotice(notice) {
    this.awaitingReply = false;
    this.notice = notice;
    fill(this.noticeArea, drawNotice(notice, this.renderer));
    if (!this.frame) return;
    if (notice.lit) this.selection?.follow(notice.lit, notice.covers ?? {});
    this.drawCue();
    this.draw();
    if (onPhone() && (this.engaged || notice.lit)) showTogether(this.table.el, this.noticeArea);
    else if (notice.tone !== "right" || this.frame.file) bringIntoView(this.noticeArea);
  }

  clearNotice() {
    this.notice = null;
    fill(this.noticeArea);
  }

  /**
   * Offer the deal file of `frame` if it has one, and otherwise withdraw the offer.
   * @param {MatchFrame | null} frame
   */
  offerDownload(frame) {
    const file = frame?.file;
    if (hasFocus(this.downloadArea)) this.focus();
    fill(
      this.downloadArea,
      file &&
        button("quiet", () => download(`${frame.game}-deal.toml`, file), tr("Download this deal")),
    );
  }

  /** @param {MouseEvent} event */
  onTap(event) {
    if (closestTo(event, ".pg-corner, .pg-panel")) return;
    const card = closestTo(event, "[data-card]")?.dataset.card;
    if (!this.selection) {
      this.table.select([]);
      this.skip();
    } else if (card && this.selection.tap(card)) {
      this.selectionChanged(this.selection);
      if (onPhone() && fitTogether(this.table.el, this.cues))
        showTogether(this.table.el, this.cues);
    }
  }

  /**
   * A refusal is about the old selection, but a hint still holds.
   * @param {MoveSelection} selection
   */
  selectionChanged(selection) {
    const refused = this.notice && !this.notice.lit;
    if (refused) this.clearNotice();
    const spreadWasSelected = this.table.el.classList.contains("pg-spread-selected");
    if (refused || selection.nextTarget || selection.depth || spreadWasSelected) return this.draw();
    this.table.select(selection.cards); // without a redraw, so that the card is seen to rise
    this.drawButtons();
  }

  /** @param {Scene["flows"]} flows */
  draw(flows = []) {
    const { selection, notice, step, table } = this;
    if (!step) return;
    // A hint is shown by selecting its cards. Lit, they would look selected when they are not.
    const lit = notice?.lit || selection?.controls.targets.length ? [] : step.scene.lit;
    const marked = { ...step.scene, lit, faulty: notice?.faulty ?? [] };
    // The hand stays pressable between moves, so that it keeps its shape and the focus.
    const betweenMoves = { scene: marked, selectable: marked.hands[0].cards };
    const { scene, ...options } = selection?.applyTo(marked) ?? betweenMoves;
    const bottom = () => table.el.getBoundingClientRect().bottom;
    const before = table.view ? bottom() : 0;
    table.show(scene, { ...options, flows, lastMove: spokenText(step.say) });
    table.el.classList.toggle("pg-spread-selected", Boolean(selection?.depth));
    this.el.classList.toggle("pg-tall", table.el.offsetHeight + AROUND_TABLE > innerHeight);
    // When a growing hand makes the table taller, the page moves and the buttons do not.
    if (before > 0 && before < innerHeight)
      scrollBy({ top: bottom() - before, behavior: "instant" });
    this.drawButtons();
  }

  drawButtons() {
    const { selection, frame, bar, topChoice } = this;
    if (!selection?.topChoice && hasFocus(topChoice.el)) focusWithoutScroll(bar.buttons[0]);
    topChoice.show(selection?.topChoice, selection?.top);
    if (selection)
      bar.offer(selection.controls.buttons.map((each) => this.moveAction(selection, each)));
    else if (frame?.file && this.hasFinished(frame)) bar.offer(this.endActions(frame, frame.file));
    else bar.disable();
  }

  /**
   * @param {MoveSelection} selection
   * @param {LiveButton} action
   * @returns {BarAction}
   */
  moveAction(selection, action) {
    const used = selection.usedBy(action).length;
    const idle = action.uses === "hand" && !used;
    /** @type {BarAction["adjust"]} */
    const adjust = (direction) => {
      const depth = selection.nextDepth(direction);
      if (!depth) return null;
      return () => {
        selection.setDepth(depth);
        this.selectionChanged(selection);
      };
    };
    return {
      id: action.id,
      label: selection.label(action),
      waitingLabel: action.labels[0],
      primary: used > 0,
      idle,
      adjust: action.uses === "spread" ? adjust : undefined,
      onPress: () => (idle ? this.showNotice(NO_CARDS_CHOSEN) : this.send(selection.move(action))),
    };
  }

  /** @param {MoveInput} move */
  send(move) {
    if (!this.selection || this.awaitingReply) return;
    this.awaitingReply = this.engaged = true;
    this.onMove(move);
  }

  focus() {
    focusWithoutScroll(this.table.el);
  }
}
