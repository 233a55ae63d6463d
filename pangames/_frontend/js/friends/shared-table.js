// One shared table, from its invitation to its last deal: the socket, and which screen is on show.
import { button, icon } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { infoPanel } from "../ui/info.js";
import { Scope } from "../ui/scope.js";
import { ScreenSwitcher } from "../ui/screens.js";
import { invitationLink } from "./invitation.js";
import { GuestLobby, SeatedLobby } from "./lobby.js";
import { SharedMatch } from "./match.js";
import { gameOf } from "./opening.js";
import { namesOf } from "./people.js";
import { keepSeat, newSecret, seatStore, secretFor } from "./seats.js";
import { Socket } from "./socket.js";
/**
 * @import {
 *   ClientMessage, FriendsGame, OpenMessage, Refusal, ServerMessage, TableUpdate
 * } from "../../frames.js"
 */
/** @import { Host } from "../host.js" */
/** @import { Info } from "../ui/info.js" */
/** @import { Opening } from "./opening.js" */

/** @type {Refusal} */
const NOT_SENT = {
  kind: "refused",
  id: "not-sent",
  why: "There is no connection, so that was not sent. Try again when it is back.",
};
const FULL = {
  notice: "table-full",
  title: "This table is full",
  words:
    "Every seat has been taken. If one of them is yours, open this link in the browser in which you took it.",
};

export class SharedTable {
  /**
   * Null while a panel of information stands in its place.
   * @type {GuestLobby | SeatedLobby | SharedMatch | null}
   */
  screen = null;
  /** Whether the server has sent the table on this connection. */
  joined = false;
  seated = false;
  leaving = false;
  /** The message, as JSON, that has had no reply yet. */
  unanswered = "";
  offline = h("div.offline", { role: "status" });
  tool = h("span.last");

  /**
   * @param {Host} host
   * @param {string | Opening} which A table's id, or what to open a new one with.
   * @param {object} options
   * @param {FriendsGame[]} options.games
   * @param {string} [options.publicAddress]
   * @param {(id: string) => void} options.onOpened
   * @param {(refusal?: Refusal) => void} options.onLeave The reader wants the first screen, or was
   *   refused a new table.
   */
  constructor(host, which, { games, publicAddress, onOpened, onLeave }) {
    this.games = games;
    this.publicAddress = publicAddress;
    this.onOpened = onOpened;
    this.onLeave = onLeave;
    this.id = typeof which === "string" ? which : "";
    /**
     * Until the table is open.
     * @type {OpenMessage | null}
     */
    this.openMessage =
      typeof which === "string" ? null : { ...which, do: "open", secret: newSecret() };
    this.secret = this.openMessage?.secret ?? secretFor(this.id);
    const content = h("div");
    const back = button("quiet", () => onLeave(), icon("back"), "Your tables");
    const tools = h("div.tools", {}, back, this.tool);
    this.el = h("div.playing", { tabindex: -1 }, this.offline, content, tools);
    this.screens = new ScreenSwitcher(host, content, this.el);
    this.showInfo({ title: this.openMessage ? "Opening a table…" : "Finding the table…" });
    this.socketScope = new Scope(host);
    const socketHost = this.socketScope.open();
    this.socket = new Socket(socketHost, {
      firstMessage: () => this.firstMessage(),
      onMessage: (message) => this.receive(message),
      onLost: (reason) =>
        setText(this.offline, `${reason || "No connection to the server."} Trying again…`),
    });
    seatStore.watch(() => this.followOtherTab(), socketHost.signal);
  }

  /** @returns {ClientMessage} */
  firstMessage() {
    this.joined = false;
    return this.openMessage ?? { do: "join", table: this.id, secret: this.secret };
  }

  followOtherTab() {
    const kept = secretFor(this.id);
    if (!kept || kept === this.secret || this.seated) return;
    this.secret = kept;
    this.socket.connect();
  }

  /**
   * A double tap sends one message.
   * @param {ClientMessage} message
   */
  send(message) {
    const json = JSON.stringify(message);
    if (json === this.unanswered) return;
    this.leaving = message.do === "leave";
    const sent = this.joined && this.socket.send(message);
    this.unanswered = sent ? json : "";
    this.screen?.showRefusal(sent ? undefined : NOT_SENT);
  }

