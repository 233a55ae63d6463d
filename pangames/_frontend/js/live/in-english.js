// What leads to English from an edition that has the page, but not the game that it is to show.
import { tr } from "../language.js";
import { hasPage, siteTop } from "../page/edition.js";
import { h } from "../ui/dom.js";

/** @param {string} game Its id. */
export function hasGame(game) {
  return hasPage(`${game}/index`);
}

/**
 * @param {string | null} root
 * @param {string} path
 */
export function englishPage(root, path) {
  return siteTop(root ?? "") + path;
}

/** @param {string} href */
export function openInEnglish(href) {
  return h("a.button.primary", { href, hreflang: "en" }, tr("Open it in English"));
}
