// Looking back on a deal: its narration, with the few moves that mattered.
import { tr } from "../language.js";
import { Loading } from "../python/loading.js";
import { offerBoard } from "../story/board-button.js";
import { PartControls } from "../story/parts.js";
import { Stepper } from "../story/stepper.js";
import { button, icon } from "../ui/controls.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { focusWithoutScroll, jumpTo } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
import { TextRenderer } from "../ui/text.js";
import { isolated, shownName } from "./names.js";
import { SwingGraph } from "./swing-graph.js";
/** @import { ErrorReply, PersonName, ReviewReply, ReviewRequest, Story } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * Called as each part of a review comes on show. It may add to the stepper.
 * @typedef {(stepper: Stepper, story: Story, host: Host) => void} ReviewListener
 */

/** The review of one player's moves. */
class PlayerReview {
  /**
   * The part on show.
   * @type {{ reply: ReviewReply, stepper: Stepper, controls: PartControls } | null}
   */
  shown = null;
  /** @type {(part: number, step: number) => void} */
  markNotes = () => {};
  /** @type {SwingGraph | null} */
  graph = null;
  requests = 0;
  narration = h("div");
  belowNotes = h("div");

  /**
   * @param {Host} host
   * @param {ReviewRequest} request
   * @param {Review} review Where it is drawn.
   */
  constructor(host, request, { summary, body, onReady }) {
    this.host = host;
    this.request = request;
    this.summary = summary;
    this.body = body;
    this.onReady = onReady;
    this.partScope = new Scope(host);
    this.loading = new Loading(host.ask);
  }

  async load() {
    const { loading, host } = this;
    const bar = h("progress", { "aria-label": tr("Moves judged"), value: 0 });
    fill(this.summary, h("p", {}, tr("Going through the deal, move by move…")));
    fill(this.body, h("div.words", {}, bar), loading.el);
    let reply = await loading.ask(this.request);
    while ("again" in reply && !host.signal.aborted) {
      bar.value = reply.progress[0] / reply.progress[1];
      this.request = reply.again;
      reply = await loading.ask(this.request);
    }
    if (host.signal.aborted) return;
    if ("error" in reply) this.showError(reply);
    if (!("story" in reply)) return;
    const renderer = new TextRenderer(reply.story.rules, host.root);
    fill(this.summary, renderer.paragraph("p", reply.summary));
    const { swing = [] } = reply;
    if (swing.length > 1) this.graph = new SwingGraph(swing, (index) => this.goToPoint(index));
    fill(this.belowNotes, this.graph?.el, loading.el, this.narration);
    fill(this.body, this.drawNotes(reply, renderer), this.belowNotes);
    this.drawPart(reply, reply.notes[0]?.step ?? 0);
  }

  /** @param {ErrorReply} reply */
  showError({ id, error }) {
    this.partScope.close();
    fill(this.body);
    fill(this.summary, h("p", { "data-notice": id }, error));
  }

  /**
   * @param {ReviewReply} reply
   * @param {TextRenderer} renderer
   */
  drawNotes({ notes }, renderer) {
    const drawn = notes.map(({ part, step, kind, title, say }) => {
      const link = button("review-note", () => this.goTo(part, step), title, icon("next"));
      const words = h("p", { id: uniqueId() }, renderer.render(say));
      link.dataset.kind = kind;
      link.setAttribute("aria-describedby", words.id);
      return [link, words];
    });
    this.markNotes = (part, step) =>
      notes.forEach((note, i) =>
        drawn[i][0].setAttribute("aria-current", String(note.part === part && note.step === step)),
      );
    return notes.length > 0 && h("div.review-notes", {}, drawn);
  }

  /**
   * Promises what is then on show, or null if it failed or something else was asked for.
   * @param {number} part
   * @param {(reply: ReviewReply) => number} stepIn
   */
  async seek(part, stepIn) {
    const number = ++this.requests;
    const wanted = () => number === this.requests && !this.host.signal.aborted;
    // The stepper is hidden while the reader plays on from it. That game is saved.
    if (part !== this.shown?.reply.part || this.shown.stepper.el.hidden) {
      const reply = await this.loading.ask({ ...this.request, part });
      if (!wanted()) return null;
      if ("error" in reply) this.showError(reply);
      if (!("story" in reply)) return null;
      this.drawPart(reply, stepIn(reply));
    }
    this.shown?.stepper.seek(stepIn(this.shown.reply));
    return this.shown;
  }

  /**
   * The graph keeps the focus, and stays on the screen above the table.
   * @param {number} index
   */
  async goToPoint(index) {
    if (!this.graph) return;
    const { part } = this.graph.points[index];
    if (!(await this.seek(part, ({ swing }) => swing?.[index].step ?? 0))) return;
    this.graph.mark(index); // the last move and the end may share a step
    jumpTo(this.belowNotes);
  }

  /**
   * @param {number} part
   * @param {number} step
   * @param {boolean} fromMenu If so, the menu keeps the focus.
   */
  async goTo(part, step, fromMenu = false) {
    const shown = await this.seek(part, () => step);
    if (!shown) return;
    const { stepper, controls } = shown;
    focusWithoutScroll(fromMenu ? controls.menu : stepper.table.el);
    if (!fromMenu) stepper.reveal({ instant: true });
  }

  /**
   * @param {ReviewReply} reply
   * @param {number} step
   */
  drawPart(reply, step) {
    const { story, part, swing = [] } = reply;
    const host = this.partScope.open();
    const controls = new PartControls(reply, (chosen, fromMenu) => this.goTo(chosen, 0, fromMenu));
    const stepper = new Stepper({ ...story, title: "" }, host, (index) => {
      controls.setStep(index);
      this.markNotes(part, index);
      this.graph?.mark(
        swing.findLastIndex((point) =>
          point.step === null ? point.part < part : point.step <= index,
        ),
      );
    });
    this.shown = { reply, stepper, controls };
    fill(this.narration, controls.label && h("div.words.menus", {}, controls.label), stepper.el);
    stepper.choiceArea.after(controls.next);
    stepper.go(step);
    this.onReady?.(stepper, story, host);
    offerBoard(stepper, story, host);
  }
}

export class Review {
  summary = h("div.words", { role: "status" });
  body = h("div");
  content = [this.summary, this.body];

  /**
   * @param {Host} host Aborting its signal ends the review.
   * @param {object} options
   * @param {string} options.file The deal.
   * @param {PersonName[]} options.persons Whose moves may be reviewed.
   * @param {number} options.inherited How many of the first moves were not theirs.
   * @param {ReviewListener} [options.onReady]
   */
  constructor(host, { file, persons, inherited, onReady }) {
    this.onReady = onReady;
    const scope = new Scope(host);
    const shared = persons.length > 1;
    /** @param {string} player */
    const start = (player) => {
      /** @type {ReviewRequest} */
      const request = { to: "review", file, player, inherited, by_name: shared };
      new PlayerReview(scope.open(), request, this).load();
    };
    const names = persons.map(({ name }) => name);
    /** @param {string} name */
    const label = (name) => tr("{name}’s moves", { name: isolated(shownName(name)) });
    this.tool = shared && dropDown(tr("Whose moves"), names, names[0], start, label);
    start(names[0]);
  }
}
