// A narrated deal: a cursor over the steps of a `Story`.
import { tr } from "../language.js";
import { reversedFlows } from "../table/glide.js";
import { Table } from "../table/table.js";
import { leftToRightKey } from "../ui/arrow-keys.js";
import { ChoiceView, viewsOfChoice } from "../ui/choice.js";
import { button, disclose, icon, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus, hasModifier } from "../ui/focus.js";
import { drawNotice } from "../ui/notice.js";
import { fitTogether, showTogether } from "../ui/phone.js";
import { TextRenderer, spokenText } from "../ui/text.js";
import { drawLogLine, drawNarration, readingTime } from "./narration.js";
import { StepControls } from "./step-controls.js";
/** @import { Notice, Scene, Story, StoryStep } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { ShowOptions } from "../table/table.js" */

const LABEL = tr("Card table. The left and right arrow keys step through the deal.");
const SHORTEST_WAIT_MS = 500;

/**
 * `scene`, with each closed hand that is unchanged since the step shown as it is in `open`.
 * @param {Scene} scene
 * @param {Scene} open
 * @returns {Scene}
 */
function withOpenHands(scene, open) {
  const hands = scene.hands.map((hand) => {
    const cards = open.hands.find(({ id }) => id === hand.id)?.cards;
    return hand.hidden && cards?.length === hand.cards.length + hand.hidden
      ? { ...hand, cards, hidden: 0 }
      : hand;
  });
  return { ...scene, hands };
}

export class Stepper {
  index = -1;
  shownAt = 0;
  playing = false;
  playAfterChoice = false;
  /** @type {number | undefined} */
  timer;
  /** @type {ChoiceView | undefined} */
  choice;
  narration = h("div.narration", { "aria-live": "polite", "aria-atomic": "true" });
  choiceArea = h("div.ask");
  log = h("ol.log", { tabindex: 0, "aria-label": tr("The story so far") });

  /**
   * Add `el` to the page, then call `go`. Further buttons may be added to `tools`.
   * @param {Story} story
   * @param {Pick<Host, "root" | "signal">} host
   * @param {(index: number) => void} onStep
   * @param {{ handsOpen?: boolean }} [options] How the switch starts.
   */
  constructor(story, { root, signal }, onStep, { handsOpen = false } = {}) {
    this.handsOpen = handsOpen;
    this.steps = story.steps;
    this.onStep = onStep;
    this.renderer = new TextRenderer(story.rules, root);
    this.table = new Table({ signal, label: LABEL });
    this.table.el.tabIndex = 0;
    this.table.el.addEventListener("keydown", (event) => this.onKey(event));
    this.controls = new StepControls(this.steps.length, {
      onBack: () => this.stepTo(this.index - 1),
      onNext: () => {
        this.go(this.index + 1);
        this.reveal();
      },
      onSeek: (index) => this.seek(index),
      onSeekEnd: () => this.reveal(),
      onPlayOrPause: () => (this.playing ? this.pause() : this.play()),
    });
    this.handsSwitch = this.drawHandsSwitch();
    this.tools = this.drawTools();
    this.el = h(
      "div.stepper",
      { role: "group", "aria-label": story.title || tr("A narrated deal") },
      story.title && h("p.title", { "aria-hidden": "true" }, story.title),
      this.table.el,
      this.controls.el,
      h("div.words", {}, this.narration, this.choiceArea),
      this.tools,
      this.log,
    );
    this.reserve();
    const pauseIfHidden = () => document.hidden && this.pause();
    document.addEventListener("visibilitychange", pauseIfHidden, { signal });
    signal.addEventListener("abort", () => this.pause());
  }

  get step() {
    return this.steps[this.index];
  }

  get atEnd() {
    return this.index === this.steps.length - 1;
  }

  drawTools() {
    const logButton = h("button.button.quiet", { type: "button" }, icon("list"), tr("So far"));
    disclose(logButton, this.log);
    logButton.addEventListener("click", () => this.drawLog());
    return h("div.tools", {}, this.handsSwitch, logButton);
  }

  /** Null if no hand is ever closed. */
  drawHandsSwitch() {
    const hidesCards = this.steps.some(({ scene }) => scene.hands.some((hand) => hand.hidden));
    const handsSwitch = toggle(tr("Open hands"), (open) => this.setHandsOpen(open));
    handsSwitch.input.checked = this.handsOpen;
    return hidesCards ? handsSwitch.el : null;
  }

  drawLog() {
    const steps = this.log.hidden ? [] : this.steps.slice(0, this.index + 1);
    const lines = steps.map((step) => drawLogLine(step, this.renderer));
    fill(this.log, lines);
    if (lines.length) this.log.scrollTop = this.log.scrollHeight;
  }

  /**
   * A scene of `step`, with its hands open if the switch is on.
   * @param {Scene} scene
   * @param {StoryStep} step
   */
  visibleScene(scene, step) {
    if (!this.handsOpen) return scene;
    return scene === step.scene ? step.open : withOpenHands(scene, step.open);
  }

  reserve() {
    const views = this.steps.flatMap((step) =>
      [{ scene: step.scene }, ...step.asks.flatMap((ask) => viewsOfChoice(ask, step.scene))].map(
        (view) => ({ ...view, scene: this.visibleScene(view.scene, step) }),
      ),
    );
    this.table.reserve(views);
  }

