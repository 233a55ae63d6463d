// The four-colour pack: one setting, which colours every card on the page.
import { toggle } from "../controls.js";
import { settings } from "../storage.js";

export function followPackSetting(signal) {
  settings.watch(({ fourColours }) => {
    document.documentElement.dataset.pgPack = fourColours === true ? "four" : "two";
  }, signal);
}

export function packSwitch(signal) {
  const { el, input } = toggle("Four-colour pack", (fourColours) =>
    settings.update((data) => ({ ...data, fourColours })),
  );
  settings.watch(({ fourColours }) => (input.checked = fourColours === true), signal);
  return el;
}
