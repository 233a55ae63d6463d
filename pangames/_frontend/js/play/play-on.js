// "Play on from here": the reader takes over a narrated deal, against the computer.
import { tr } from "../language.js";
import { addressWithoutHash } from "../links.js";
import { button, icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { jumpTo } from "../ui/focus.js";
import { LateCode } from "../ui/late-code.js";
import { Scope } from "../ui/scope.js";
import { LEVELS, levelMenu } from "./levels.js";
import { onlyForFile, slotFor } from "./save-slot.js";
/** @import { Story } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { Stepper } from "../story/stepper.js" */
/** @import { LocalMatch } from "./match.js" */
/** @import { ReviewListener } from "./review.js" */
/** @import { SaveSlot } from "./save-slot.js" */

class PlayOn {
  level = "medium";
  code = new LateCode(() => import("./match.js"));
  playButton = button(
    "quiet.play-on",
    () => this.open((match) => this.start(match)),
    icon("play"),
    tr("Play on from here"),
  );
  resumeButton = button("quiet", () => this.open((match) => match.resume()), tr("Back to my game"));

  /**
   * @param {Stepper} stepper
   * @param {Story} story
   * @param {Host} host
   * @param {SaveSlot} slot
   * @param {string} [hash] Marks the page's address while the game is on show.
   */
  constructor(stepper, story, host, slot, hash) {
    this.stepper = stepper;
    this.story = story;
    this.scope = new Scope(host);
    this.slot = slot;
    this.hash = host.root === null ? undefined : hash;
    this.resumeButton.hidden = !slot.read();
    stepper.tools.append(this.playButton, this.resumeButton);
    stepper.tools.after(this.code.el);
    // Only a reload loads Python unasked: the address says that a game was under way.
    if (location.hash !== this.hash || this.resumeButton.hidden) return;
    this.open((match) => {
      match.resume();
      window.addEventListener("load", () => jumpTo(match.el), { signal: host.signal });
    });
  }

  /**
   * Once the deal is over, play goes on from before its last move.
   * @param {LocalMatch} match
   */
  async start(match) {
    const { steps, file } = this.story;
    const shown = steps.slice(0, this.stepper.index + 1);
    const moves = shown.findLast((step) => step.moves !== null)?.moves ?? 0;
    match.showInfo({ title: tr("Over to you"), words: tr("The computer takes the other seats.") });
    const refusal = await match.begin({
      to: "play",
      do: "play-on",
      file,
      moves,
      level: this.level,
    });
    if (!refusal) return;
    match.showInfo({
      notice: refusal.id,
      title: tr("This deal cannot be played on"),
      words: refusal.error,
    });
  }

  /** @param {boolean} playing */
  markAddress(playing) {
    if (this.hash)
      history.replaceState(null, "", addressWithoutHash() + (playing ? this.hash : ""));
  }

  /** @param {(match: LocalMatch) => void} onOpen */
  open(onOpen) {
    this.code.run((module) => onOpen(this.show(module.LocalMatch)));
  }

  /** @param {typeof LocalMatch} Match */
  show(Match) {
    const label = tr("Back to the narration");
    const close = () => this.close(match);
    const levels = levelMenu(Object.keys(LEVELS), this.level, (level) => {
      if (!match.reply) return;
      this.level = level;
      match.act({ do: "level", level });
    });
    /** @type {LocalMatch} */
    const match = new Match(this.scope.open(), {
      slot: this.slot,
      finalAction: () => ({ id: "back", label, onPress: close }),
      onLeave: close,
      onShown: ({ level }) => (levels.value = level ?? ""),
      onReview: playOnFromReview(this.story.id),
    });
    const back = button("quiet", close, icon("back"), label);
    match.el.prepend(h("div.toolbar.above", {}, back, levels));
    this.stepper.pause();
    this.stepper.el.after(match.el);
    this.stepper.el.hidden = true;
    this.markAddress(true);
    jumpTo(match.el, match.el);
    return match;
  }

  /** @param {LocalMatch} match */
  close(match) {
    this.scope.close();
    match.el.remove();
    this.markAddress(false);
    if (match.reply?.frame.file && !this.slot.isStale()) this.slot.write(null);
    this.resumeButton.hidden = !this.slot.read();
    this.stepper.el.hidden = false;
    jumpTo(this.stepper.el, this.playButton);
  }
}

/** @param {Story} story */
function canPlayOn(story) {
  return story.file !== "" && story.steps[0].moves !== null;
}

/**
 * @param {Stepper} stepper
 * @param {Story} story
 * @param {Host} host
 */
export function offerPlayOn(stepper, story, host) {
  if (!canPlayOn(story)) return;
  new PlayOn(stepper, story, host, slotFor(`play-on.${story.id}`, host), `#${story.id}-playing`);
}

/**
 * A second try is kept apart from the game `name`, and is offered only with its own deal.
 * @param {string} name
 * @returns {ReviewListener}
 */
export function playOnFromReview(name) {
  return (stepper, story, host) => {
    if (!canPlayOn(story)) return;
    const id = `${name}.review`;
    const slot = onlyForFile(slotFor(`play-on.${id}`, host), story.file);
    new PlayOn(stepper, { ...story, id }, host, slot);
  };
}
