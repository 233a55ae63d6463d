// The four-colour pack: one setting, which colours every card on the page.
import { tr } from "../language.js";
import { changeSettings, settingsStore } from "../settings.js";
import { toggle } from "../ui/controls.js";

/** @param {AbortSignal} [signal] */
export function followPackSetting(signal) {
  settingsStore.watch(({ fourColours }) => {
    document.documentElement.dataset.pgPack = fourColours === true ? "four" : "two";
  }, signal);
}

/** @param {AbortSignal} signal */
export function packSwitch(signal) {
  const { el, input } = toggle(tr("Four-colour pack"), (fourColours) =>
    changeSettings({ fourColours }),
  );
  settingsStore.watch(({ fourColours }) => (input.checked = fourColours === true), signal);
  return el;
}
