// A narrated deal on a page: a stepper tied to the host's state and, in the site, to the address.
import { offerPlayOn } from "../play/play-on.js";
import { linkCopier } from "../ui/copy-link.js";
import { fill } from "../ui/dom.js";
import { focusWithoutScroll } from "../ui/focus.js";
import { Stepper } from "./stepper.js";
/** @import { Story } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * @param {Stepper} stepper
 * @param {string} prefix What comes before a step's number in the address.
 * @param {AbortSignal} signal
 */
function followStepLinks(stepper, prefix, signal) {
  const follow = () => {
    const number = location.hash.startsWith(prefix) ? location.hash.slice(prefix.length) : "";
    if (!/^\d+$/.test(number)) return;
    stepper.seek(Number(number) - 1);
    // Widgets further up the page may not have their height until the page has loaded.
    const reveal = () => {
      stepper.el.scrollIntoView({ behavior: "instant" });
      focusWithoutScroll(stepper.table.el);
    };
    requestAnimationFrame(reveal);
    window.addEventListener("load", reveal, { signal, once: true });
  };
  window.addEventListener("hashchange", follow, { signal });
  follow();
}

/**
 * @param {HTMLElement} el
 * @param {Story} story
 * @param {Host} host
 */
export function mountStory(el, story, host) {
  const prefix = `#${encodeURIComponent(story.id)}-step-`;
  const link = () => new URL(prefix + (stepper.index + 1), location.href).href;
  const copier = linkCopier("Copy link", link);
  const stepInState = () => {
    const step = host.getState()?.step;
    return Number.isInteger(step) ? Number(step) : 0;
  };
  const stepper = new Stepper(story, host, (step) => {
    copier.clear();
    if (stepInState() !== step) host.setState({ ...host.getState(), step });
  });
  fill(el, stepper.el);
  stepper.go(stepInState());
  host.watchState(() => {
    if (stepInState() !== stepper.index) stepper.seek(stepInState());
  }, host.signal);
  offerPlayOn(stepper, story, host);
  if (host.root === null) return;
  stepper.tools.append(copier.el, copier.status);
  followStepLinks(stepper, prefix, host.signal);
}
