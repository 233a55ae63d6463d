// The first screen's list of the shared tables at which the reader has a seat, and how each stands.
// It asks the server without joining them, so nobody there sees the reader come and go.
import { LANGUAGE, tr } from "../language.js";
import { writeLink } from "../links.js";
import { englishPage, hasGame } from "../live/in-english.js";
import { Confirmation } from "../ui/confirm.js";
import { button, icon } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
import { isPerson, namesOf } from "./people.js";
import { heldSeats, seatStore, tableFacts, tableTitle, unlistTable } from "./seats.js";
import { Socket } from "./socket.js";
/** @import { GameData, SeatFrame, ServerMessage, TableProgress } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { StoredSeat } from "./seats.js" */

const DATE = new Intl.DateTimeFormat(LANGUAGE.tag, {
  weekday: "short",
  day: "numeric",
  month: "short",
});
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
    return [
      "theirs",
      mover.connected
        ? tr("{name}’s turn", { name })
        : tr("{name}’s turn, but they are away", { name }),
    ];
  if (!seats.some(({ connected }) => connected))
    return ["yours", tr("The computer moves when you come back")];
  return [
    "theirs",
    mover.lent ? tr("The computer is playing for {name}", { name }) : tr("{name}’s turn", { name }),
  ];
}

/**
 * @param {TableProgress | null} progress
 * @returns {Description}
 */
function describeProgress(progress) {
  if (!progress) return ["gone", tr("Closed, or no longer your seat")];
  const { stage, seats, seat, turn, loser, loser_name: loserName } = progress;
  if (stage === "lobby") return ["theirs", tr("Waiting for players")];
  if (stage === "seat-free") return ["yours", tr("A seat is free")];
  if (stage === "match-over") {
    if (loser === null) return ["ended", tr("Ended: nobody lost")];
    if (loser === seat) return ["ended", tr("Ended: you lost")];
    if (seats.length === 2) return ["ended", tr("Ended: you won")];
    const name = namesOf([{ name: loserName }]);
    return ["ended", tr("Ended: {name} lost", { name })];
  }
  if (seats[seat].lent) return ["yours", tr("The computer is playing for you")];
  if (turn === seat) return ["yours", tr("Your turn")];
  if (turn !== null) return describeTurn(seats[turn], seats);
  return seats[seat].ready
    ? ["theirs", tr("Waiting for the next deal")]
    : ["yours", tr("Ready for the next deal?")];
}

class TableRow {
  title = h("span");
  words = h("small");

  /**
   * @param {StoredSeat & { id: string }} seat
   * @param {string | null} root
   */
  constructor({ id, title, seen, facts }, root) {
    const remove = button("quiet", () => this.remove(), icon("wrong"));
    this.id = id;
    this.root = root;
    this.removeButton = remove;
    this.confirmation = new Confirmation(remove);
    const date = h("small", {}, DATE.format(seen));
    const about = h("span.table-words", {}, this.title, h("span", {}, this.words, date));
    this.link = h("a.button", { href: writeLink({ table: id }) }, about, icon("next"));
    this.el = h("li", {}, this.link, remove, this.confirmation.el);
    this.showTitle(facts ? tableTitle(facts) : title);
    if (facts) this.showGame(facts.game);
  }

  /** @param {string} game */
  showGame(game) {
    if (hasGame(game) || this.link.hreflang) return;
    this.link.href = writeLink({ table: this.id }, englishPage(this.root, "friends.html"));
    this.link.hreflang = "en";
    this.words.parentElement?.append(h("small.in-english", {}, tr("(in English)")));
  }

  /** @param {string} title */
  showTitle(title) {
    setText(this.title, title);
    this.removeButton.setAttribute("aria-label", tr("Remove from the list: {title}", { title }));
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
        ? tr("Remove this table from your list?")
        : tr(
            "You still have a seat here. If you remove the table, you will need its link to come back.",
          );
    this.confirmation.ask({ question, yes: tr("Remove it"), no: tr("Keep it") }, () =>
      unlistTable(this.id),
    );
  }
}

export class TableList {
  /** @type {Map<string, TableRow>} */
  rows = new Map();
  /** @type {Socket | null} */
  socket = null;
  heading = h("p.heading", {}, tr("Your tables"));
  list = h("ul", { "aria-label": tr("Your tables") });
  offline = h("p.detail", { role: "status" });
  el = h("div.my-tables", { tabindex: -1 });

  /**
   * @param {GameData[]} games
   * @param {Host} host
   */
  constructor(games, host) {
    const { root, signal } = host;
    this.root = root;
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
      const row = new TableRow(seat, this.root);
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
      onLost: () => setText(this.offline, tr("No connection, so this list may be out of date.")),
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
    if (!progress) return;
    row?.showGame(progress.game);
    const game = this.games.find(({ game }) => game === progress.game);
    if (game) row?.showTitle(tableTitle(tableFacts(game, progress.seats, progress.seat)));
  }
}
