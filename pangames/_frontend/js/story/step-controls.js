// Back, Play and Next, and the scrubber.
import { button, icon, setAvailable } from "../controls.js";
import { fill, h, wantsStillness } from "../dom.js";

export class Transport {
  constructor(steps, { back, next, playOrPause, seek }) {
    this.steps = steps;
    this.back = button("", back, icon("back"), "Back");
    this.next = button("", next, "Next", icon("next"));
    this.face = h("span.face-of");
    this.timer = h("span.timer");
    this.play = button("primary", playOrPause, this.face, this.timer);
    const oninput = () => seek(this.slider.valueAsNumber - 1);
    this.slider = h("input", {
      type: "range",
      min: 1,
      max: steps.length,
      "aria-label": "Step",
      oninput,
    });
    this.counter = h("span.counter", { "aria-hidden": "true" });
    const scrubber = h("div.scrubber", {}, this.slider, this.counter);
    this.el = h(
      "div.transport",
      {},
      scrubber,
      h("div.buttons", {}, this.back, this.play, this.next),
    );
    setAvailable(this.play, steps.length > 1);
    this.setPlaying(false);
  }

  setStep(index) {
    const count = this.steps.length;
    this.slider.value = index + 1;
    this.slider.setAttribute("aria-valuetext", `${index + 1} of ${count}`);
    this.slider.style.setProperty("--pg-done", index / Math.max(1, count - 1));
    this.counter.textContent = `${index + 1} / ${count}`;
    setAvailable(this.back, index > 0);
    setAvailable(this.next, index < count - 1);
  }

  /** While playing, a line along the button shows how much of `wait` has passed. */
  setPlaying(playing, wait) {
    const label = playing ? "Pause" : "Play";
    if (this.face.textContent !== label) fill(this.face, icon(label.toLowerCase()), label);
    this.countdown?.cancel();
    if (playing && !wantsStillness())
      this.countdown = this.timer.animate({ scale: ["0 1", "1 1"] }, wait);
  }
}
