// A match on one device: it carries messages between a live table and _live/local.py.
import { button } from "../controls.js";
import { fill, focusQuietly, h, hasFocus } from "../dom.js";
import { LiveTable } from "../live/live.js";
import { Loading } from "../live/loading.js";
import { arriveAt, curtain, download, lifeWithin } from "./parts.js";
import { reviewScreen } from "./review.js";
import { Toolbar } from "./toolbar.js";

const MAY_CHANGE_NOTHING = ["move", "hint", "level"];

export class LocalMatch {
  /**
   * Call `begin` or `resume`. `tools` go on the toolbar, and `afterwards(reply)` gives the first
   * button at the end. `onLeave()` is called when there is no game to show, and `onShown(reply)`
   * as each reply comes to rest. `onReview` is a review's `onTold`. A `puzzle` cannot be given up.
   */
  constructor(host, { keeper, tools, afterwards, onLeave, onShown, onReview, puzzle }) {
    Object.assign(this, { host, keeper, afterwards, onLeave, onShown, onReview, run: 0 });
    this.loading = new Loading(host);
    this.toolbar = new Toolbar({
      act: (action) => this.act(action),
      canGiveUp: !puzzle,
      more: tools,
    });
    this.stage = h("div", {}, this.loading.el);
    this.play = h("div.match", {}, this.toolbar.el, this.stage);
    this.el = h("div.playing", { tabindex: -1 }, this.play, keeper.notice);
    keeper.watch(() => this.changedElsewhere(), host.signal);
  }

  /** Promises the reason if Python refuses to start, and otherwise nothing. */
  begin(message) {
    this.keeper.read();
    return this.exchange(message);
  }

  /** Show a reply that came with the page. The engine starts to load at the first touch. */
  preview(reply) {
    this.reply = reply;
    this.present(reply);
    const warm = () => this.loading.ask({ to: "play", do: "resume", save: reply.save });
    this.table.table.el.addEventListener("click", warm, { once: true });
  }

  async resume() {
    const save = this.keeper.read();
    if (!save) return this.onLeave();
    if (!this.table) this.cover("Your game", "It is just as you left it.");
    const error = await this.exchange({ do: "resume", save });
    return error && this.unreadable(error, save);
  }

  async act(action, more) {
    if (action === "hint" && this.table.sent) return; // it would overtake a move
    if (action === "hint") this.table.setCue("Thinking…");
    if (action === "undo") this.interrupt();
    const error = await this.exchange({ ...more, do: action, save: this.reply.save });
    if (error) this.table?.tell({ tone: "wrong", say: [error], rules: [] });
  }

  interrupt() {
    this.presented = null;
    this.table?.interrupt();
  }

  /** Send a message, then let the computer move. It thinks while the last move is being shown. */
  async exchange(first) {
    const run = ++this.run;
    const wanted = () => run === this.run && !this.host.signal.aborted;
    let shown;
    for (let message = first; message;) {
      const reply = await this.loading.ask({ to: "play", ...message });
      if (!wanted() || reply.error) return wanted() && reply.error;
      if (this.keeper.stale()) return this.changedElsewhere();
      const unchanged =
        MAY_CHANGE_NOTHING.includes(message.do) &&
        reply.frame.serial === this.presented?.frame.serial;
      if (message.do !== "resume") this.keeper.write(reply.save);
      this.reply = reply;
      await shown;
      if (!wanted()) return null;
      if (!unchanged) shown = this.present(reply);
      else if (reply.notice) this.table?.tell(reply.notice);
      message = reply.computer && { do: "computer", save: reply.save };
    }
    return null;
  }

  async present(reply) {
    this.presented = reply;
    this.closeReview?.();
    this.toolbar.allow(reply.actions.filter((action) => action === "undo"));
    if (reply.seat !== null || !reply.handover) {
      const fresh = this.seat !== reply.seat || !this.table;
      const table = fresh ? this.layTable(reply) : this.table;
      this.offerFile({});
      await table.show(reply.frame, reply.notice);
      if (fresh && hasFocus(this.el)) arriveAt(this.el);
      if (reply.handover) await table.dwell();
      if (reply !== this.presented) return;
    }
    if (reply.handover) return this.handOver(reply.handover);
    this.toolbar.allow(reply.actions);
    this.offerFile(reply);
    this.onShown?.(reply);
  }