  /** @param {ServerMessage} message */
  receive(message) {
    const { screen } = this;
    this.unanswered = "";
    setText(this.offline, "");
    switch (message.kind) {
      case "table":
        return this.showTable(message);
      case "seats":
        return screen?.showSeats(message.seats);
      case "frame":
        return screen instanceof SharedMatch && screen.advance(message.frame);
      case "qr":
        return screen instanceof SeatedLobby && screen.invitation.showCode(message.rows);
      case "gone":
        return this.showGone();
      case "refused":
        return this.showRefusal(message);
    }
  }

  /** @param {Refusal} refusal */
  showRefusal(refusal) {
    const reason = { notice: refusal.id, words: refusal.why };
    if (this.openMessage) {
      this.onLeave(refusal);
    } else if (!this.joined) {
      const retry = button("primary", () => this.socket.connect(), "Retry");
      this.showInfo({ title: "This table cannot be opened", ...reason, buttons: [retry] });
    } else if (this.screen) {
      this.screen.showRefusal(refusal);
    } else {
      this.showInfo({ ...FULL, ...reason });
    }
  }

  showGone() {
    if (this.secret) keepSeat(this.id, this.secret);
    this.socketScope.close();
    if (this.leaving) return this.onLeave();
    this.showInfo({
      notice: "table-gone",
      title: "This table is no longer here",
      words:
        "It has been closed, or was left idle for too long. Ask for a new link, or start afresh.",
      buttons: [button("primary", () => this.onLeave(), "Start afresh")],
    });
  }

  /** @param {TableUpdate} table */
  async showTable(table) {
    const { id, seat, seats, settings, frame } = table;
    const game = gameOf(this.games, settings);
    this.id = id;
    this.seated = seat !== null;
    this.joined = true;
    const others = seats.filter((other, i) => i !== seat && !other.empty);
    const title = others.length
      ? `${game.name} with ${namesOf(others)}`
      : `${game.name}, not begun`;
    if (this.secret) keepSeat(id, this.secret, this.seated ? title : "");
    if (this.openMessage) this.onOpened(id);
    this.openMessage = null;
    if (frame && seat !== null) {
      const match = this.matchScreen(game, seat);
      match.showSeats(seats);
      await match.restore(frame);
    } else if (seats.some(({ empty }) => empty)) {
      const lobby = this.seated ? this.seatedLobby(game, table) : this.guestLobby(game, table);
      lobby.showSeats(seats);
    } else {
      this.showInfo(FULL);
    }
    this.screens.reveal();
  }

  /**
   * @param {FriendsGame} game
   * @param {number} seat
   */
  matchScreen(game, seat) {
    if (this.screen instanceof SharedMatch) return this.screen;
    return this.setScreen(
      (host) => new SharedMatch(host, game, seat, (message) => this.send(message)),
    );
  }

  /**
   * @param {FriendsGame} game
   * @param {TableUpdate} table
   */
  guestLobby(game, table) {
    if (this.screen instanceof GuestLobby) return this.screen;
    return this.setScreen(
      ({ root }) => new GuestLobby(game, table, root, (name) => this.sit(name)),
    );
  }

  /**
   * @param {FriendsGame} game
   * @param {TableUpdate} table
   */
  seatedLobby(game, table) {
    const link = invitationLink(this.id, this.publicAddress);
    const lobby =
      this.screen instanceof SeatedLobby
        ? this.screen
        : this.setScreen(() => new SeatedLobby(game, table, link, (message) => this.send(message)));
    if (!lobby.invitation.code.firstChild) this.socket.send({ do: "qr", link });
    return lobby;
  }

  /**
   * The secret is kept first, so that the seat is not lost if the reply is.
   * @param {string} name
   */
  sit(name) {
    const secret = secretFor(this.id) ?? this.secret ?? newSecret();
    this.secret = secret;
    keepSeat(this.id, secret);
    this.send({ do: "sit", name, secret });
  }

  /**
   * @template {GuestLobby | SeatedLobby | SharedMatch} Next
   * @param {(host: Host) => Next} make
   */
  setScreen(make) {
    const screen = this.screens.replace(make);
    this.screen = screen;
    fill(this.tool, screen instanceof SeatedLobby && screen.tool);
    return screen;
  }

  /** @param {Info} info */
  showInfo(info) {
    this.screens.replace(() => ({
      el: h("div", { tabindex: -1, role: "status" }, infoPanel(info)),
    }));
    this.screen = null;
    fill(this.tool);
    if (this.el.isConnected) this.screens.reveal();
  }
}
