// "Play on from here": the reader takes over a narrated deal, against the computer.
import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { keeperFor } from "./keeper.js";
import { LocalMatch } from "./match.js";
import { arriveAt, dropDown, lifeWithin } from "./parts.js";

const LEVELS = ["easy", "medium", "hard"];

class PlayOn {
  constructor(stepper, story, host, { keeper, anchor }) {
    Object.assign(this, { stepper, story, host, keeper, anchor });
    this.starter = button("quiet", () => this.start(), icon("play"), "Play on from here");
    this.resumer = button("quiet", () => this.open().resume(), "Back to my game");
    this.resumer.hidden = !this.keeper.read();
    stepper.tools.append(this.starter, this.resumer);
    // Only a reload loads the engine unasked: the address says that a game was under way.
    if (location.hash !== this.anchor || this.resumer.hidden) return;
    this.open().resume();
    window.addEventListener("load", () => arriveAt(this.match.el), { signal: host.signal });
  }

  /** Once the deal is over, play goes on from before its last move. */
  start() {
    const { steps, file } = this.story;
    const { moves } = steps.findLast((step, i) => i <= this.stepper.index && step.moves !== null);
    const match = this.open();
    match.cover("Over to you", "The computer takes the other seats.");
    match
      .begin({ do: "play-on", file, moves, level: this.level })
      .then((error) => error && match.cover("This deal cannot be played on", error));
  }

  setAddress(hash) {
    if (this.host.root === null || !this.anchor) return;
    history.replaceState(null, "", location.pathname + location.search + hash);
  }

  open() {
    const { signal, end } = lifeWithin(this.host.signal);
    const close = () => {
      end();
      match.el.remove();
      this.setAddress("");
      if (match.reply?.frame.file && !this.keeper.stale()) this.keeper.write(null);
      this.resumer.hidden = !this.keeper.read();
      this.stepper.el.hidden = false;
      arriveAt(this.stepper.el, this.starter);
    };
    const relevel = (level) => match.reply && match.act("level", { level: (this.level = level) });
    const levels = dropDown("The computer’s level", LEVELS, this.level ?? LEVELS[1], relevel);
    const back = button("quiet", close, icon("back"), "Back to the narration");
    const match = new LocalMatch(
      { ...this.host, signal },
      {
        keeper: this.keeper,
        afterwards: () => ({ id: "back", label: "Back to the narration", onPress: close }),
        onLeave: close,
        onShown: ({ level }) => (levels.value = level),
        onReview: playOnFromReview(this.story.id),
      },
    );
    match.el.prepend(h("div.toolbar.above", {}, back, levels));
    this.match = match;
    this.stepper.pause();
    this.stepper.el.after(match.el);
    this.stepper.el.hidden = true;
    this.setAddress(this.anchor);
    arriveAt(match.el, match.el);
    return match;
  }
}

function canPlayOn(story) {
  return story.file && story.steps[0].moves !== null;
}

export function offerPlayOn(stepper, story, host) {
  const keeper = keeperFor(`play-on.${story.id}`, host);
  if (canPlayOn(story))
    new PlayOn(stepper, story, host, { keeper, anchor: `#${story.id}-playing` });
}

/** A second try is kept apart from the game `name`, and is offered only with its own deal. */
export function playOnFromReview(name) {
  return (stepper, story, host) => {
    const id = `${name}.review`;
    const kept = keeperFor(`play-on.${id}`, host);
    const read = () => (kept.read()?.file === story.file ? kept.read().save : null);
    const write = (save) => kept.write(save && { file: story.file, save });
    const keeper = { ...kept, read, write };
    if (canPlayOn(story)) new PlayOn(stepper, { ...story, id }, host, { keeper });
  };
}
