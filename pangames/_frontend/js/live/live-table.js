// A live table. It shows `Live` frames (see _live/frames.py) and reports moves, and knows
// nothing of where the frames come from.
import { drawVerdict } from "../choice.js";
import { button, icon } from "../controls.js";
import { bringIntoView, fill, focusQuietly, h, hasFocus, wantsStillness } from "../dom.js";
import { Table } from "../table/table.js";
import { Writer, spokenText } from "../text.js";
import { ActionBar } from "./bar.js";
import { Commentary } from "./commentary.js";
import { Selection } from "./selection.js";
import { moveBox } from "./typing.js";

const LABEL = "Card table. The arrow keys move among your cards.";
const STOP_MS = 1150;
const STILL_STOP_MS = 250;
const AROUND_TABLE = 140; // the pixels that a toolbar and the buttons need

export class LiveTable {
  /**
   * `onMove(message)` hears `{ button, cards, targets }` or `{ text }`. Answer it with `show` or
   * `tell`: until then no other move is sent. `between(frame)` gives the buttons for when there
   * is no move to make, as `ActionBar.offer` takes them. The caller may put a small button in
   * `extra`, beside the cue, and anything else in `aside`, above the commentary.
   */
  constructor({ rules, root, signal, onMove, between = () => [] }) {
    Object.assign(this, { signal, onMove, between, shown: Promise.resolve(), round: 0, until: 0 });
    this.writer = new Writer(rules, root);
    this.table = new Table({ signal, oneStop: true, label: LABEL });
    this.table.el.addEventListener("click", (event) => this.onTap(event.target));
    this.banner = this.table.el.appendChild(h("div.banner", { "aria-hidden": "true" }));
    this.status = h("p.status");
    this.bar = new ActionBar();
    this.cue = h("p.cue");
    this.skipper = button("quiet", () => this.skip(), "Skip", icon("next"));
    this.typing = moveBox((text) => this.send({ text }));
    this.notice = h("div.told", { role: "status" });
    this.extra = h("div");
    this.aside = h("div");
    this.commentary = new Commentary(this.writer);
    this.el = h(
      "div.live-table",
      { onkeydown: (event) => event.key === "Escape" && this.skip() },
      this.status,
      h("div", {}, this.table.el, this.bar.el),
      h("div.cues", {}, this.cue, this.skipper, this.typing.opener, this.extra),
      this.typing.el,
      this.notice,
      this.aside,
      this.commentary.el,
    );
  }

  /** Show a frame's stops in turn, after any still waiting. Promises when the last is shown. */
  show(frame, notice) {
    const { round } = this;
    const wanted = () => round === this.round && !this.signal.aborted;
    this.shown = this.shown.then(async () => {
      for (const index of frame.steps.keys()) {
        if (wanted() && (index || this.frame?.phase === "wait")) await this.dwell();
        if (!wanted()) return;
        this.showStop(frame, index);
      }
      if (notice) this.tell(notice);
    });
    return this.shown;
  }

  /** Forget the stops still waiting: the next frame is shown at once. */
  interrupt() {
    this.round++;
    this.until = 0;
    this.wake?.();
  }

