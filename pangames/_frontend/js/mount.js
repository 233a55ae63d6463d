// The one way in, for the site and for Jupyter.
import { followPackSetting } from "./cards/pack.js";
import { mountFriends } from "./friends/friends.js";
import { mountHouseRules } from "./house/chooser.js";
import { mountPlay } from "./play/play.js";
import { mountPuzzles } from "./play/puzzles.js";
import { mountPractice } from "./practice/practice.js";
import { mountProgress } from "./practice/progress.js";
import { mountQuiz } from "./quiz/quiz.js";
import { mountReferee } from "./referee/referee.js";
import { mountStory } from "./story/story.js";
import { mountPosition } from "./table/position.js";
import { h } from "./ui/dom.js";
import { mountYourDeal } from "./your-deal/your-deal.js";
/** @import { WidgetData } from "../frames.js" */
/** @import { Host } from "./host.js" */

/**
 * @type {{
 *   [Kind in keyof WidgetData]: (el: HTMLElement, data: WidgetData[Kind], host: Host) => void
 * }}
 */
const WIDGETS = {
  friends: mountFriends,
  "house-rules": mountHouseRules,
  play: mountPlay,
  position: mountPosition,
  practice: mountPractice,
  progress: mountProgress,
  puzzles: mountPuzzles,
  quiz: mountQuiz,
  referee: mountReferee,
  story: mountStory,
  "your-deal": mountYourDeal,
};

/**
 * Draw a widget of this `kind` in `el`, and return a function that takes it away.
 * @template {keyof WidgetData} Kind
 * @param {HTMLElement} el
 * @param {Kind} kind
 * @param {WidgetData[Kind]} data
 * @param {Omit<Host, "signal">} host
 */
export function mount(el, kind, data, host) {
  if (!Object.hasOwn(WIDGETS, kind))
    throw new Error(`pangames has no widget of the kind "${kind}"`);
  const controller = new AbortController();
  const app = el.appendChild(h("div.app"));
  const unmount = () => {
    controller.abort();
    app.remove();
    el.classList.remove("pg-live");
  };
  el.classList.add("pg", "pg-live");
  try {
    followPackSetting(controller.signal);
    WIDGETS[kind](app, data, { ...host, signal: controller.signal });
  } catch (error) {
    unmount();
    throw error;
  }
  return unmount;
}
