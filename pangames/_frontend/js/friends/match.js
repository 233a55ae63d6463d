// A match at a shared table: it carries messages between a live table and the server.
import { keepTableDeal } from "../history/deals.js";
import { startReplay } from "../history/replay.js";
import { tr, trPlural } from "../language.js";
import { FinishedDealScreen } from "../live/finished-deal.js";
import { LiveTable } from "../live/live-table.js";
import { Toolbar } from "../live/toolbar.js";
import { askServer } from "../python/network.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { plainNotice } from "../ui/notice.js";
import { AbsentPlayers } from "./absent-players.js";
import { drawFreeSeat } from "./empty-seats.js";
import { drawPresence, isPerson, namesOf } from "./people.js";
/**
 * @import {
 *   AgreeMessage, FriendsGame, GiveUpMessage, MatchFrame, MoveMessage, Refusal, SeatFrame,
 *   SeatedMessage
 * } from "../../frames.js"
 */
/** @import { Host } from "../host.js" */
/** @import { BarAction } from "../live/action-bar.js" */
/** @import { TableLinks } from "./table-links.js" */

const TAKEN_BACK = plainNotice(
  "taken-back",
  "fine",
  tr("While you were away, the computer played your seat. It is yours again."),
);

/**
 * @param {MatchFrame} frame
 * @param {SeatFrame[]} seats
 */
function moverOf({ turn }, seats) {
  return turn === null ? undefined : seats.at(turn);
}

/**
 * Between deals, whom the table is waiting for.
 * @param {MatchFrame} frame
 * @param {SeatFrame[]} seats
 * @param {number} ownSeat
 */
function describeWait(frame, seats, ownSeat) {
  const ready = seats.filter((seat) => seat.ready);
  const unready = seats.filter((seat) => isPerson(seat) && !seat.ready);
  if (!frame.file || !ready.length) return "";
  if (!unready.length) return tr("Waiting for someone to take the free seat.");
  const isRematch = frame.phase === "match-over";
  const names = namesOf(seats[ownSeat].ready ? unready : ready);
  if (seats[ownSeat].ready)
    return isRematch
      ? tr("Waiting for {names} to agree to a rematch.", { names })
      : tr("Waiting for {names} to agree to the next deal.", { names });
  return isRematch
    ? trPlural(
        ["{names} is ready for a rematch.", "{names} are ready for a rematch."],
        ready.length,
        { names },
      )
    : trPlural(
        ["{names} is ready for the next deal.", "{names} are ready for the next deal."],
        ready.length,
        { names },
      );
}

/** @param {MatchFrame} frame */
function agreeLabel({ phase }) {
  return phase === "match-over" ? tr("Rematch") : tr("Next deal");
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
  list = h("ul.presence", { "aria-label": tr("Who is connected") });
  waitingFor = h("div.waiting-for", { role: "status" });
  freeSeat = h("div");
  /** The same news as `waitingFor`, for someone who is watching the replay. */
  replayWords = h("p", { role: "status" });
  replayAgree = button("primary", () => this.act({ do: "agree" }));
  replayWait = h("div.replay-wait", {}, this.replayWords, this.replayAgree);
  /** The id of the refusal on show. */
  refused = "";

  /**
   * @param {Host} host
   * @param {FriendsGame} game
   * @param {number} ownSeat
   * @param {TableLinks} links
   * @param {(message: SeatedMessage) => void} send
   */
  constructor(host, game, ownSeat, links, send) {
    this.game = game;
    this.links = links;
    this.ownSeat = ownSeat;
    this.send = send;
    this.live = new LiveTable(host, {
      rules: game.rules,
      onMove: (move) => this.act({ ...move, do: "move" }),
      endActions: (frame, file) => this.endActions(frame, file),
    });
    this.absent = new AbsentPlayers(send, () => this.live.focus());
    this.live.aside.append(this.waitingFor, this.absent.el, this.freeSeat);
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

  /** @param {Refusal} [refusal] With none, the last one is taken away. */
  showRefusal(refusal) {
    if (refusal) {
      this.replay.close(); // which would hide it
      this.live.showNotice(refusal.notice ?? plainNotice(refusal.id, "wrong", refusal.why));
    } else if (this.live.notice?.id === this.refused) {
      this.live.clearNotice();
    }
    this.refused = refusal?.id ?? "";
  }

  showTakenBack() {
    this.live.showNotice(TAKEN_BACK);
  }

  /**
   * The table as it stands. If nothing has changed, the cards that were picked stay picked.
   * @param {MatchFrame} frame
   */
  async restore(frame) {
    if (frame.serial === this.latest?.serial) return;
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
    keepTableDeal(frame, this.ownSeat);
    document.title =
      frame.phase === "move" ? `${tr("Your turn")} · ${this.pageTitle}` : this.pageTitle;
    this.toolbar.allow(frame.file ? [] : ["give-up"]);
    if (!frame.file) {
      this.replay.close();
      this.live.offerDownload(null);
    }
    fill(this.waitingFor);
    if (!frame.file) this.showWait(frame);
    await this.live.show(frame);
    if (frame !== this.latest) return;
    this.live.offerDownload(frame);
    this.showWait(frame);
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
    fill(this.list, drawPresence(seats, this.ownSeat));
    if (!this.latest) return;
    const finished = this.live.hasFinished(this.latest);
    if (finished) this.live.drawButtons();
    if (finished || !this.latest.file) this.showWait(this.latest);
  }

  /**
   * Whom the table is waiting for, and what can be done about it.
   * @param {MatchFrame} frame
   */
  showWait(frame) {
    const { seats, ownSeat, freeSeat, replayAgree } = this;
    const words = describeWait(frame, seats, ownSeat);
    setText(this.waitingFor, words);
    setText(this.replayWords, words);
    setText(replayAgree, agreeLabel(frame));
    const agreeHidden = !words || seats[ownSeat].ready;
    if (agreeHidden && hasFocus(replayAgree) && this.replay.el) focusWithoutScroll(this.replay.el);
    replayAgree.hidden = agreeHidden;
    this.replayWait.classList.toggle("pg-shown", Boolean(words));
    this.absent.show(seats, frame.file ? "between-deals" : "deal", frame.turn);
    if (!seats.some(({ empty }) => empty)) {
      if (hasFocus(freeSeat)) this.live.focus();
      fill(freeSeat);
    } else if (!freeSeat.firstChild) {
      const matchOver = frame.phase === "match-over";
      fill(freeSeat, drawFreeSeat(this.game, this.links.toTable(), this.send, matchOver));
    }
  }

  /**
   * @param {MatchFrame} frame
   * @param {string} file
   * @returns {BarAction[]}
   */
  endActions(frame, file) {
    const label = agreeLabel(frame);
    const agree = { id: "agree", label, primary: true, onPress: () => this.act({ do: "agree" }) };
    const openReplay = () =>
      this.replay.open(tr("Replay"), (host) => {
        const ask = askServer(host.root ?? ""); // so that no runtime has to be downloaded
        return { content: [startReplay({ ...host, ask }, file, this.ownSeat), this.replayWait] };
      });
    const replay = { id: "replay", label: tr("Replay"), onPress: openReplay };
    return [this.seats[this.ownSeat].ready ? { label: tr("Waiting…") } : agree, replay];
  }
}
