// The referee's answer: the verdict first, then the picture, the rules and the house rules.
import { icon } from "../controls.js";
import { h } from "../dom.js";
import { Writer } from "../text.js";
import { drawPicture, spokenCard } from "./picture.js";

const TONES = { yes: "right", no: "wrong", depends: "fine", plain: "fine" };

/** Also writes `{ rank }`: a card whose suit was not given. */
export class RankWriter extends Writer {
  words(text) {
    const chip = (rank) =>
      h("span.inline.any-suit", { role: "img", "aria-label": spokenCard(rank) }, rank);
    return super.words(text.map((part) => (part.rank ? { text: chip(part.rank) } : part)));
  }
}

export function drawHeadline({ tone, headline, proviso }, writer) {
  const mark = tone !== "plain" && h("span.mark", {}, icon(TONES[tone]));
  return h(
    "div.headline",
    { "data-tone": TONES[tone] },
    h("p.ruling", {}, mark, headline),
    writer.paragraph("p.proviso", proviso),
  );
}

function drawRule({ id, number, source, standing, instead }, writer) {
  const { title, text } = writer.rules[id];
  const heading = `Rule ${number}: ${title}`;
  return h(
    "div.cited",
    {},
    writer.root === null ? h("b", {}, heading) : writer.link(id, "cite", [icon("rule"), heading]),
    writer.paragraph("p", text),
    instead.length > 0 && h("p.instead", {}, h("b", {}, "At this table: "), writer.words(instead)),
    writer.paragraph("p.standing", standing),
    h("p.detail", {}, `Source: ${source}.`),
  );
}

function drawOtherwise({ otherwise }, form, writer) {
  if (!otherwise.length) {
    const none = `The book knows no house rules for ${form.game}, so none changes this answer.`;
    return h("p", {}, form.house ? "No house rule would change this answer." : none);
  }
  const item = ({ headline, label, text, usual }) =>
    h(
      "li",
      {},
      `${label}${usual ? " (the usual rule)" : ""}: `,
      h("b", {}, `${headline}. `),
      writer.words(text),
    );
  return [
    h("p", {}, h("b", {}, "A house rule would change this answer.")),
    h("ul", {}, otherwise.map(item)),
  ];
}

export function drawGrounds(ruling, form, writer) {
  return [
    drawPicture(ruling.picture),
    writer.paragraph("p.say", ruling.say),
    ruling.rules.map((rule) => drawRule(rule, writer)),
    h("div.cited.otherwise", {}, drawOtherwise(ruling, form, writer)),
  ];
}