  /** Promises when the stop on show has had its time. */
  dwell() {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, this.hurried ? 0 : this.until - performance.now());
    });
  }

  /** Hurry on to the next thing that the player has to do. */
  skip() {
    this.hurried = this.el.dataset.phase === "wait";
    if (this.hurried) this.wake?.();
  }

  showStop(frame, index) {
    const stop = frame.steps[index];
    const last = index === frame.steps.length - 1;
    const phase = last ? frame.phase : "wait";
    const anew = frame.serial !== this.frame?.serial;
    if (anew && this.frame?.file && !frame.file) this.table.reserve([]);
    if (anew && this.sent) this.typing.input.value = "";
    Object.assign(this, { frame, stop, marks: null, sent: false });
    this.until = performance.now() + (wantsStillness() ? STILL_STOP_MS : STOP_MS);
    this.selection = phase === "move" ? new Selection(frame.controls) : null;
    if (!index) this.commentary.recall(frame.log.slice(0, -frame.steps.length));
    if (last || !this.status.firstChild) fill(this.status, this.writer.words(frame.status));
    this.commentary.add(stop, phase !== "wait" && `${frame.headline}.`);
    this.setPhase(phase, last);
    fill(this.notice);
    this.draw({ flows: stop.scene.flows });
  }

  setPhase(phase, last) {
    const { headline, controls, file } = this.frame;
    const waiting = phase === "wait";
    const typing = hasFocus(this.typing.el);
    this.hurried &&= waiting;
    this.el.dataset.phase = phase;
    const bare = this.selection && !controls.cards.length && spokenText(controls.prompt);
    fill(this.banner, last && (file || bare) && h("span", {}, bare || headline));
    this.setCue();
    if (controls) this.typing.input.placeholder = controls.example;
    const focused = [this.skipper, this.typing.opener].find(hasFocus);
    this.skipper.hidden = !waiting;
    this.typing.opener.hidden = phase !== "move";
    if (focused?.hidden || (typing && last && file)) focusQuietly(this.bar.slots[0]);
  }

  /** Put `words` in place of the usual cue, until the next `show` or `tell`. */
  setCue(words) {
    const { frame, selection, stop } = this;
    const usual = selection ? this.writer.words(frame.controls.prompt) : frame.headline;
    fill(this.cue, words ?? (stop === frame.steps.at(-1) && usual));
  }

  /** Say a `Notice` about the table as it stands: why a move was refused, or a hint. */
  tell(notice) {
    this.sent = false;
    this.marks = notice;
    fill(this.notice, drawVerdict(notice, this.writer));
    if (!this.stop) return;
    if (notice.lit && this.selection) {
      const { controls } = this.frame;
      this.selection = new Selection(controls);
      this.selection.reachTo(notice.lit.filter((card) => controls.spread.includes(card)).length);
    }
    this.setCue();
    this.draw();
    if (notice.tone !== "right" || this.frame.file) bringIntoView(this.notice);
  }

  onTap(target) {
    const card = target.closest("[data-card]")?.dataset.card;
    if (target.closest(".pg-corner, .pg-panel")) return;
    if (!this.selection) {
      this.table.select([]);
      this.skip();
    } else if (card && this.selection.tap(card)) {
      this.reconsider();
    }
  }

  /** A refusal is about the old selection, but a hint still holds. */
  reconsider() {
    const { marks, selection, table } = this;
    const refused = marks && !marks.lit;
    if (refused) {
      this.marks = null;
      fill(this.notice);
    }
    if (refused || selection.marked || selection.depth || this.reaching) return this.draw();
    table.select(selection.cards); // without a redraw, so that the card is seen to rise
    this.drawButtons();
  }

  draw(more) {
    const { selection, marks, stop, table } = this;
    const lit = marks?.lit ?? (selection?.controls.targets.length ? [] : stop.scene.lit);
    const marked = { ...stop.scene, lit, faulty: marks?.faulty ?? [] };
    // The hand stays pressable between moves, so that it keeps its shape and the focus.
    const idle = [marked, { selectable: stop.scene.hands[0].cards }];
    const [scene, options] = selection?.dress(marked) ?? idle;
    const foot = () => table.el.getBoundingClientRect().bottom;
    const before = table.view && foot();
    table.show(scene, { ...options, flows: [], lastMove: spokenText(stop.say), ...more });
    this.reaching = table.el.classList.toggle("pg-reaching", Boolean(selection?.depth));
    this.el.classList.toggle("pg-tall", table.el.offsetHeight + AROUND_TABLE > innerHeight);
    // When a growing hand makes the table taller, the page moves and the buttons do not.
    if (before > 0 && before < innerHeight) scrollBy({ top: foot() - before, behavior: "instant" });
    this.drawButtons();
  }

  drawButtons() {
    if (this.selection) return this.bar.offer(this.frame.controls.buttons.map(this.action, this));
    const resting = this.stop === this.frame.steps.at(-1) ? this.between(this.frame) : [];
    return resting.length ? this.bar.offer(resting) : this.bar.rest("Waiting…");
  }

  action(action) {
    const { selection } = this;
    const used = selection.usedBy(action).length;
    const idle = action.uses === "hand" && !used;
    const missing = { tone: "fine", say: ["Choose your cards first."], rules: [] };
    const step = (way) => {
      const depth = selection.nextDepth(way);
      const reach = () => {
        selection.reachTo(depth);
        this.reconsider();
      };
      return depth && reach;
    };
    return {
      id: action.id,
      label: selection.label(action),
      rest: action.labels[0],
      primary: used > 0,
      idle,
      step: action.uses === "spread" ? step : null,
      onPress: () => (idle ? this.tell(missing) : this.send(selection.message(action))),
    };
  }

  send(message) {
    if (!this.selection || this.sent) return;
    this.sent = true;
    this.onMove(message);
  }

  focus() {
    focusQuietly(this.table.el);
  }
}
