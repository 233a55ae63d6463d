// One shared table, from its invitation to its last deal: the socket, and which screen is on show.
import { tr } from "../language.js";
import { writeLink } from "../links.js";
import { englishPage, hasGame, openInEnglish } from "../live/in-english.js";
import { button, icon } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { infoPanel } from "../ui/info.js";
import { Scope } from "../ui/scope.js";
import { ScreenSwitcher } from "../ui/screens.js";
import { NOT_SENT, answers, notArrived } from "./delivery.js";
import { GuestLobby, SeatedLobby } from "./lobby.js";
import { SharedMatch } from "./match.js";
import { SeatMover } from "./move-seat.js";
import { gameOf } from "./opening.js";
import { heldSeats, keepSeat, newSecret, seatStore, secretFor, tableFacts } from "./seats.js";
import { Socket } from "./socket.js";
import { TableLinks } from "./table-links.js";
import { withTableRules } from "./table-rules.js";
import { ENGLISH_ONLY, FULL, GONE, SEAT_LOST, SEAT_MOVED, SEAT_OFFERED } from "./unseated.js";
/**
 * @import {
 *   ClientMessage, FriendsGame, OpenMessage, Refusal, ServerMessage, TableUpdate
 * } from "../../frames.js"
 */
/** @import { Host } from "../host.js" */
/** @import { Info } from "../ui/info.js" */
/** @import { Opening } from "./opening.js" */

export class SharedTable {
  /**
   * Null while a panel of information stands in its place.
   * @type {GuestLobby | SeatedLobby | SharedMatch | null}
   */
  screen = null;
  /** Whether the server has sent the table on this connection. */
  joined = false;
  seated = false;
  /** Whether the server has said that the seat was lent, and the reader has yet to be told. */
  takenBack = false;
  /**
   * Why this browser has lost the seat that it had, until the reader has read that.
   * @type {Info | null}
   */
  loss = null;
  /**
   * What the reader last asked for, until it has its reply.
   * @type {ClientMessage | null}
   */
  unanswered = null;
  offline = h("div.offline", { role: "status" });
  tool = h("span.table-tools");

