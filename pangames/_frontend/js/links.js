// Shared links: `#key=value&...&v=1`. The format comes last, so that a link cut short shows it.
// docs/referee.md describes them, and they must be readable for ever.
import { HOUSE_VALUES } from "./store.js";

const FORMAT = 1;

/** Its message is for the reader. */
export class LinkError extends Error {
  constructor(why) {
    super(`This link is damaged: ${why}. Ask whoever sent it for the whole link.`);
  }
}

export function quoted(text) {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

export function writeLink(pairs) {
  return new URL(`#${new URLSearchParams({ ...pairs, v: FORMAT })}`, location.href).href;
}

/** The page's link as `{ house, rest }`, or null if it is an ordinary one. */
export function readLink() {
  if (!/=|%3D/i.test(location.hash)) return null;
  const pairs = new Map(new URLSearchParams(location.hash.slice(1)));
  const format = pairs.get("v");
  if (!/^[1-9]\d*$/.test(format)) throw new LinkError("its end is missing or has been changed");
  if (Number(format) > FORMAT) {
    const message =
      "This link comes from a newer edition of the book, and this one cannot read it.";
    throw Object.assign(new LinkError(), { message });
  }
  pairs.delete("v");
  const house = {};
  for (const [key, values] of Object.entries(HOUSE_VALUES)) {
    if (!pairs.has(key)) continue;
    house[key] = values.find((value) => String(value) === pairs.get(key));
    if (house[key] === undefined)
      throw new LinkError(`there is no house rule ${quoted(`${key}=${pairs.get(key)}`)}`);
    pairs.delete(key);
  }
  return { house, rest: pairs };
}

/** Refuse a link that holds anything but these keys. */
export function allowOnly(rest, keys) {
  const stray = [...rest.keys()].find((key) => !keys.includes(key));
  if (stray !== undefined) throw new LinkError(`${quoted(stray)} does not belong in it`);
}
