// A match at a shared table: it carries messages between a live table and the server.
import { FinishedDealScreen } from "../live/finished-deal.js";
import { LiveTable } from "../live/live-table.js";
import { Toolbar } from "../live/toolbar.js";
import { fill, h, setText } from "../ui/dom.js";
import { hasFocus } from "../ui/focus.js";
import { plainNotice } from "../ui/notice.js";
import { drawSeats, isPerson, namesOf } from "./people.js";
import { startReplay } from "./replay.js";
/**
 * @import {
 *   AgreeMessage, FriendsGame, GiveUpMessage, MatchFrame, MoveMessage, Refusal, SeatFrame,
 *   SeatedMessage
 * } from "../../frames.js"
 */
/** @import { Host } from "../host.js" */
/** @import { BarAction } from "../live/action-bar.js" */

/**
 * @param {MatchFrame} frame
 * @param {SeatFrame[]} seats
 */
function moverOf({ turn }, seats) {
  return turn === null ? undefined : seats.at(turn);
}

/**
 * Whom the table is waiting for, where that needs saying.
 * @param {MatchFrame} frame
 * @param {SeatFrame[]} seats
 * @param {number} ownSeat
 */
function describeWait(frame, seats, ownSeat) {
  const mover = moverOf(frame, seats);
  if (mover && isPerson(mover) && !mover.connected)
    return `${mover.name} is not connected. Their seat is kept, and the same link brings them back.`;
  const ready = seats.filter((seat) => seat.ready);
  if (!frame.file || !ready.length) return "";
  const next = frame.phase === "match-over" ? "a rematch" : "the next deal";
  const unready = seats.filter((seat) => isPerson(seat) && !seat.ready);
  return seats[ownSeat].ready
    ? `Waiting for ${namesOf(unready)} to agree to ${next}.`
    : `${namesOf(ready)} ${ready.length > 1 ? "are" : "is"} ready for ${next}.`;
}

export class SharedMatch {
  /**
   * The last frame to arrive, which may not be on show yet.
   * @type {MatchFrame | null}
   */
  latest = null;
  /** @type {SeatFrame[]} */
  seats = [];
  pageTitle = document.title;
  list = h("ul.presence", { "aria-label": "Who is connected" });
  waitingFor = h("div.waiting-for", { role: "status" });

  /**
   * @param {Host} host
   * @param {FriendsGame} game
   * @param {number} ownSeat
   * @param {(message: SeatedMessage) => void} send
   */
  constructor(host, { rules }, ownSeat, send) {
    this.ownSeat = ownSeat;
    this.send = send;
    this.live = new LiveTable(host, {
      rules,
      onMove: (move) => this.act({ ...move, do: "move" }),
      endActions: (frame, file) => this.endActions(frame, file),
    });
    this.live.aside.append(this.waitingFor);
    this.toolbar = new Toolbar({
      actions: ["give-up"],
      onAction: () => this.act({ do: "give-up" }),
    });
    this.toolbar.el.prepend(this.list);
    const match = h("div.match", {}, this.toolbar.el, this.live.el);
    this.el = h("div.playing", { tabindex: -1 }, match);
    const returnFocus = () => this.live.bar.buttons[0];
    this.replay = new FinishedDealScreen(host, { match, outer: this.el, returnFocus });
    host.signal.addEventListener("abort", () => (document.title = this.pageTitle));
  }

  /**
   * Each action names the position on show, so that a late one changes nothing.
   * @param {Omit<MoveMessage, "serial"> | Omit<GiveUpMessage | AgreeMessage, "serial">} action
   */
  act(action) {
    if (this.live.frame) this.send({ ...action, serial: this.live.frame.serial });
  }

  /** @param {Refusal} [refusal] */
  showRefusal(refusal) {
    if (refusal)
      this.live.showNotice(refusal.notice ?? plainNotice(refusal.id, "wrong", refusal.why));
  }

  /**
   * The table as it stands. If nothing has changed, the cards that were picked stay picked.
   * @param {MatchFrame} frame
   */
  async restore(frame) {
    if (frame.serial === this.latest?.serial && !this.live.awaitingReply) return;
    this.live.interrupt();
    await this.show(frame);
  }

  /**
   * What is new. The log keeps only as much of the old as the rules let a player look back on.
   * @param {MatchFrame} frame
   */
  advance(frame) {
    const old = this.latest?.log ?? [];
    const kept = old.filter(({ move }) => move >= frame.oldest && move < frame.log[0].move);
    if (document.hidden) this.live.interrupt();
    if (this.awaitsPerson()) this.live.skipping = false; // an idle tap must not skip their move
    this.show({ ...frame, log: [...kept, ...frame.log] });
  }

  /** @param {MatchFrame} frame */
  async show(frame) {
    this.latest = frame;
    document.title = frame.phase === "move" ? `Your turn · ${this.pageTitle}` : this.pageTitle;
    this.toolbar.allow(frame.file ? [] : ["give-up"]);
    if (!frame.file) {
      this.replay.close();
      this.live.offerDownload(null);
    }
    fill(this.waitingFor);
    await this.live.show(frame);
    if (frame !== this.latest) return;
    this.live.offerDownload(frame);
    setText(this.waitingFor, describeWait(frame, this.seats, this.ownSeat));
    if (!this.awaitsPerson()) return;
    if (hasFocus(this.live.skipButton)) this.live.focus();
    this.live.skipButton.hidden = true;
  }

  /** Whether everything has been shown, and the next move is not the computer's. */
  awaitsPerson() {
    if (!this.latest || !this.live.hasFinished(this.latest)) return false;
    const mover = moverOf(this.latest, this.seats);
    return mover !== undefined && isPerson(mover);
  }

  /** @param {SeatFrame[]} seats */
  showSeats(seats) {
    this.seats = seats;
    fill(this.list, drawSeats(seats, this.ownSeat));
    if (!this.latest || !this.live.hasFinished(this.latest)) return;
    this.live.drawButtons();
    setText(this.waitingFor, describeWait(this.latest, seats, this.ownSeat));
  }

  /**
   * @param {MatchFrame} frame
   * @param {string} file
   * @returns {BarAction[]}
   */
  endActions(frame, file) {
    const label = frame.phase === "match-over" ? "Rematch" : "Next deal";
    const agree = { id: "agree", label, primary: true, onPress: () => this.act({ do: "agree" }) };
    const openReplay = () =>
      this.replay.open("Replay", (host) => startReplay(host, file, this.ownSeat));
    const replay = { id: "replay", label: "Replay", onPress: openReplay };
    return [this.seats[this.ownSeat].ready ? { label: "Waiting…" } : agree, replay];
  }
}
