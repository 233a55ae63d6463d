// A narrated deal: a cursor over the steps of a `Story`.
import { ChoiceView, drawVerdict, viewsOfChoice } from "../choice.js";
import { button, disclose, icon, toggle } from "../controls.js";
import { bringIntoView, fill, focusQuietly, h, hasFocus, isPlainKey } from "../dom.js";
import { Table } from "../table/table.js";
import { Writer, spokenText } from "../text.js";
import { narrate, readingTime, recount } from "./narration.js";
import { Transport } from "./transport.js";

const SHORTEST_WAIT = 500;

/** `scene`, with each closed hand that is unchanged since the stop shown as it is in `open`. */
function withOpenHands(scene, open) {
  const hands = scene.hands.map((hand) => {
    const { cards } = open.hands.find(({ id }) => id === hand.id);
    return hand.hidden && cards.length === hand.cards.length + hand.hidden
      ? { ...hand, cards, hidden: 0 }
      : hand;
  });
  return { ...scene, hands };
}

export class Stepper {
  /**
   * Add `el` to the page, then call `go`. `onStep(index, step)` hears each move of the cursor,
   * and further buttons may be added to `tools`.
   */
  constructor(story, { root, signal, onStep }) {
    Object.assign(this, { steps: story.steps, onStep, index: -1, open: false, playing: false });
    this.writer = new Writer(story.rules, root);
    this.table = new Table({
      signal,
      label: "Card table. The left and right arrow keys step through the deal.",
    });
    this.table.el.tabIndex = 0;
    this.table.el.addEventListener("keydown", (event) => this.onKey(event));
    this.transport = new Transport(this.steps, {
      back: () => this.seek(this.index - 1),
      next: () => this.go(this.index + 1),
      seek: (index) => this.seek(index),
      playOrPause: () => (this.playing ? this.pause() : this.play()),
    });
    this.narration = h("div.narration", { "aria-live": "polite", "aria-atomic": "true" });
    this.asking = h("div.ask");
    this.log = h("ol.log", { tabindex: 0, "aria-label": "The story so far" });
    this.tools = this.drawTools();
    this.el = h(
      "div.stepper",
      { role: "group", "aria-label": story.title || "A narrated deal" },
      story.title && h("p.title", { "aria-hidden": "true" }, story.title),
      this.table.el,
      this.transport.el,
      h("div.words", {}, this.narration, this.asking),
      this.tools,
      this.log,
    );
    this.reserve();
    signal.addEventListener("abort", () => this.pause());
    document.addEventListener("visibilitychange", () => document.hidden && this.pause(), {
      signal,
    });
  }

  get step() {
    return this.steps[this.index];
  }

  drawTools() {
    const reread = h("button.button.quiet", { type: "button" }, icon("list"), "So far");
    disclose(reread, this.log);
    reread.addEventListener("click", () => this.drawLog());
    const hides = this.steps.some(({ scene }) => scene.hands.some((hand) => hand.hidden));
    return h(
      "div.tools",
      {},
      hides && toggle("Open hands", (open) => this.openHands(open)).el,
      reread,
    );
  }

  drawLog() {
    const told = this.log.hidden ? [] : this.steps.slice(0, this.index + 1);
    fill(
      this.log,
      told.map((step) => recount(step, this.writer)),
    );
    if (told.length) this.log.scrollTop = this.log.scrollHeight;
  }

  /** A scene of `step` as the switch has it. */
  seen(scene, step) {
    if (!this.open) return scene;
    return scene === step.scene ? step.open : withOpenHands(scene, step.open);
  }

  reserve() {
    const views = this.steps.flatMap((step) =>
      [{ scene: step.scene }, ...step.asks.flatMap((ask) => viewsOfChoice(ask, step.scene))].map(
        (view) => ({ ...view, scene: this.seen(view.scene, step) }),
      ),
    );
    this.table.reserve(views);
  }

  openHands(open) {
    this.open = open;
    this.reserve();
    this.drawTable({ flows: [] });
  }

  show(scene, options) {
    this.table.show(this.seen(scene, this.step), {
      lastMove: spokenText(this.step.say),
      ...options,
    });
  }

  drawTable(options) {
    if (this.choice) this.choice.drawTable(options);
    else this.show(this.step.scene, options);
  }

  /** Go to a step, counted from 0. `verdict` is the praise for the move that led there. */
  go(wanted, verdict) {
    const index = Math.max(0, Math.min(this.steps.length - 1, wanted));
    if (index === this.index) return;
    const undone = index === this.index - 1 ? this.step.scene.flows : [];
    const onwards = index === this.index + 1;
    const focused = hasFocus(this.asking) || hasFocus(this.narration);
    this.index = index;
    this.shownAt = performance.now();
    this.resume = false;
    const [first] = this.step.asks;
    fill(
      this.narration,
      verdict && drawVerdict(verdict, this.writer),
      narrate(this.step, this.writer),
      // A prompt that is about to take the focus will be read out for that.
      first && !focused && h("p.unseen", {}, `Your move. ${spokenText(first.prompt)}`),
    );
    this.ask(0);
    this.drawTable({
      flows: onwards ? this.step.scene.flows : undone.map(([from, to]) => [to, from]),
    });
    this.transport.setStep(index);
    this.drawLog();
    if (focused) focusQuietly(this.choice?.prompt ?? this.transport.next);
    if (this.playing) this.keepPlaying();
    this.onStep?.(index, this.step);
  }

  seek(index) {
    this.pause();
    this.go(index);
  }

  /** Put this stop's question number `n`, if it has one. */
  ask(n, verdict) {
    const choice = this.step.asks[n];
    const proceed = (praise) => this.proceed(n + 1, praise);
    this.choice =
      choice &&
      new ChoiceView(choice, {
        scene: this.step.scene,
        show: (scene, options) => this.show(scene, options),
        writer: this.writer,
        lead: [verdict && drawVerdict(verdict, this.writer), h("p.heading", {}, "Your move")],
        onVerdict: (given) => {
          if (this.playing) this.pause();
          if (given.tone === "right") proceed(given);
          return given.tone === "right";
        },
        onward: ({ tone }) => button(tone === "fine" ? "primary" : "", () => proceed(), "Show me"),
      });
    fill(this.asking, this.choice?.el);
  }

  /** After a right answer comes the next question; after the last, or on giving up, the next stop. */
  proceed(n, praise) {
    if (praise && n < this.step.asks.length) {
      this.ask(n, praise);
      this.drawTable({ flows: [] });
      focusQuietly(this.choice.prompt);
    } else {
      this.playing = this.resume;
      this.go(this.index + 1, praise);
      bringIntoView(this.table.el);
    }
  }

  play() {
    if (this.index === this.steps.length - 1) {
      this.playing = true;
      this.go(0);
    } else {
      const unread = readingTime(this.step) - (performance.now() - this.shownAt);
      this.wait(this.choice ? SHORTEST_WAIT : Math.max(SHORTEST_WAIT, unread));
    }
  }

  keepPlaying() {
    if (this.choice || this.index === this.steps.length - 1) {
      this.pause();
      this.resume = Boolean(this.choice);
    } else {
      this.wait(readingTime(this.step));
    }
  }

  wait(time) {
    clearTimeout(this.timer);
    this.playing = true;
    this.timer = setTimeout(() => this.go(this.index + 1), time);
    this.transport.setPlaying(true, time);
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
    this.transport.setPlaying(false);
  }

  onKey(event) {
    const { index, steps } = this;
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: steps.length - 1 }[
      event.key
    ];
    if (to === undefined || event.target !== this.table.el || !isPlainKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.seek(to);
  }
}
