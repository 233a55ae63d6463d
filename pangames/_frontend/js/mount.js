// The one way in, for the site and for Jupyter.
import { followPackSetting } from "./cards/pack.js";
import { h } from "./ui/dom.js";
import { ignoreComposingEnter } from "./ui/input-method.js";
import { ignoreStrayTaps } from "./ui/stray-taps.js";
/** @import { WidgetData } from "../frames.js" */
/** @import { Host } from "./host.js" */

/**
 * The build reads this list, to send each page the code of its own widgets.
 * @type {{
 *   [Kind in keyof WidgetData]: () => Promise<
 *     (el: HTMLElement, data: WidgetData[Kind], host: Host) => void
 *   >
 * }}
 */
const WIDGETS = {
  analyse: async () => (await import("./analyse/analyse.js")).mountAnalyse,
  "crib-line": async () => (await import("./crib/line.js")).mountCribLine,
  "crib-picture": async () => (await import("./crib/picture.js")).mountCribPicture,
  friends: async () => (await import("./friends/friends.js")).mountFriends,
  "house-rules": async () => (await import("./house/chooser.js")).mountHouseRules,
  "house-sets": async () => (await import("./house/sets.js")).mountHouseSets,
  play: async () => (await import("./play/play.js")).mountPlay,
  position: async () => (await import("./table/position.js")).mountPosition,
  practice: async () => (await import("./practice/practice.js")).mountPractice,
  progress: async () => (await import("./practice/progress.js")).mountProgress,
  puzzles: async () => (await import("./play/puzzles.js")).mountPuzzles,
  quiz: async () => (await import("./quiz/quiz.js")).mountQuiz,
  referee: async () => (await import("./referee/referee.js")).mountReferee,
  "score-pad": async () => (await import("./score/score-pad.js")).mountScorePad,
  story: async () => (await import("./story/story.js")).mountStory,
  worksheets: async () => (await import("./worksheets/worksheets.js")).mountWorksheets,
  "your-deal": async () => (await import("./your-deal/your-deal.js")).mountYourDeal,
};

/**
 * Draw a widget of this `kind` in `el`. It is taken away when the host's signal aborts.
 * @template {keyof WidgetData} Kind
 * @param {HTMLElement} el
 * @param {Kind} kind
 * @param {WidgetData[Kind]} data
 * @param {Host} host
 */
export async function mount(el, kind, data, host) {
  if (!Object.hasOwn(WIDGETS, kind))
    throw new Error(`pangames has no widget of the kind "${kind}"`);
  const draw = await WIDGETS[kind]();
  if (host.signal.aborted) return;
  const controller = new AbortController();
  const app = el.appendChild(h("div.app"));
  const unmount = () => {
    controller.abort();
    app.remove();
    el.classList.remove("pg-live");
  };
  host.signal.addEventListener("abort", unmount);
  el.classList.add("pg", "pg-live");
  try {
    followPackSetting(controller.signal);
    ignoreComposingEnter(app);
    ignoreStrayTaps(app, host.root === null ? app : document.body, controller.signal);
    draw(app, data, { ...host, signal: controller.signal });
  } catch (error) {
    unmount();
    throw error;
  }
}
