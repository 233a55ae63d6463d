// A narrated deal on a page: a stepper tied to the host's state and, in the site, to the address.
import { tr } from "../language.js";
import { addressWithoutHash } from "../links.js";
import { hasPage } from "../page/edition.js";
import { offerPlayOn } from "../play/play-on.js";
import { offerDealProjector } from "../projector/entry.js";
import { Bookmark } from "../ui/bookmark.js";
import { linkCopier } from "../ui/copy-link.js";
import { closestTo, fill } from "../ui/dom.js";
import { focusWithoutScroll } from "../ui/focus.js";
import { onPhone } from "../ui/phone.js";
import { offerBoard } from "./board-button.js";
import { Stepper } from "./stepper.js";
/** @import { Story } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * What comes before a step's number in the address.
 * @param {Story} story
 */
function prefixOf({ id }) {
  return `#${encodeURIComponent(id)}-step-`;
}

/**
 * Some hosts take "index.html" or ".html" off an address.
 * @param {string} root
 */
function onFrontPage(root) {
  const top = new URL(root, location.href).pathname;
  return [top, `${top}index`, `${top}index.html`].includes(location.pathname);
}

/**
 * The step that the page's address names, counted from 0, if it names one.
 * @param {Story} story
 */
function linkedStep(story) {
  const prefix = prefixOf(story);
  const number = location.hash.startsWith(prefix) ? location.hash.slice(prefix.length) : "";
  return /^\d+$/.test(number)
    ? Math.max(1, Math.min(story.steps.length, Number(number))) - 1
    : null;
}

/**
 * @param {Stepper} stepper
 * @param {Story} story
 * @param {AbortSignal} signal
 */
function followStepLinks(stepper, story, signal) {
  const reveal = () => {
    if (onPhone()) stepper.reveal({ instant: true });
    else stepper.el.scrollIntoView({ behavior: "instant" });
    focusWithoutScroll(stepper.table.el);
  };
  const follow = () => {
    const step = linkedStep(story);
    if (step === null) return;
    stepper.seek(step);
    // Widgets further up the page may not have their height until the page has loaded.
    requestAnimationFrame(reveal);
    window.addEventListener("load", reveal, { signal, once: true });
  };
  /** @param {Event} event A link to the present address changes no hash. */
  const followAgain = (event) => {
    const link = closestTo(event, "a");
    if (link instanceof HTMLAnchorElement && link.href === location.href) follow();
  };
  window.addEventListener("hashchange", follow, { signal });
  document.addEventListener("click", followAgain, { signal });
  follow();
}

/**
 * @param {HTMLElement} el
 * @param {Story} story
 * @param {Host} host
 */
export function mountStory(el, story, host) {
  const link = () => new URL(prefixOf(story) + (stepper.index + 1), location.href).href;
  const copier = linkCopier(tr("Copy link"), link);
  const bookmark = new Bookmark(story.id, host.root);
  const stepInState = () => {
    const step = host.getState()?.step;
    return Number.isInteger(step) ? Number(step) : 0;
  };
  const stepper = new Stepper(story, host, (step) => {
    copier.clear();
    if (stepInState() === step) return;
    host.setState({ ...host.getState(), step });
    bookmark.write(String(step));
    // A link that the reader has stepped on from would take them back to its step at a reload.
    if ((linkedStep(story) ?? step) !== step) history.replaceState(null, "", addressWithoutHash());
  });
  fill(el, stepper.el);
  const marked = Number.parseInt(bookmark.read() ?? "");
  const first = linkedStep(story) ?? (Number.isNaN(marked) ? stepInState() : marked);
  stepper.go(first);
  bookmark.write(String(stepper.index));
  host.watchState(() => {
    if (stepInState() !== stepper.index) stepper.seek(stepInState());
  }, host.signal);
  if (hasPage(`${story.game}/computer`)) offerPlayOn(stepper, story, host);
  if (host.root === null) return;
  if (!onFrontPage(host.root)) offerBoard(stepper, story, host);
  stepper.tools.append(copier.el, copier.status);
  offerDealProjector(stepper, story, host);
  followStepLinks(stepper, story, host.signal);
}
