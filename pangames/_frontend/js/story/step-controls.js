// Back, Autoplay and Next, and the scrubber.
import { tr } from "../language.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { prefersReducedMotion } from "../ui/focus.js";

export class StepControls {
  playLabel = h("span.play-label");
  timer = h("span.timer");
  counter = h("span.counter", { "aria-hidden": "true" });
  /** @type {Animation | undefined} */
  countdown;

  /**
   * @param {number} count Of the steps.
   * @param {object} listeners
   * @param {() => void} listeners.onBack
   * @param {() => void} listeners.onNext
   * @param {() => void} listeners.onPlayOrPause
   * @param {(index: number) => void} listeners.onSeek
   * @param {() => void} listeners.onSeekEnd The scrubber has been let go.
   */
  constructor(count, { onBack, onNext, onPlayOrPause, onSeek, onSeekEnd }) {
    this.count = count;
    this.back = button("", onBack, icon("back"), h("span.back-label", {}, tr("Back")));
    this.next = button("", onNext, tr("Next"), icon("next"));
    this.slider = h("input", { type: "range", min: 1, max: count, "aria-label": tr("Step") });
    this.slider.addEventListener("input", () => onSeek(this.slider.valueAsNumber - 1));
    this.slider.addEventListener("change", onSeekEnd);
    const play = button("", onPlayOrPause, this.playLabel, this.timer);
    this.el = h(
      "div.step-controls",
      {},
      h("div.scrubber", {}, this.slider, this.counter),
      h("div.buttons", {}, this.back, play, this.next),
    );
    setAvailable(play, count > 1);
    this.setPlaying(false);
  }

  /**
   * @param {number} index
   * @param {boolean} readersMove Then the move's own button is the primary one, and Next is not.
   */
  setStep(index, readersMove) {
    const { count, slider } = this;
    slider.valueAsNumber = index + 1;
    slider.setAttribute(
      "aria-valuetext",
      tr("{done} of {total}", { done: index + 1, total: count }),
    );
    slider.style.setProperty("--pg-done", String(index / Math.max(1, count - 1)));
    this.counter.textContent = tr("{number} / {total}", { number: index + 1, total: count });
    setAvailable(this.back, index > 0);
    setAvailable(this.next, index < count - 1);
    this.next.classList.toggle("pg-primary", !readersMove);
  }

  /**
   * While playing, a line along the button shows how much of the wait has passed.
   * @param {boolean} playing
   * @param {number} [waitMs]
   */
  setPlaying(playing, waitMs) {
    const label = playing ? tr("Pause") : tr("Autoplay");
    if (this.playLabel.textContent !== label)
      fill(this.playLabel, icon(playing ? "pause" : "play"), label);
    this.countdown?.cancel();
    if (playing && !prefersReducedMotion())
      this.countdown = this.timer.animate({ scale: ["0 1", "1 1"] }, waitMs);
  }
}
