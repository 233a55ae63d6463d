// A match at a shared table: it carries messages between a live table and the server.
import { button } from "../controls.js";
import { fill, h, hasFocus } from "../dom.js";
import { LiveTable } from "../live/live.js";
import { arriveAt, download, lifeWithin } from "../play/parts.js";
import { Toolbar } from "../play/toolbar.js";
import { isPerson, namesOf, seatItems } from "./people.js";
import { replayScreen } from "./replay.js";

export class SharedMatch {
  constructor({ rules }, { seat }, { host, send }) {
    Object.assign(this, { host, send, mine: seat, title: document.title, seats: [] });
    this.table = new LiveTable({
      rules,
      root: host.root,
      signal: host.signal,
      onMove: (move) => this.act("move", move),
      between: (frame) => (frame.file ? this.endButtons(frame) : []),
    });
    this.toolbar = new Toolbar({ act: (action) => this.act(action), canGiveUp: true });
    this.toolbar.buttons.undo.remove();
    this.toolbar.buttons.hint.remove();
    this.list = h("ul.present", { "aria-label": "Who is connected" });
    this.toolbar.el.prepend(this.list);
    this.waiting = h("div.awaited", { role: "status" });
    this.table.aside.append(this.waiting);
    this.play = h("div.match", {}, this.toolbar.el, this.table.el);
    this.el = h("div.playing", { tabindex: -1 }, this.play);
    host.signal.addEventListener("abort", () => (document.title = this.title));
  }

  /** Each action names the position on show, so that a late one changes nothing. */
  act(action, more) {
    this.send({ ...more, do: action, serial: this.table.frame.serial });
  }

  refuse(why, notice = { tone: "wrong", say: [why], rules: [] }) {
    if (why) this.table.tell(notice);
  }

  /** The table as it stands. If nothing has changed, the cards that were picked stay picked. */
  async restore(frame) {
    if (frame.serial === this.latest?.serial && !this.table.sent) return;
    this.table.interrupt();
    await this.show(frame);
  }

  /** What is new. The log keeps only as much of the old as the rules let a player look back on. */
  advance(frame) {
    const kept = this.latest.log.filter(
      ({ move }) => move >= frame.oldest && move < frame.log[0].move,
    );
    if (document.hidden) this.table.interrupt();
    if (this.awaitsPerson()) this.table.hurried = false; // an idle tap must not skip their move
    this.show({ ...frame, log: [...kept, ...frame.log] });
  }

  async show(frame) {
    this.latest = frame;
    document.title = frame.phase === "move" ? `Your turn · ${this.title}` : this.title;
    this.toolbar.allow(frame.file ? [] : ["give-up"]);
    if (!frame.file) this.closeReplay?.();
    if (!frame.file) this.offerFile(frame);
    fill(this.waiting);
    await this.table.show(frame);
    if (frame !== this.latest) return;
    this.offerFile(frame);
    this.sayWhoIsAwaited();
    if (!this.awaitsPerson()) return;
    if (hasFocus(this.table.skipper)) this.table.focus();
    this.table.skipper.hidden = true;
  }

  /** Whether everything has been shown, and the next move is not the computer's. */
  awaitsPerson() {
    const mover = this.seats[this.latest.turn];
    return this.table.stop === this.latest.steps.at(-1) && mover && isPerson(mover);
  }

  showSeats(seats) {
    this.seats = seats;
    fill(this.list, seatItems(seats, this.mine));
    if (!this.latest || this.table.stop !== this.latest.steps.at(-1)) return;
    this.table.drawButtons();
    this.sayWhoIsAwaited();
  }

  sayWhoIsAwaited() {
    const { seats, latest, mine } = this;
    const [ready, mover] = [seats.filter((seat) => seat.ready), seats[latest.turn]];
    const what = latest.phase === "match-over" ? "a rematch" : "the next deal";
    let words = "";
    if (mover && isPerson(mover) && !mover.connected)
      words = `${mover.name} is not connected. Their seat is kept, and the same link brings them back.`;
    else if (latest.file && seats[mine].ready)
      words = `Waiting for ${namesOf(seats.filter((seat) => isPerson(seat) && !seat.ready))} to agree to ${what}.`;
    else if (latest.file && ready.length)
      words = `${namesOf(ready)} ${ready.length > 1 ? "are" : "is"} ready for ${what}.`;
    if (this.waiting.textContent !== words) fill(this.waiting, words);
  }

  endButtons(frame) {
    const label = frame.phase === "match-over" ? "Rematch" : "Next deal";
    const agree = { id: "agree", label, primary: true, onPress: () => this.act("agree") };
    const replay = { id: "replay", label: "Replay", onPress: () => this.replay(frame) };
    return [this.seats[this.mine].ready ? { label: "Waiting…" } : agree, replay];
  }

  offerFile({ game, file }) {
    const save = () => download(`${game}-deal.toml`, file);
    if (hasFocus(this.table.extra)) this.table.focus();
    fill(this.table.extra, file && button("quiet", save, "Download this deal"));
  }

  replay({ file }) {
    const { signal, end } = lifeWithin(this.host.signal);
    this.closeReplay = () => {
      const focused = hasFocus(screen);
      this.closeReplay = null;
      end();
      screen.remove();
      this.play.hidden = false;
      if (focused) arriveAt(this.el, this.table.bar.slots[0]);
    };
    const screen = replayScreen(
      { ...this.host, signal },
      { file, seat: this.mine },
      this.closeReplay,
    );
    this.play.after(screen);
    this.play.hidden = true;
    arriveAt(this.el, screen);
  }
}
