// A way out for a widget that meets a game which this edition lacks.
import { pathInEnglish } from "../page/edition.js";
import { h } from "./dom.js";

/**
 * A link to this very address in the English edition.
 * @param {string | null} root
 * @param {string} label
 */
export function linkToEnglish(root, label) {
  if (root === null) return null;
  const href = pathInEnglish(root) + location.search + location.hash;
  return h("a.cite", { href, hreflang: "en" }, label);
}
