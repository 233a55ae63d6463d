// Sentences from Python, with their cards and their links to rules.
import { cardName, rankName, rankOf, suitOf } from "../cards/names.js";
import { tr } from "../language.js";
import { pageLink } from "../page/edition.js";
import { icon } from "./controls.js";
import { h } from "./dom.js";
/** @import { CardPart, RankPart, RuleNote, Text } from "../../frames.js" */
/** @import { Child } from "./dom.js" */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** @param {RankPart} part */
function spokenRank({ rank, spoken }) {
  return spoken ?? rankName(rank);
}

/** @param {CardPart} part */
function spokenCard({ card, spoken }) {
  return spoken ?? cardName(card);
}

/**
 * The same markup as Python writes for a card in the book's prose.
 * @param {CardPart} part
 */
function inlineCard(part) {
  const { card } = part;
  const attributes = {
    "data-suit": suitOf(card),
    role: "img",
    "aria-label": spokenCard(part),
    translate: "no",
  };
  return h("span.inline", attributes, rankOf(card), h("span.pip", {}, SUIT_SIGNS[suitOf(card)]));
}

/** @param {RankPart} part */
function inlineRank(part) {
  return h(
    "span.inline.any-suit",
    { role: "img", "aria-label": spokenRank(part), translate: "no" },
    part.rank,
  );
}

/**
 * A player's name, which keeps its own direction, and which a browser must not translate.
 * @param {string} name
 */
export function drawName(name) {
  return h("bdi", { translate: "no" }, name);
}

/**
 * A text as it would be read aloud.
 * @param {Text} text
 */
export function spokenText(text) {
  const parts = text.map((part) => {
    if (typeof part === "string") return part;
    if ("card" in part) return spokenCard(part);
    if ("name" in part) return part.name;
    return "rank" in part ? spokenRank(part) : part.text;
  });
  return parts.join("");
}

export class TextRenderer {
  /**
   * @param {Record<string, RuleNote>} rules
   * @param {string | null} root With none there is no book to link to, so a rule opens in place.
   */
  constructor(rules, root) {
    this.rules = rules;
    this.root = root;
  }

  /**
   * @param {Text} text
   * @returns {Child[]}
   */
  render(text) {
    const parts = [...text];
    return parts.map((part, i) => {
      if (typeof part === "string") return part;
      if ("rule" in part) return this.link(part.rule, "link", part.text);
      if ("name" in part) return drawName(part.name);
      if ("rank" in part) return inlineRank(part);
      // A line may break after a card, so its punctuation is tied to it.
      const after = parts[i + 1];
      const punctuation = typeof after === "string" && /^[.,:;!?)،؛؟»]+/.exec(after)?.[0];
      if (!punctuation) return inlineCard(part);
      parts[i + 1] = after.slice(punctuation.length);
      return h("span.tied", {}, inlineCard(part), punctuation);
    });
  }

  /**
   * A paragraph, or nothing for an empty text.
   * @param {"p" | `p.${string}`} selector
   * @param {Text} text
   */
  paragraph(selector, text) {
    return text.length ? h(selector, {}, this.render(text)) : null;
  }

  /**
   * A row of links to those of `rules` that `texts` do not link to already.
   * @param {string[]} rules
   * @param {...Text} texts
   */
  citations(rules, ...texts) {
    const linked = texts
      .flat()
      .map((part) => typeof part !== "string" && "rule" in part && part.rule);
    const links = rules
      .filter((rule) => this.rules[rule] && !linked.includes(rule))
      .map((rule) => this.citation(rule));
    return links.length ? h("div.rules", {}, links) : null;
  }

  /** @param {string} rule */
  citation(rule) {
    const title = this.rules[rule]?.title ?? rule;
    return this.link(rule, "cite", [icon("rule"), h("span.unseen", {}, tr("Rule:"), " "), title]);
  }

  /**
   * @param {string} rule
   * @param {"link" | "cite"} look
   * @param {Child} label
   * @returns {HTMLElement}
   */
  link(rule, look, label) {
    const note = this.rules[rule];
    if (!note) return h("span", {}, label);
    if (this.root !== null) return pageLink(`a.${look}`, this.root, note.href, label);
    const opener = h(`button.${look}`, { type: "button", "aria-expanded": "false" }, label);
    /** @type {HTMLElement | null} */
    let shown = null;
    opener.addEventListener("click", () => {
      shown?.remove();
      shown = shown ? null : h("div.note", {}, h("b", {}, note.title), " ", this.render(note.text));
      if (shown) opener.closest("p, div")?.after(shown);
      opener.setAttribute("aria-expanded", String(Boolean(shown)));
    });
    return opener;
  }
}
