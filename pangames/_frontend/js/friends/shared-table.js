// One table, from its invitation to its last deal: the connection, and which screen is on show.
import { button, icon } from "../controls.js";
import { fill, h, hasFocus } from "../dom.js";
import { arriveAt, curtain, lifeWithin } from "../play/parts.js";
import { invitationLink } from "./invitation.js";
import { Line } from "./line.js";
import { GuestLobby, SeatedLobby } from "./lobby.js";
import { SharedMatch } from "./match.js";
import { namesOf } from "./people.js";
import { keepSeat, newSecret, seatStore, secretFor } from "./seats.js";

const NOT_SENT = "There is no connection, so that was not sent. Try again when it is back.";
const FULL =
  "Every seat has been taken. If one of them is yours, open this link in the browser in which you took it.";

export class Visit {
  /**
   * Give the `id` of a table, or the `opening` message for a new one. `onOpened(id)` hears that it
   * is open, and `onLeave(why)` that the reader wants the first screen, or was refused a table.
   */
  constructor(host, { games, shared, id, opening, onOpened, onLeave }) {
    Object.assign(this, { host, games, shared, id, opening, onOpened, onLeave });
    this.secret = opening ? newSecret() : secretFor(id);
    this.stage = h("div");
    this.trouble = h("div.offline", { role: "status" });
    this.tool = h("span.last");
    const back = button("quiet", () => onLeave(), icon("back"), "Your tables");
    this.el = h(
      "div.playing",
      { tabindex: -1 },
      this.trouble,
      this.stage,
      h("div.tools", {}, back, this.tool),
    );
    this.cover(opening ? "Opening a table…" : "Finding the table…", "");
    this.connection = lifeWithin(host.signal);
    this.line = new Line(
      { ...host, signal: this.connection.signal },
      {
        hello: () => this.hello(),
        onMessage: (message) => this.receive(message),
        onDown: (reason) =>
          this.sayTrouble(`${reason || "No connection to the server."} Trying again…`),
      },
    );
    seatStore.watch(() => this.followOtherTab(), this.connection.signal);
  }

  hello() {
    const { opening, id, secret } = this;
    this.greeted = false;
    return id ? { do: "join", table: id, secret } : { ...opening, do: "open", secret };
  }

  followOtherTab() {
    const kept = secretFor(this.id);
    if (!kept || kept === this.secret || this.seated) return;
    this.secret = kept;
    this.line.connect();
  }

  sayTrouble(words) {
    if (this.trouble.textContent !== words) fill(this.trouble, words);
  }

  /** A double tap sends one message. */
  send(message) {
    if (JSON.stringify(message) === this.unanswered) return;
    const sent = this.greeted && this.line.send(message);
    this.unanswered = sent && JSON.stringify(message);
    this.screen.refuse?.(sent ? "" : NOT_SENT);
  }

  receive(message) {
    this.unanswered = null;
    this.sayTrouble("");
    if (message.kind === "table") this.showTable(message);
    else if (message.kind === "seats") this.screen.showSeats?.(message.seats);
    else if (message.kind === "frame") this.screen.advance(message.frame);
    else if (message.kind === "qr") this.screen.invitation?.showCode(message.rows);
    else if (message.kind === "gone") this.showGone();
    else if (message.kind === "refused") this.showRefusal(message);
  }

  showRefusal({ why, notice }) {
    if (!this.id) return this.onLeave(why);
    if (this.greeted)
      return this.screen.refuse
        ? this.screen.refuse(why, notice)
        : this.cover("This table is full", why);
    const retry = button("primary", () => this.line.connect(), "Retry");
    return this.cover("This table cannot be opened", why, retry);
  }

  showGone() {
    if (this.secret) keepSeat(this.id, this.secret);
    this.connection.end();
    if (this.closing) return this.onLeave();
    const why =
      "It has been closed, or was left idle for too long. Ask for a new link, or start afresh.";
    return this.cover(
      "This table is no longer here",
      why,
      button("primary", () => this.onLeave(), "Start afresh"),
    );
  }

  showTable(table) {
    const { id, seat, seats, settings, frame } = table;
    const options = this.games.find(({ game }) => game === settings.game);
    const opened = !this.id;
    Object.assign(this, { id, seated: seat !== null, greeted: true });
    const others = seats.filter((other, i) => i !== seat && !other.empty);
    const title = others.length
      ? `${options.name} with ${namesOf(others)}`
      : `${options.name}, not begun`;
    if (this.secret) keepSeat(id, this.secret, this.seated ? title : "");
    if (opened) this.onOpened(id);
    if (frame) {
      this.turnTo(
        "match",
        (host) => new SharedMatch(options, table, { host, send: (m) => this.send(m) }),
      );
      this.screen.showSeats(seats);
      return this.screen.restore(frame).then(() => this.arrive());
    }
    if (!seats.some(({ empty }) => empty)) return this.cover("This table is full", FULL);
    if (this.seated) this.showSeated(options, table);
    else
      this.turnTo(
        "guest",
        ({ root }) => new GuestLobby(options, table, { root, onSit: (name) => this.sit(name) }),
      );
    this.screen.showSeats(seats);
    return this.arrive();
  }

  showSeated(options, table) {
    const link = invitationLink(this.id, this.shared);
    const send = (message) => {
      this.closing = message.do === "leave";
      this.send(message);
    };
    this.turnTo("seated", () => new SeatedLobby(options, table, { link, send }));
    if (!this.screen.invitation.code.firstChild) this.line.send({ do: "qr", link });
  }

  /** The secret is kept first, so that the seat is not lost if the reply is. */
  sit(name) {
    this.secret = secretFor(this.id) ?? this.secret ?? newSecret();
    keepSeat(this.id, this.secret);
    this.send({ do: "sit", name, secret: this.secret });
  }

  /** `make(host)` gives the next screen, unless one of this `name` is on show already. */
  turnTo(name, make) {
    if (name && name === this.name) return;
    this.focused ||= hasFocus(this.el);
    this.life?.end();
    this.life = lifeWithin(this.host.signal);
    this.name = name;
    this.screen = make({ ...this.host, signal: this.life.signal });
    this.fresh = true;
    fill(this.stage, this.screen.el);
    fill(this.tool, this.screen.tool);
  }

  /** Once a new screen has its height, bring it into view, with the focus if that was here. */
  arrive() {
    if (this.fresh) arriveAt(this.el, this.focused && this.screen.el);
    this.fresh = this.focused = false;
  }

  cover(title, words, ...buttons) {
    const el = h("div", { tabindex: -1, role: "status" }, curtain(title, words, buttons));
    this.turnTo(null, () => ({ el }));
    if (this.el.isConnected) this.arrive();
  }
}