  /** @param {boolean} open */
  setHandsOpen(open) {
    this.handsOpen = open;
    this.reserve();
    this.drawTable({ flows: [] });
  }

  /**
   * @param {Scene} scene
   * @param {ShowOptions} options
   */
  showScene(scene, options) {
    const lastMove = spokenText(this.step.say);
    this.table.show(this.visibleScene(scene, this.step), { lastMove, ...options });
  }

  /** @param {ShowOptions} options */
  drawTable(options) {
    if (this.choice) this.choice.drawTable(options);
    else this.showScene(this.step.scene, options);
  }

  /**
   * @param {number} wanted A step, counted from 0.
   * @param {Notice} [praise] For the move that led there.
   */
  go(wanted, praise) {
    const index = Math.max(0, Math.min(this.steps.length - 1, wanted));
    if (index === this.index) return;
    const undone = index === this.index - 1 ? this.step.scene.flows : [];
    const forwards = index === this.index + 1;
    const focused = hasFocus(this.choiceArea) || hasFocus(this.narration);
    this.index = index;
    this.shownAt = performance.now();
    this.playAfterChoice = false;
    const [first] = this.step.asks;
    fill(
      this.narration,
      praise && drawNotice(praise, this.renderer),
      drawNarration(this.step, this.renderer),
      // A prompt that is about to take the focus will be read out for that.
      first && !focused && h("p.unseen", {}, tr("Your move."), " ", spokenText(first.prompt)),
    );
    this.ask(0);
    this.drawTable({ flows: forwards ? this.step.scene.flows : reversedFlows(undone) });
    this.controls.setStep(index, Boolean(this.choice));
    this.arrange();
    this.drawLog();
    if (focused) this.focusPrompt();
    if (this.playing) this.keepPlaying();
    this.onStep(index);
  }

  /** @param {number} index */
  seek(index) {
    this.pause();
    this.go(index);
  }

  /** @param {number} index Where the reader has asked to go. */
  stepTo(index) {
    this.seek(index);
    this.reveal();
  }

  /** The lowest of what must share the screen with the table. */
  get foot() {
    return this.choice?.footer ?? this.narration.querySelector(".pg-told") ?? this.narration;
  }

  /** Where a phone cannot hold all the words, those that matter most come first. */
  arrange() {
    const { classList } = this.el;
    classList.toggle("pg-asking", Boolean(this.choice));
    classList.remove("pg-crowded");
    classList.toggle("pg-crowded", !fitTogether(this.table.el, this.foot));
  }

  /** @param {Parameters<typeof showTogether>[2]} options */
  reveal(options = {}) {
    this.arrange();
    showTogether(this.table.el, this.foot, { atTop: true, ...options });
  }

  focusPrompt() {
    focusWithoutScroll(this.choice?.prompt ?? this.controls.next);
  }

  /**
   * Put this step's question number `n`, if it has one.
   * @param {number} n
   * @param {Notice} [praise] For the answer to the one before.
   */
  ask(n, praise) {
    const choice = this.step.asks[n];
    this.choice =
      choice &&
      new ChoiceView(choice, {
        scene: this.step.scene,
        show: (scene, options) => this.showScene(scene, options),
        renderer: this.renderer,
        intro: [praise && drawNotice(praise, this.renderer), h("p.heading", {}, tr("Your move"))],
        onAnswer: (notice) => {
          if (this.playing) this.pause();
          if (notice.tone === "right") this.proceed(n + 1, notice);
          return notice.tone === "right";
        },
        nextButton: ({ tone }) =>
          button(tone === "fine" ? "primary" : "", () => this.proceed(n + 1), tr("Show me")),
        reveal: () => this.reveal({ atTop: false }),
      });
    fill(this.choiceArea, this.choice?.el);
  }

  /**
   * After a right answer comes question `n`; after the last, or on giving up, the next step.
   * @param {number} n
   * @param {Notice} [praise]
   */
  proceed(n, praise) {
    if (praise && n < this.step.asks.length) {
      this.ask(n, praise);
      this.drawTable({ flows: [] });
      this.focusPrompt();
    } else {
      this.playing = this.playAfterChoice;
      this.go(this.index + 1, praise);
    }
    this.reveal();
  }

  play() {
    if (this.atEnd) {
      this.playing = true;
      this.go(0);
    } else if (this.choice) {
      this.playAfterChoice = true;
      this.focusPrompt();
      this.choice.remind("autoplay-waits", tr("Your move first. Autoplay goes on after it."));
    } else {
      const unread = readingTime(this.step) - (performance.now() - this.shownAt);
      this.advanceAfter(Math.max(SHORTEST_WAIT_MS, unread));
    }
    this.reveal();
  }

  keepPlaying() {
    if (this.choice || this.atEnd) {
      this.pause();
      this.playAfterChoice = Boolean(this.choice);
    } else {
      this.advanceAfter(readingTime(this.step));
    }
  }

  /** @param {number} waitMs */
  advanceAfter(waitMs) {
    clearTimeout(this.timer);
    this.playing = true;
    this.timer = setTimeout(() => this.go(this.index + 1), waitMs);
    this.controls.setPlaying(true, waitMs);
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
    this.controls.setPlaying(false);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { index, steps } = this;
    const to = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: steps.length - 1,
    }[leftToRightKey(event.key, this.el)];
    if (to === undefined || event.target !== this.table.el || hasModifier(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.stepTo(to);
  }
}
