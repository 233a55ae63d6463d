// Looking back on a deal: its narration, with the few moves that mattered.
import { Loading } from "../python/loading.js";
import { Stepper } from "../story/stepper.js";
import { button, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { focusWithoutScroll } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
import { TextRenderer } from "../ui/text.js";
/** @import { ReviewReply, ReviewRequest, Story } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * Called once a review is on show. It may add to the stepper.
 * @typedef {(stepper: Stepper, story: Story, host: Host) => void} ReviewListener
 */

export class Review {
  summary = h("div.words", { role: "status" });
  body = h("div");
  content = [this.summary, this.body];

  /**
   * @param {Host} host Aborting its signal ends the review.
   * @param {object} options
   * @param {string} options.file The deal.
   * @param {string[]} options.persons Whose moves may be reviewed.
   * @param {ReviewListener} [options.onReady]
   */
  constructor(host, { file, persons, onReady }) {
    this.onReady = onReady;
    const scope = new Scope(host);
    /** @param {string} player */
    const start = (player) => this.load({ to: "review", file, player }, scope.open());
    this.tool =
      persons.length > 1 &&
      dropDown("Whose moves", persons, persons[0], start, (name) => `${name}’s moves`);
    start(persons[0]);
  }

  /**
   * @param {ReviewRequest} request
   * @param {Host} host
   */
  async load(request, host) {
    const loading = new Loading(host.ask);
    const bar = h("progress", { "aria-label": "Moves judged", value: 0 });
    fill(this.summary, h("p", {}, "Going through the deal, move by move…"));
    fill(this.body, h("div.words", {}, bar), loading.el);
    let reply = await loading.ask(request);
    while ("again" in reply && !host.signal.aborted) {
      bar.value = reply.progress[0] / reply.progress[1];
      reply = await loading.ask(reply.again);
    }
    if (host.signal.aborted) return;
    if ("story" in reply) {
      this.draw(reply, host);
    } else if ("error" in reply) {
      fill(this.body);
      fill(this.summary, h("p", { "data-notice": reply.id }, reply.error));
    }
  }

  /**
   * @param {ReviewReply} reply
   * @param {Host} host
   */
  draw({ story, summary, notes }, host) {
    const renderer = new TextRenderer(story.rules, host.root);
    const links = notes.map(({ step, kind, title }) => {
      const goToStep = () => {
        stepper.seek(step);
        focusWithoutScroll(stepper.table.el);
        stepper.reveal({ instant: true });
      };
      const node = button("review-note", goToStep, title, icon("next"));
      node.dataset.kind = kind;
      return node;
    });
    const stepper = new Stepper({ ...story, title: "" }, host, (index) => {
      links.forEach((node, i) =>
        node.setAttribute("aria-current", String(notes[i].step === index)),
      );
    });
    const listed = notes.map(({ say }, i) => [links[i], renderer.paragraph("p", say)]);
    fill(this.summary, renderer.paragraph("p", summary));
    fill(this.body, links.length > 0 && h("div.review-notes", {}, listed), stepper.el);
    stepper.go(notes[0]?.step ?? 0);
    this.onReady?.(stepper, story, host);
  }
}
