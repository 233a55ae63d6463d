// The one way in, for the site and for Jupyter.
import { followPackSetting } from "./cards/pack.js";
import { h } from "./dom.js";
import { mountFriends } from "./friends/friends.js";
import { mountPlay } from "./play/play.js";
import { mountPuzzles } from "./play/puzzles.js";
import { mountHouseRules } from "./house/chooser.js";
import { mountPaste } from "./paste/paste.js";
import { mountPosition } from "./position.js";
import { mountPractice } from "./practice/practice.js";
import { mountProgress } from "./practice/progress.js";
import { mountQuiz } from "./quiz/quiz.js";
import { mountReferee } from "./referee/referee.js";
import { mountStory } from "./story/story.js";

const KINDS = {
  friends: mountFriends,
  play: mountPlay,
  position: mountPosition,
  practice: mountPractice,
  progress: mountProgress,
  puzzles: mountPuzzles,
  quiz: mountQuiz,
  story: mountStory,
  referee: mountReferee,
  "house-rules": mountHouseRules,
  "your-deal": mountPaste,
};

/**
 * Draw a widget of this `kind` in `el`, and return a function that takes it away.
 *
 * `host` has `root` (the top of the site, or null), `getState()`, `setState(state)`,
 * `watchState(listener, signal)` and `ask(message)`, which promises Python's reply. Each kind is
 * given the host with a `signal` added, which aborts when the widget is taken away.
 */
export function mount(el, kind, data, host) {
  if (!Object.hasOwn(KINDS, kind)) throw new Error(`pangames has no widget of the kind "${kind}"`);
  const life = new AbortController();
  const app = el.appendChild(h("div.app"));
  const unmount = () => {
    life.abort();
    app.remove();
    el.classList.remove("pg-live");
  };
  el.classList.add("pg", "pg-live");
  try {
    followPackSetting(life.signal);
    KINDS[kind](app, data, { ...host, signal: life.signal });
  } catch (error) {
    unmount();
    throw error;
  }
  return unmount;
}
