// A shared table for those who have not been dealt to: guests, and those who have taken a seat.
import { describeHouseChoice, isDefaultChoice } from "../house/rules.js";
import { lettersOf } from "../score/letters.js";
import { Confirmation } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { focusWithoutScroll } from "../ui/focus.js";
import { FormDraft } from "../ui/form-draft.js";
import { infoPanel } from "../ui/info.js";
import { AbsentPlayers } from "./absent-players.js";
import { drawComputerOffer } from "./empty-seats.js";
import { nameForm, refusalArea } from "./name-form.js";
import { drawSeats } from "./people.js";
/**
 * @import {
 *   MatchSettingsData, PlayData, SeatFrame, SeatedMessage, TableUpdate
 * } from "../../frames.js"
 */
/** @import { Invitation } from "../ui/invitation.js" */

const CLOSE = {
  question: "Close this table for everyone?",
  yes: "Yes, close it",
  no: "Keep it open",
};

/**
 * What a guest should know before sitting down.
 * @param {PlayData} game
 * @param {MatchSettingsData} settings
 */
function describeMatch(game, { seats, length, word, house_rules: choice = {} }) {
  const spelled = word && (lettersOf(word) ?? [word]).join("\u2011");
  const aim = spelled ? `Whoever spells ${spelled} loses.` : `First to ${length}.`;
  const houseRules = isDefaultChoice(game.house, choice)
    ? "This book’s rules."
    : `House rules: ${describeHouseChoice(game.house, choice)}.`;
  const sentences = [
    game.seats.length > 1 && `${seats.length} players.`,
    length ? aim : "One deal.",
    game.house.length > 0 && houseRules,
  ];
  return sentences.filter(Boolean).join(" ");
}

class Lobby {
  list = h("ul.seat-list", { "aria-label": "Seats" });
  status = h("p.unseen", { role: "status" });

  /**
   * @param {string} title
   * @param {PlayData} game
   * @param {TableUpdate} table
   */
  constructor(title, game, { settings, seat, host }) {
    this.ownSeat = seat;
    this.hostSeat = host;
    const info = infoPanel({ title, words: describeMatch(game, settings) });
    this.el = h("div.lobby", { tabindex: -1 }, info, this.status);
  }

  /**
   * Whether this screen will still do.
   * @param {TableUpdate} table
   */
  suits({ seat, host }) {
    return seat === this.ownSeat && host === this.hostSeat;
  }

  /** @param {SeatFrame[]} seats */
  showSeats(seats) {
    const taken = seats.filter((seat) => !seat.empty).length;
    setText(this.status, `${taken} of ${seats.length} seats are taken.`);
    fill(this.list, drawSeats(seats, this.ownSeat));
  }
}

export class GuestLobby extends Lobby {
  /**
   * @param {PlayData} game
   * @param {TableUpdate} table
   * @param {string | null} root
   * @param {(name: string) => void} onSit
   */
  constructor(game, table, root, onSit) {
    super(`You are invited to play ${game.name}`, game, table);
    /** @type {FormDraft<string>} */
    const draft = new FormDraft("guest", root, (name) => typeof name === "string");
    const underWay =
      table.host === null &&
      h(
        "p.detail",
        {},
        "You join at the next deal. If a match is under way, you take over the seat’s score.",
      );
    const fields = [this.list, underWay];
    const form = nameForm("Take a seat", { name: draft.read() ?? "", fields, onSubmit: onSit });
    draft.follow(form.el, () => form.input.value);
    const href = `${root}${game.game}/index.html`;
    const learn = h("a.link", { href }, "Learn it in five minutes");
    form.el.append(h("p.detail", {}, `New to ${game.name}? `, learn, "."));
    this.showRefusal = form.showRefusal;
    this.el.append(form.el);
  }
}

export class SeatedLobby extends Lobby {
  /**
   * @param {PlayData} game
   * @param {TableUpdate} table
   * @param {Invitation} invitation
   * @param {(message: SeatedMessage) => void} send
   */
  constructor(game, table, invitation, send) {
    const isHost = table.seat === table.host;
    const underWay = table.host === null;
    const title = isHost
      ? `Your table of ${game.name} is open`
      : `You have a seat for ${game.name}`;
    super(title, game, table);
    const refusal = refusalArea();
    const leave = () => send({ do: "leave" });
    const leaver = isHost
      ? button("quiet", () => confirmation.ask(CLOSE, leave), "Close the table")
      : button("quiet", leave, "Leave my seat");
    const confirmation = new Confirmation(leaver);
    const waiting = underWay
      ? "You join at the next deal, when everyone is ready for it."
      : "The game begins when every seat is taken.";
    const label = underWay ? "Seat the computer" : "Start with the computer";
    const offer = (isHost || underWay) && [
      h("p.detail", {}, "The computer can take the empty seats."),
      drawComputerOffer(game, label, send),
    ];
    this.invitation = invitation;
    this.offer = h("div.seat-rows", {}, offer);
    this.absent = new AbsentPlayers(send, () => focusWithoutScroll(this.el));
    this.showRefusal = refusal.show;
    this.tool = [leaver, confirmation.el];
    const next = [this.absent.el, h("p.detail", {}, waiting), this.offer, refusal.el];
    this.el.append(invitation.el, h("div.setup", {}, this.list, next));
  }

  /**
   * @override
   * @param {SeatFrame[]} seats
   */
  showSeats(seats) {
    super.showSeats(seats);
    const full = !seats.some(({ empty }) => empty);
    const focused = document.activeElement;
    this.invitation.el.hidden = full;
    this.offer.hidden = full || !this.offer.firstChild;
    this.absent.show(seats, this.hostSeat === null ? "between-deals" : "lobby");
    if (this.el.contains(focused) && focused?.closest("[hidden]")) focusWithoutScroll(this.el);
  }
}