  /**
   * @param {Host} host
   * @param {string | Opening} which A table's id, or what to open a new one with.
   * @param {object} options
   * @param {FriendsGame[]} options.games
   * @param {string} [options.publicAddress]
   * @param {string} [options.seatCode] From a link that moves a seat to this browser.
   * @param {(id: string) => void} options.onOpened
   * @param {(table: TableUpdate) => void} [options.onTable]
   * @param {(refusal?: Refusal) => void} options.onLeave The reader wants the first screen, or was
   *   refused a new table.
   */
  constructor(host, which, { games, publicAddress, seatCode, onOpened, onTable, onLeave }) {
    this.root = host.root;
    this.games = games;
    this.seatCode = seatCode;
    this.onTable = onTable;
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
    this.links = new TableLinks(publicAddress);
    this.mover = new SeatMover(this.links, (message) => this.send(message), host.signal);
    const content = h("div");
    const back = button("quiet", () => onLeave(), icon("back"), tr("Your tables"));
    const tools = h("div.tools", {}, back, this.tool);
    this.el = h("div.playing", { tabindex: -1 }, this.offline, content, this.mover.el, tools);
    this.screens = new ScreenSwitcher(host, content, this.el);
    this.showInfo({ title: this.openMessage ? tr("Opening a table…") : tr("Finding the table…") });
    this.socketScope = new Scope(host);
    const socketHost = this.socketScope.open();
    this.socket = new Socket(socketHost, {
      firstMessage: () => this.firstMessage(),
      onMessage: (message) => this.receive(message),
      onLost: (reason) => {
        this.joined = false;
        setText(
          this.offline,
          `${reason || tr("No connection to the server.")} ${tr("Trying again…")}`,
        );
      },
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
    if (this.joined && JSON.stringify(message) === JSON.stringify(this.unanswered)) return;
    this.unanswered = message;
    const sent = this.joined && this.socket.send(message);
    this.screen?.showRefusal(sent ? undefined : NOT_SENT);
  }

  /** @param {ServerMessage} message */
  receive(message) {
    const { screen, unanswered } = this;
    setText(this.offline, "");
    if (this.joined && unanswered && answers(unanswered, message)) this.unanswered = null;
    switch (message.kind) {
      case "table":
        return this.showTable(message, unanswered);
      case "seats":
        return screen?.showSeats(message.seats);
      case "frame":
        return screen instanceof SharedMatch && screen.advance(message.frame);
      case "taken-back":
        return (this.takenBack = true);
      case "code":
        return this.mover.show(message);
      case "code-withdrawn":
        return this.mover.close();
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
      const retry = button("primary", () => this.socket.connect(), tr("Retry"));
      this.showInfo({ title: tr("This table cannot be opened"), ...reason, buttons: [retry] });
    } else if (this.screen) {
      this.screen.showRefusal(refusal);
    } else if (this.seatCode) {
      const buttons = [button("primary", () => this.rejoin(), tr("Go to the table"))];
      this.showInfo({ title: tr("Your seat has not been moved"), ...reason, buttons });
    } else {
      this.showInfo({ ...FULL, ...reason });
    }
  }

  showEnglishOnly() {
    this.socketScope.close();
    const link = openInEnglish(englishPage(this.root, `friends.html${location.hash}`));
    this.showInfo({ ...ENGLISH_ONLY, buttons: [link] });
  }

  showGone() {
    if (this.secret) keepSeat(this.id, this.secret);
    this.socketScope.close();
    if (this.unanswered?.do === "leave") return this.onLeave();
    this.showInfo({
      ...GONE,
      buttons: [button("primary", () => this.onLeave(), tr("Start afresh"))],
    });
  }

  /**
   * @param {TableUpdate} table
   * @param {ClientMessage | null} asked What had had no reply when this came.
   */
  async showTable(table, asked) {
    const { id, seat, seats, settings, opened_at: openedAt } = table;
    // The host's own browser keeps their seat under the address at which they opened the table.
    if (openedAt && openedAt !== location.hostname && !this.secret && !this.seatCode)
      return location.replace(Object.assign(new URL(location.href), { hostname: openedAt }));
    if (!hasGame(settings.game)) return this.showEnglishOnly();
    const game = withTableRules(gameOf(this.games, settings), settings);
    const reconnected = !this.joined;
    this.id = this.links.id = id;
    this.joined = true;
    this.noteSeat(seat !== null, asked?.do === "leave", reconnected);
    if (this.secret)
      keepSeat(id, this.secret, this.seated ? tableFacts(game, seats, seat) : undefined);
    if (this.openMessage) this.onOpened(id);
    this.openMessage = null;
    this.onTable?.(table);
    if (reconnected) this.unanswered = null;
    await this.showScreen(game, table);
    this.screens.reveal();
    if (reconnected && asked) this.screen?.showRefusal(notArrived(asked, table));
    if (this.takenBack && this.screen instanceof SharedMatch) this.screen.showTakenBack();
    this.takenBack = false;
  }

  /**
   * @param {boolean} seated
   * @param {boolean} left Whether the reader asked to leave.
   * @param {boolean} reconnected
   */
  noteSeat(seated, left, reconnected) {
    const hadSeat = this.seated || heldSeats().some(({ id }) => id === this.id);
    if (seated) {
      this.loss = null;
      this.dropSeatCode();
    } else if (hadSeat && !left) {
      // Nobody can free a seat whose owner is connected.
      this.loss = reconnected || this.mover.el.hidden ? SEAT_LOST : SEAT_MOVED;
    }
    this.seated = seated;
  }

  dropSeatCode() {
    if (this.seatCode) history.replaceState(null, "", writeLink({ table: this.id }));
    this.seatCode = undefined;
  }

  /** Look at the table as anyone with its invitation would. */
  rejoin() {
    this.loss = null;
    this.dropSeatCode();
    this.socket.connect();
  }

  /**
   * @param {FriendsGame} game
   * @param {TableUpdate} table
   */
  async showScreen(game, table) {
    const { seat, seats, frame } = table;
    const { seatCode: code, loss } = this;
    const anyEmpty = seats.some(({ empty }) => empty);
    if (seat !== null && frame) {
      const match = this.matchScreen(game, seat);
      match.showSeats(seats);
      await match.restore(frame);
    } else if (seat !== null) {
      this.seatedLobby(game, table).showSeats(seats);
    } else if (code) {
      const accept = () => this.send({ do: "move-seat", code, secret: this.keptSecret() });
      this.showInfo({
        ...SEAT_OFFERED,
        buttons: [button("primary", accept, tr("Move my seat here"))],
      });
    } else if (loss) {
      const buttons = anyEmpty
        ? [button("primary", () => this.rejoin(), tr("Take a free seat"))]
        : [];
      this.showInfo({ ...loss, buttons });
    } else if (anyEmpty) {
      this.guestLobby(game, table).showSeats(seats);
    } else {
      this.showInfo(FULL);
    }
  }

  /**
   * @param {FriendsGame} game
   * @param {number} seat
   */
  matchScreen(game, seat) {
    if (this.screen instanceof SharedMatch && this.screen.ownSeat === seat) return this.screen;
    return this.setScreen(
      (host) => new SharedMatch(host, game, seat, this.links, (message) => this.send(message)),
    );
  }

  /**
   * @param {FriendsGame} game
   * @param {TableUpdate} table
   */
  guestLobby(game, table) {
    if (this.screen instanceof GuestLobby && this.screen.suits(table)) return this.screen;
    /** @param {string} name */
    const sit = (name) => this.send({ do: "sit", name, secret: this.keptSecret() });
    return this.setScreen(({ root }) => new GuestLobby(game, table, root, sit));
  }

  /**
   * @param {FriendsGame} game
   * @param {TableUpdate} table
   */
  seatedLobby(game, table) {
    if (this.screen instanceof SeatedLobby && this.screen.suits(table)) return this.screen;
    return this.setScreen(
      () => new SeatedLobby(game, table, this.links.toTable(), (message) => this.send(message)),
    );
  }

  /** The secret is kept before a seat is asked for, so that the seat is not lost if the reply is. */
  keptSecret() {
    const secret = secretFor(this.id) ?? this.secret ?? newSecret();
    this.secret = secret;
    keepSeat(this.id, secret);
    return secret;
  }

  /**
   * @template {GuestLobby | SeatedLobby | SharedMatch} Next
   * @param {(host: Host) => Next} make
   */
  setScreen(make) {
    const screen = this.screens.replace(make);
    this.screen = screen;
    if (!this.seated) this.mover.close();
    fill(this.tool, this.seated && this.mover.opener, screen instanceof SeatedLobby && screen.tool);
    return screen;
  }

  /** @param {Info} info */
  showInfo(info) {
    this.screens.replace(() => ({
      el: h("div", { tabindex: -1, role: "status" }, infoPanel(info)),
    }));
    this.screen = null;
    this.mover.close();
    fill(this.tool);
    if (this.el.isConnected) this.screens.reveal();
  }
}
