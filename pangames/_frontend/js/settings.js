// How the reader likes the book to look. The site's theme.js reads this too.
import { tr } from "./language.js";
import { isRecord } from "./records.js";
import { Store } from "./storage.js";

/** @type {Store<{ fourColours?: unknown, theme?: unknown, offerLanguage?: unknown }>} */
export const settingsStore = new Store({
  name: "settings",
  what: tr("your settings"),
  format: 1,
  empty: {},
  valid: isRecord,
});

/** @param {{ fourColours?: boolean, theme?: "light" | "dark" | null, offerLanguage?: false }} changes */
export function changeSettings(changes) {
  settingsStore.update((data) => ({ ...data, ...changes }));
}