  /** Replace the table, or whatever stands in its place. */
  setStage(focus, ...children) {
    const focused = hasFocus(this.stage) || document.activeElement === this.el;
    this.tableLife?.end();
    this.table = null;
    fill(this.stage, children);
    if (focused) focusQuietly(focus ?? this.el);
  }

  layTable({ rules, seat }) {
    const life = lifeWithin(this.host.signal);
    const table = new LiveTable({
      rules,
      root: this.host.root,
      signal: life.signal,
      onMove: (move) => this.act("move", move),
      between: (frame) => (frame.file ? this.endButtons() : []),
    });
    this.setStage(table.table.el, table.el);
    table.aside.append(this.loading.el);
    Object.assign(this, { table, seat, tableLife: life });
    return table;
  }

  /** Take every card off the screen. */
  cover(title, words, ...buttons) {
    const screen = curtain(title, words, buttons);
    screen.style.minHeight = `${this.table ? this.table.table.el.offsetHeight + 60 : 0}px`;
    if (!this.table && this.screen) screen.style.minHeight = this.screen.style.minHeight;
    this.screen = screen;
    this.setStage(buttons.at(-1), screen, this.loading.el);
    this.toolbar.allow([]);
    this.presented = null;
  }

  handOver(name) {
    const reveal = button("primary", () => this.act("reveal"), "Show my cards");
    this.cover(`${name}’s turn`, `Pass the device to ${name}. Everyone else, look away.`, reveal);
    reveal.setAttribute("aria-description", `Pass the device to ${name}.`);
  }

  endButtons() {
    const { actions, frame, persons } = this.reply;
    const next = { id: "next", label: "Next deal", onPress: () => this.act("next") };
    const first = actions.includes("next") ? next : this.afterwards(this.reply);
    const review = { id: "review", label: "Review", onPress: () => this.review(frame, persons) };
    return [{ primary: true, ...first }, ...(actions.includes("review") ? [review] : [])];
  }

  offerFile({ frame, actions }) {
    const save = () => download(`${frame.game}-deal.toml`, frame.file);
    const offered = actions?.includes("review") && button("quiet", save, "Download this deal");
    if (hasFocus(this.table.extra)) this.table.focus();
    fill(this.table.extra, offered);
  }

  review({ file }, persons) {
    const { signal, end } = lifeWithin(this.host.signal);
    this.closeReview = () => {
      const focused = hasFocus(screen);
      this.closeReview = null;
      end();
      screen.remove();
      this.play.hidden = false;
      if (focused) arriveAt(this.el, this.table?.bar.slots[0] ?? this.el);
    };
    const deal = { file, persons, onTold: this.onReview };
    const screen = reviewScreen({ ...this.host, signal }, deal, this.closeReview);
    this.play.after(screen);
    this.play.hidden = true;
    arriveAt(this.el, screen);
  }

  /** Python's changes are followed at once. Two tabs must not both play, so there one is asked. */
  changedElsewhere() {
    this.run++;
    this.interrupt();
    if (!this.keeper.shared) return void this.resume();
    this.closeReview?.();
    const here = button("primary", () => this.resume(), "Continue here");
    this.cover("This game has moved on in another tab", "Nothing is lost.", here);
  }

  unreadable(why, save) {
    const keep = () => download("pangames-save.json", JSON.stringify(save));
    const afresh = () => {
      if (!this.keeper.setAside()) keep();
      this.keeper.write(null);
      this.onLeave();
    };
    this.cover(
      "Your saved game cannot be opened",
      `${why} A copy is kept even if you start afresh.`,
      button("", keep, "Download it"),
      button("primary", afresh, "Start afresh"),
    );
  }
}
