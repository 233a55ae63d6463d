// Looking back on a deal: its narration, with the few moves that mattered.
import { button, icon } from "../controls.js";
import { fill, h } from "../dom.js";
import { Loading } from "../live/loading.js";
import { Stepper } from "../story/stepper.js";
import { Writer } from "../text.js";
import { arriveAt, dropDown, lifeWithin } from "./parts.js";

function drawReview(el, { story, summary, notes }, host, onTold) {
  const writer = new Writer(story.rules, host.root);
  const visit = (step) => {
    stepper.seek(step);
    arriveAt(stepper.el, stepper.table.el);
  };
  const links = notes.map(({ step, kind, title }) => {
    const node = button("moment", () => visit(step), title, icon("next"));
    node.dataset.kind = kind;
    return node;
  });
  const onStep = (index) =>
    links.forEach((node, i) => node.setAttribute("aria-current", String(notes[i].step === index)));
  const stepper = new Stepper({ ...story, title: "" }, { ...host, onStep });
  fill(el.summary, writer.paragraph("p", summary));
  const listed = notes.map(({ say }, i) => [links[i], writer.paragraph("p", say)]);
  fill(el.body, links.length > 0 && h("div.moments", {}, listed), stepper.el);
  stepper.go(notes[0]?.step ?? 0);
  onTold?.(stepper, story, host);
}

async function judge(el, first, host, onTold) {
  const loading = new Loading(host);
  const bar = h("progress", { "aria-label": "Moves judged", value: 0 });
  fill(el.summary, h("p", {}, "Going through the deal, move by move…"));
  fill(el.body, h("div.words", {}, bar), loading.el);
  for (let message = first; ;) {
    const reply = await loading.ask(message);
    if (host.signal.aborted) return;
    if (!reply.again) {
      if (!reply.error) return drawReview(el, reply, host, onTold);
      fill(el.body);
      return fill(el.summary, h("p", {}, reply.error));
    }
    bar.value = reply.progress[0] / reply.progress[1];
    message = reply.again;
  }
}

/**
 * The review of a deal `file`, for any of `persons`. Aborting the host's signal stops it.
 * `onTold(stepper, story, host)` may add to the stepper.
 */
export function reviewScreen(host, { file, persons = [], onTold }, onClose) {
  const el = { summary: h("div.words", { role: "status" }), body: h("div") };
  let life;
  const start = (player) => {
    life?.end();
    life = lifeWithin(host.signal);
    judge(el, { to: "review", file, player }, { ...host, signal: life.signal }, onTold);
  };
  const whose = (name) => `${name}’s moves`;
  const chooser = persons.length > 1 && dropDown("Whose moves", persons, persons[0], start, whose);
  const back = button("quiet", onClose, icon("back"), "Back to the table");
  start(persons[0]);
  return h(
    "div.review",
    { role: "group", "aria-label": "Review", tabindex: -1 },
    h("div.toolbar", {}, back, chooser),
    el.summary,
    el.body,
  );
}
