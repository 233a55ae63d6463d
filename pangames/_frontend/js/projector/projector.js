// Projector mode: a deal or a quiz over the whole screen, in a dialog with an address of its own.
import { tr } from "../language.js";
import { addressWithoutHash } from "../links.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { closestTo, findAll, h, setText } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus, jumpTo } from "../ui/focus.js";
import { ignoreStrayTaps } from "../ui/stray-taps.js";
import { fitTable, fitWords } from "./fit.js";
import { commandOf } from "./keys.js";
import { DealSlides, QuizSlides } from "./slides.js";
/** @import { TableView } from "../table/layout.js" */
/** @import { Source } from "./entry.js" */
/** @import { Command } from "./keys.js" */
/** @import { Slides } from "./slides.js" */

/**
 * @typedef {object} Entry
 * @property {string} anchor The address's `#` part, but for the number.
 * @property {() => number | null} linked The index that the address asks for.
 * @property {HTMLElement} opener
 * @property {AbortSignal} signal
 */

/** The state of a history entry that lies on top of the page's own. */
const OVER_PAGE = "pangames-projector";

/** @type {Projector | null} */
let current = null;

class Projector {
  controller = new AbortController();
  /** A link opens it with no press, and a browser gives the full screen only at a press. */
  wantsFullScreen = true;
  leaving = false;
  /**
   * The views that the table's size was worked out for.
   * @type {TableView[] | null}
   */
  fitted = null;
  place = h("span.slide-number");
  nextLabel = h("span");
  back = button("", () => this.run("back"), icon("back"), tr("Back"));
  next = button("primary.forward", () => this.run("forward"), this.nextLabel, icon("next"));
  blank = h("div.blank", { hidden: true, onclick: () => this.run("blank") });

  /**
   * @param {Source} source
   * @param {Entry} entry
   */
  constructor(source, entry) {
    const { lesson } = source;
    const { signal } = this.controller;
    this.source = source;
    this.entry = entry;
    /** @type {Slides} */
    this.slides =
      "steps" in lesson
        ? new DealSlides(lesson, signal, source.handsOpen?.() ?? false)
        : new QuizSlides(lesson, signal);
    const { table, words, tools } = this.slides;
    const leave = button("quiet", () => this.leave(), icon("wrong"), tr("Leave"));
    const title = h("p.title", {}, lesson.title);
    this.tableBox = h("div.table-box", {}, table.el);
    this.wordsBox = h("div.words-box", {}, words);
    const bar = h("div.slide-bar", {}, title, tools, leave, this.place, this.back, this.next);
    const parts = [this.tableBox, this.wordsBox, bar, this.blank];
    this.screen = h("div.app", { tabindex: -1 }, parts);
    this.dialog = h("dialog.projector", { "aria-label": tr("Projector") }, this.screen);
    this.dialog.classList.add("pg");
  }

  /** @param {number} index */
  open(index) {
    document.body.append(this.dialog);
    this.dialog.showModal();
    this.go(index);
    this.listen();
    if (navigator.userActivation?.isActive) this.fillScreen();
  }

  listen() {
    const { dialog, entry, screen, slides } = this;
    const { signal } = this.controller;
    window.addEventListener("keydown", (event) => this.onKey(event), { capture: true, signal });
    window.addEventListener("hashchange", () => entry.linked() ?? this.close(), { signal });
    entry.signal.addEventListener("abort", () => this.close(), { signal });
    dialog.addEventListener("close", () => this.leave(), { signal });
    // In the full screen, the browser keeps Escape to itself.
    const onFullScreen = () => document.fullscreenElement ?? this.leave();
    screen.addEventListener("fullscreenchange", onFullScreen, { signal });
    // After the mouse has been used, the clicker's keys must not go to what it pressed.
    screen.addEventListener("click", (event) => {
      const byMouse = event.detail > 0 && !closestTo(event, ".pg-panel");
      if (byMouse) setTimeout(() => focusWithoutScroll(screen));
    });
    ignoreStrayTaps(screen, screen, signal);
    const changes = new MutationObserver(() => this.update());
    changes.observe(slides.words, { subtree: true, childList: true });
    const sizes = new ResizeObserver(() => this.fit());
    sizes.observe(this.tableBox);
    slides.tools?.addEventListener("change", () => this.fit());
    signal.addEventListener("abort", () => [changes, sizes].forEach((each) => each.disconnect()));
  }

  /** Where the full screen is missing or refused, the dialog still fills the window. */
  fillScreen() {
    this.wantsFullScreen = false;
    if (!document.fullscreenElement) this.screen.requestFullscreen?.().catch(() => {});
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return; // a key that is held down would give the answer away
    this.run(command);
    focusWithoutScroll(this.screen);
  }

  /** @param {Command} command */
  run(command) {
    const { slides, blank } = this;
    if (command === "start" || this.wantsFullScreen) this.fillScreen();
    if (!blank.hidden || command === "blank") blank.hidden = !blank.hidden;
    else if (command === "first") slides.go(0);
    else if (command === "last") slides.go(slides.count - 1);
    else if (command !== "start") slides[command]();
    this.update();
  }

  /** @param {number} index */
  go(index) {
    this.slides.go(index);
    this.update();
    focusWithoutScroll(this.screen);
  }

  update() {
    const { index, count, atStart, atEnd, holdsAnswer } = this.slides;
    setText(this.place, tr("{number} / {total}", { number: index + 1, total: count }));
    setText(
      this.nextLabel,
      holdsAnswer ? tr("Show the answer") : atEnd ? tr("The end") : tr("Next"),
    );
    setAvailable(this.back, !atStart);
    setAvailable(this.next, !atEnd);
    if (this.slides.table.reserved === this.fitted) fitWords(this.slides.words, this.wordsBox);
    else this.fit();
    if (!hasFocus(this.screen)) focusWithoutScroll(this.screen);
    const hash = `${this.entry.anchor}-${index + 1}`;
    if (this.leaving || location.hash === hash) return;
    history.replaceState(history.state, "", hash);
    this.source.setIndex(index);
  }

  fit() {
    this.fitted = this.slides.table.reserved;
    fitTable(this.slides.table, this.tableBox);
    fitWords(this.slides.words, this.wordsBox);
  }

  /** As Back does, unless Back would leave the page. */
  leave() {
    if (this.leaving) return;
    this.leaving = true;
    if (history.state === OVER_PAGE) return history.back();
    history.replaceState(null, "", addressWithoutHash());
    this.close();
  }

  close() {
    const { opener } = this.entry;
    const widget = opener.closest(".pg-app") ?? opener;
    const [table] = findAll(widget, ".pg-table");
    current = null;
    this.controller.abort();
    this.dialog.remove(); // which also ends the full screen
    this.source.setIndex(this.slides.index);
    focusWithoutScroll(opener.offsetParent ? opener : table);
    // The browser puts back its own idea of the scroll first.
    requestAnimationFrame(() => jumpTo(widget));
  }
}

/**
 * Open the projector where the address says, or else where `source` is.
 * @param {Source} source
 * @param {Entry} entry
 */
export function project(source, entry) {
  const linked = entry.linked();
  if (current?.source === source) return current.go(linked ?? current.slides.index);
  current?.close();
  if (linked === null) {
    // Back must not come to a link to another step.
    if (location.hash.includes("-step-")) history.replaceState(null, "", addressWithoutHash());
    history.pushState(OVER_PAGE, "", entry.anchor);
  }
  current = new Projector(source, entry);
  current.open(linked ?? source.getIndex());
}
