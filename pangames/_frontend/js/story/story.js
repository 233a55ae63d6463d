// A narrated deal on a page: a stepper tied to the host's state and, in the site, to the address.
import { linkCopier } from "../copy.js";
import { fill, focusQuietly } from "../dom.js";
import { offerPlayOn } from "../play/onward.js";
import { Stepper } from "./stepper.js";

function followLinks(stepper, prefix, signal) {
  const follow = () => {
    const number = location.hash.startsWith(prefix) && location.hash.slice(prefix.length);
    if (!/^\d+$/.test(number)) return;
    stepper.seek(Number(number) - 1);
    // Widgets further up the page may not have their height until the page has loaded.
    const arrive = () => {
      stepper.el.scrollIntoView({ behavior: "instant" });
      focusQuietly(stepper.table.el);
    };
    requestAnimationFrame(arrive);
    window.addEventListener("load", arrive, { signal, once: true });
  };
  window.addEventListener("hashchange", follow, { signal });
  follow();
}

export function mountStory(el, story, host) {
  const { root, signal } = host;
  const prefix = `#${encodeURIComponent(story.id)}-step-`;
  const copier = linkCopier(
    "Copy link",
    () => new URL(prefix + (stepper.index + 1), location.href).href,
  );
  const stepIn = (state) => (Number.isInteger(state?.step) ? state.step : 0);
  const onStep = (step) => {
    copier.clear();
    if (stepIn(host.getState()) !== step) host.setState({ ...host.getState(), step });
  };
  const stepper = new Stepper(story, { root, signal, onStep });
  fill(el, stepper.el);
  stepper.go(stepIn(host.getState()));
  host.watchState(
    (state) => stepIn(state) === stepper.index || stepper.seek(stepIn(state)),
    signal,
  );
  offerPlayOn(stepper, story, host);
  if (root === null) return;
  stepper.tools.append(copier.el, copier.status);
  followLinks(stepper, prefix, signal);
}
