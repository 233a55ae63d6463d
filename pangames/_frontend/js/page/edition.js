// Addresses in a site of several editions. English is at its top, and each other edition is in a
// folder there, with only some of the pages. `root` is the top of this page's edition.
import { LANGUAGE, tr } from "../language.js";
import { h } from "../ui/dom.js";
/** @import { Child } from "../ui/dom.js" */

/**
 * Where the editions' shared things are: `runtime/`, `api/` and the service worker.
 * @param {string} root
 */
export function siteTop(root) {
  return LANGUAGE.pages ? `${root}../` : root;
}

/**
 * This page's path as English would have it, which is the same in every edition.
 * @param {string} root
 */
export function pathInEnglish(root) {
  const [edition, top] = [root, siteTop(root)].map((each) => new URL(each, location.href).pathname);
  return top + location.pathname.slice(edition.length);
}

/** @param {string} path Such as "pan/rules.html#take". */
export function hasPage(path) {
  return LANGUAGE.pages?.includes(path.split(/\.html|[?#]/)[0]) ?? true;
}

/**
 * The page in this edition, or else in English.
 * @param {string} root
 * @param {string} path
 */
export function pageAddress(root, path) {
  return (hasPage(path) ? root : siteTop(root)) + path;
}

/**
 * A link to `pageAddress`, which says so if it leads to English.
 * @param {"a" | `a.${string}`} selector
 * @param {string} root
 * @param {string} path
 * @param {...Child} children
 */
export function pageLink(selector, root, path, ...children) {
  const isAway = !hasPage(path);
  const mark = isAway && h("small.in-english", {}, " ", tr("(in English)"));
  return h(selector, { href: pageAddress(root, path), hreflang: isAway && "en" }, children, mark);
}
