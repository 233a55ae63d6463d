// Shared links: `#key=value&...&v=1`. The format comes last, so that a link cut short shows it.
// They are public, and must be readable for ever.
import { tr } from "./language.js";

const FORMAT = 1;

/** Its message is for the reader. */
export class LinkError extends Error {
  /**
   * @param {string} id
   * @param {string} message
   */
  constructor(id, message) {
    super(message);
    this.id = id;
  }
}

/** @param {string} why A translated sentence, without its capital and full stop. */
export function damagedLink(why) {
  const message = tr("This link is damaged: {why}. Ask whoever sent it for the whole link.", {
    why,
  });
  return new LinkError("link-damaged", message);
}

/** @param {string} text */
export function quoted(text) {
  return tr("“{text}”", { text: text.length > 40 ? `${text.slice(0, 40)}…` : text });
}

export function addressWithoutHash() {
  return location.pathname + location.search;
}

/**
 * @param {Record<string, string | number | boolean>} values
 * @param {string} [page] By default this one, without any query that it was opened with.
 */
export function writeLink(values, page = location.pathname) {
  const pairs = Object.entries({ ...values, v: FORMAT }).map(([key, value]) => [key, `${value}`]);
  return new URL(`${page}#${new URLSearchParams(pairs)}`, location.href).href;
}

/** The pairs in the page's address, or null if it is an ordinary one. */
export function readLink() {
  if (!/=|%3D/i.test(location.hash)) return null;
  const pairs = new Map(new URLSearchParams(location.hash.slice(1)));
  const format = pairs.get("v") ?? "";
  if (!/^[1-9]\d*$/.test(format)) throw damagedLink(tr("its end is missing or has been changed"));
  if (Number(format) > FORMAT) {
    const message = tr(
      "This link comes from a newer edition of the book, and this one cannot read it.",
    );
    throw new LinkError("link-newer", message);
  }
  pairs.delete("v");
  return pairs;
}

/**
 * Remove `key` from a link's pairs, and return its value.
 * @param {Map<string, string>} pairs
 * @param {string} key
 */
export function popValue(pairs, key) {
  const value = pairs.get(key);
  pairs.delete(key);
  return value;
}

/**
 * Refuse a link that holds anything but these keys.
 * @param {Map<string, string>} pairs
 * @param {string[]} keys
 */
export function allowOnly(pairs, keys) {
  const stray = [...pairs.keys()].find((key) => !keys.includes(key));
  if (stray !== undefined)
    throw damagedLink(tr("{key} does not belong in it", { key: quoted(stray) }));
}
