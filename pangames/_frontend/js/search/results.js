// Draws the list of results.
import { tr } from "../language.js";
import { h } from "../ui/dom.js";
import { TextRenderer } from "../ui/text.js";
/** @import { SearchData } from "../../frames.js" */
/** @import { Result } from "./finder.js" */

/** @type {Record<string, string>} */
const KINDS = { answer: tr("Short answer"), rule: tr("Rule"), term: tr("Glossary") };

/**
 * @param {Result[]} results
 * @param {SearchData["games"]} games
 */
export function resultList(results, games) {
  const renderer = new TextRenderer({}, "");
  const items = results.map(({ entry, paragraphs }) => {
    const game = games[entry.game]?.name;
    const within = KINDS[entry.kind] ?? (entry.address.includes("#") ? entry.chapter : "");
    const place = [game && h("b", {}, game), game && within && " · ", within];
    const link = h(
      "a",
      { href: entry.address },
      h("span.result-place", {}, place),
      " ",
      h("span.result-title", {}, renderer.render(entry.title)),
    );
    const body = paragraphs.map((paragraph) => renderer.paragraph("p", paragraph));
    return h("li", {}, link, body);
  });
  return items.length ? h("ol", {}, items) : null;
}
