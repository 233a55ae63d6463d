// Sentences from the engine (`Text` in _frames.py), with their cards and their links to rules.
import { cardName, rankOf, suitOf } from "./cards/names.js";
import { icon } from "./controls.js";
import { h } from "./dom.js";

const SUIT_SIGNS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** The same markup as Python writes for a card in the book's prose. */
export function inlineCard(card) {
  const attributes = { "data-suit": suitOf(card), role: "img", "aria-label": cardName(card) };
  return h("span.inline", attributes, rankOf(card), h("span.pip", {}, SUIT_SIGNS[suitOf(card)]));
}

/** A `Text` as it would be read aloud. */
export function spokenText(text) {
  return text.map((part) => (part.card ? cardName(part.card) : (part.text ?? part))).join("");
}

/** Writes sentences. With no `root` there is no book to link to, so a rule opens in place. */
export class Writer {
  constructor(rules, root) {
    this.rules = rules ?? {};
    this.root = root;
  }

  title(rule) {
    return this.rules[rule]?.title ?? rule;
  }

  words(text) {
    const parts = [...text];
    return parts.map((part, i) => {
      if (typeof part === "string") return part;
      if (!part.card) return this.link(part.rule, "link", part.text);
      // A line may break after a card, so its punctuation is tied to it.
      const stop = typeof parts[i + 1] === "string" && /^[.,:;!?)]+/.exec(parts[i + 1])?.[0];
      if (!stop) return inlineCard(part.card);
      parts[i + 1] = parts[i + 1].slice(stop.length);
      return h("span.tied", {}, inlineCard(part.card), stop);
    });
  }

  /** A paragraph, or nothing for an empty text. */
  paragraph(selector, text) {
    return text?.length ? h(selector, {}, this.words(text)) : null;
  }

  /** A row of links to those of `rules` that `texts` do not link to already. */
  citations(rules, ...texts) {
    const linked = new Set(texts.flat().map((part) => part.rule));
    const links = rules
      .filter((rule) => this.rules[rule] && !linked.has(rule))
      .map((rule) => this.citation(rule));
    return links.length ? h("div.rules", {}, links) : null;
  }

  citation(rule) {
    const label = [icon("rule"), h("span.unseen", {}, "Rule: "), this.title(rule)];
    return this.link(rule, "cite", label);
  }

  link(rule, look, label) {
    const note = this.rules[rule];
    if (!note) return h("span", {}, label);
    if (this.root !== null) return h(`a.${look}`, { href: this.root + note.href }, label);
    let shown = null;
    const onclick = () => {
      shown?.remove();
      shown = shown ? null : h("div.note", {}, h("b", {}, note.title), " ", this.words(note.text));
      if (shown) opener.closest("p, div").after(shown);
      opener.setAttribute("aria-expanded", String(Boolean(shown)));
    };
    const opener = h(
      `button.${look}`,
      { type: "button", "aria-expanded": "false", onclick },
      label,
    );
    return opener;
  }
}
