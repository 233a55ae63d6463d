// The ways into projector mode: a button, and the link `#<id>-projector-<number>`.
// This much comes with every deal and quiz. The rest is fetched when it is asked for.
import { tr } from "../language.js";
import { button } from "../ui/controls.js";
import { LateCode } from "../ui/late-code.js";
/** @import { Quiz, Story } from "../../frames.js" */
/** @import { Stepper } from "../story/stepper.js" */
/** @import { Host } from "../host.js" */

/**
 * A deal or a quiz on the page, which the projector starts from and keeps at its own place.
 * @typedef {object} Source
 * @property {Story | Quiz} lesson
 * @property {HTMLElement} tools Its row of small buttons.
 * @property {() => number} getIndex Of the step or the question on show.
 * @property {(index: number) => void} setIndex
 * @property {() => boolean} [handsOpen]
 */

/**
 * @param {Source} source
 * @param {Host} host
 */
export function offerProjector(source, { root, signal }) {
  if (root === null) return;
  const anchor = `#${encodeURIComponent(source.lesson.id)}-projector`;
  const code = new LateCode(() => import("./projector.js"));
  /** The step or question that the address asks for, counted from 0, if it asks for this. */
  const linked = () => {
    const [, start, number] = /^(.*?)(?:-(\d+))?$/.exec(location.hash) ?? [];
    return start === anchor ? Number(number ?? 1) - 1 : null;
  };
  const open = () => code.run(({ project }) => project(source, { anchor, linked, opener, signal }));
  const opener = button("quiet.project", open, tr("Projector"));
  // A clicker's start key sends Escape and F5 by turns, and Escape leaves the focus here.
  opener.addEventListener("keydown", (event) => {
    if (event.key !== "F5" || event.ctrlKey) return;
    event.preventDefault();
    open();
  });
  source.tools.append(opener);
  source.tools.after(code.el);
  const follow = () => linked() !== null && open();
  window.addEventListener("hashchange", follow, { signal });
  follow();
}

/**
 * @param {Stepper} stepper
 * @param {Story} story
 * @param {Host} host
 */
export function offerDealProjector(stepper, story, host) {
  /** @type {Source} */
  const source = {
    lesson: story,
    tools: stepper.tools,
    getIndex: () => stepper.index,
    setIndex: (index) => stepper.seek(index),
    handsOpen: () => stepper.handsOpen,
  };
  offerProjector(source, host);
}
