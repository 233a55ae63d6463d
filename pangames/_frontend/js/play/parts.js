// Small pieces that the screens of play share.
import { focusQuietly, h } from "../dom.js";

export function capital(word) {
  return word[0].toUpperCase() + word.slice(1);
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A screen of felt with no cards on it: a heading, a sentence and some buttons. */
export function curtain(title, words, ...buttons) {
  const heading = h("p.curtain-title", {}, title);
  const row = h("div.actions", {}, buttons);
  return h("div.curtain", { role: "group", "aria-label": title }, heading, h("p", {}, words), row);
}

/** A drop-down list. `options` are the values; `name(value)` is how each is shown. */
export function dropDown(label, options, chosen, onChange, name = capital) {
  const onchange = () => onChange(node.value);
  const node = h(
    "select",
    { "aria-label": label, onchange },
    options.map((value) => h("option", { value, selected: value === chosen }, name(value))),
  );
  return node;
}

/** Bring the top of `el` to the top of the screen, unless all of it shows already. */
export function arriveAt(el, focus) {
  const { top, bottom } = el.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) el.scrollIntoView({ block: "start", behavior: "instant" });
  if (focus) focusQuietly(focus);
}

/** A signal that aborts with `signal`, or when `end` is called. */
export function lifeWithin(signal) {
  const life = new AbortController();
  signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
  return { signal: life.signal, end: () => life.abort() };
}
