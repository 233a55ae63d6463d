// Keeps the screen on, until the pad has lain untouched for far longer than a deal takes.
import { tr } from "../language.js";
import { h, setText } from "../ui/dom.js";

const IDLE_MS = 45 * 60 * 1000;
const NOTES = {
  awake: tr("The screen stays on while you keep score."),
  refused: tr("This browser is not keeping the screen on. If it goes dark, the score is safe."),
  resting: tr("Touch the pad to keep the screen on."),
};

/**
 * Returns a line that says whether the screen will stay on.
 * @param {HTMLElement} pad
 * @param {AbortSignal} signal
 */
export function keepScreenAwake(pad, signal) {
  const note = h("p.detail.pad-awake");
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let timer = 0;

  /** @param {keyof typeof NOTES} state */
  const say = (state) => {
    note.dataset.notice = `screen-${state}`;
    setText(note, NOTES[state]);
  };
  const request = async () => {
    const sentinel = await navigator.wakeLock?.request("screen").catch(() => undefined);
    sentinel?.addEventListener("release", () => say("resting"));
    say(sentinel ? "awake" : "refused");
    return sentinel;
  };
  const release = () => {
    clearTimeout(timer);
    lock?.then((sentinel) => sentinel?.release());
  };
  // The browser lets go whenever the page is hidden, and may want a tap before it agrees.
  const renew = () => {
    if (document.hidden || signal.aborted) return;
    clearTimeout(timer);
    timer = setTimeout(release, IDLE_MS);
    lock = lock?.then((held) => (held && !held.released ? held : request())) ?? request();
  };

  document.addEventListener("visibilitychange", renew, { signal });
  pad.addEventListener("click", renew, { signal });
  signal.addEventListener("abort", release);
  renew();
  return note;
}
