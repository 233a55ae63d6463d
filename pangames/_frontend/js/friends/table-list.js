// The first screen's list of the shared tables at which the reader has a seat, and how each stands.
// It asks the server without joining them, so nobody there sees the reader come and go.
import { writeLink } from "../links.js";
import { Confirmation } from "../ui/confirm.js";
import { button, icon } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
import { isPerson, namesOf } from "./people.js";
import { heldSeats, seatStore, tableTitle, unlistTable } from "./seats.js";
import { Socket } from "./socket.js";
/** @import { GameData, SeatFrame, ServerMessage, TableProgress } from "../../frames.js" */
/** @import { Host } from "../host.js" */

const DATE = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric", month: "short" });
const REFRESH_MS = 10_000;

/**
 * It is "yours" when the table waits for the reader.
 * @typedef {[standing: "yours" | "theirs" | "ended" | "gone", words: string]} Description
 */

/**
 * @param {SeatFrame} mover Not the reader.
 * @param {SeatFrame[]} seats
 * @returns {Description}
 */
function describeTurn(mover, seats) {
  const name = namesOf([mover]);
  if (isPerson(mover))
    return ["theirs", mover.connected ? `${name}’s turn` : `${name}’s turn, but they are away`];
  if (!seats.some(({ connected }) => connected))
    return ["yours", "The computer moves when you come back"];
  return ["theirs", mover.lent ? `The computer is playing for ${name}` : `${name}’s turn`];
}

/**
 * @param {TableProgress | null} progress
 * @returns {Description}
 */
function describeProgress(progress) {
  if (!progress) return ["gone", "Closed, or no longer your seat"];
  const { stage, seats, seat, turn, loser, loser_name: loserName } = progress;
  if (stage === "lobby") return ["theirs", "Waiting for players"];
  if (stage === "seat-free") return ["yours", "A seat is free"];
  if (stage === "match-over") {
    if (loser === null) return ["ended", "Ended: nobody lost"];
    if (loser === seat) return ["ended", "Ended: you lost"];
    if (seats.length === 2) return ["ended", "Ended: you won"];
    const name = namesOf([{ name: loserName }]);
    return ["ended", `Ended: ${name} lost`];
  }
  if (seats[seat].lent) return ["yours", "The computer is playing for you"];
  if (turn === seat) return ["yours", "Your turn"];
  if (turn !== null) return describeTurn(seats[turn], seats);
  return seats[seat].ready
    ? ["theirs", "Waiting for the next deal"]
    : ["yours", "Ready for the next deal?"];
}

class TableRow {
  title = h("span");
  words = h("small");

  /** @param {{ id: string, title: string, seen: number }} seat */
  constructor({ id, title, seen }) {
    const remove = button("quiet", () => this.remove(), icon("wrong"));
    this.id = id;
    this.removeButton = remove;
    this.confirmation = new Confirmation(remove);
    const date = h("small", {}, DATE.format(seen));
    const about = h("span.table-words", {}, this.title, h("span", {}, this.words, date));
    const link = h("a.button", { href: writeLink({ table: id }) }, about, icon("next"));
    this.el = h("li", {}, link, remove, this.confirmation.el);
    this.showTitle(title);
  }

  /** @param {string} title */
  showTitle(title) {
    setText(this.title, title);
    this.removeButton.setAttribute("aria-label", `Remove from the list: ${title}`);
  }

  /** @param {TableProgress | null} progress */
  showProgress(progress) {
    const [standing, words] = describeProgress(progress);
    this.el.dataset.standing = standing;
    setText(this.words, words);
  }

  remove() {
    const { standing } = this.el.dataset;
    if (standing === "gone") return unlistTable(this.id);
    const question =
      standing === "ended"
        ? "Remove this table from your list?"
        : "You still have a seat here. If you remove the table, you will need its link to come back.";
    this.confirmation.ask({ question, yes: "Remove it", no: "Keep it" }, () =>
      unlistTable(this.id),
    );
  }
}

export class TableList {
  /** @type {Map<string, TableRow>} */
  rows = new Map();
  /** @type {Socket | null} */
  socket = null;
  heading = h("p.heading", {}, "Your tables");
  list = h("ul", { "aria-label": "Your tables" });
  offline = h("p.detail", { role: "status" });
  el = h("div.my-tables", { tabindex: -1 });

  /**
   * @param {GameData[]} games
   * @param {Host} host
   */
  constructor(games, host) {
    const { signal } = host;
    this.games = games;
    this.socketScope = new Scope(host);
    seatStore.watch(() => this.draw(), signal);
    const refresh = () => document.hidden || this.askAll();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh, { signal });
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** A row stays where it is, so that none moves under a finger. A new one goes at the end. */
  draw() {
    const held = heldSeats();
    for (const [id, row] of this.rows) {
      if (held.some((seat) => seat.id === id)) continue;
      if (hasFocus(row.el)) focusWithoutScroll(this.el);
      row.el.remove();
      this.rows.delete(id);
    }
    const added = held.filter(({ id }) => !this.rows.has(id));
    for (const seat of added) {
      const row = new TableRow(seat);
      this.rows.set(seat.id, row);
      this.list.append(row.el);
    }
    if (!held.length) this.close();
    else if (!this.socket) this.open();
    else if (added.length) this.askAll();
  }

  open() {
    fill(this.el, this.heading, this.list, this.offline);
    this.socket = new Socket(this.socketScope.open(), {
      firstMessage: () => {
        queueMicrotask(() => this.askAll());
        return { do: "ping" };
      },
      onMessage: (message) => this.receive(message),
      onLost: () => setText(this.offline, "No connection, so this list may be out of date."),
    });
  }

  close() {
    fill(this.el);
    this.socketScope.close();
    this.socket = null;
  }

  askAll() {
    for (const { id, secret } of heldSeats())
      this.socket?.send({ do: "summary", table: id, secret });
  }

  /** @param {ServerMessage} message */
  receive(message) {
    setText(this.offline, "");
    if (message.kind !== "summary") return;
    const { id, progress } = message;
    const row = this.rows.get(id);
    row?.showProgress(progress);
    const game = this.games.find(({ game }) => game === progress?.game);
    if (game && progress) row?.showTitle(tableTitle(game.name, progress.seats, progress.seat));
  }
}
