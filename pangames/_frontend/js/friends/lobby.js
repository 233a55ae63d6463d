// A shared table for those who have not been dealt to: guests, and those who have taken a seat.
import { describeHouseChoice, isDefaultChoice } from "../house/rules.js";
import { tr, trNodes, trPlural } from "../language.js";
import { pageLink } from "../page/edition.js";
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
  question: tr("Close this table for everyone?"),
  yes: tr("Yes, close it"),
  no: tr("Keep it open"),
};

/**
 * What a guest should know before sitting down.
 * @param {PlayData} game
 * @param {MatchSettingsData} settings
 */
function describeMatch(game, { seats, length = 0, word, house_rules: choice = {} }) {
  const spelled = word && (lettersOf(word) ?? [word]).join("\u2011");
  const aim = spelled
    ? tr("Whoever spells {word} loses.", { word: spelled })
    : trPlural(["First to {n}.", "First to {n}."], length);
  const houseRules = isDefaultChoice(game.house, choice)
    ? tr("This book’s rules.")
    : tr("House rules: {rules}.", { rules: describeHouseChoice(game.house, choice) });
  const sentences = [
    game.seats.length > 1 && trPlural(["{n} player.", "{n} players."], seats.length),
    length ? aim : tr("One deal."),
    game.house.length > 0 && houseRules,
  ];
  return sentences.filter(Boolean).join(" ");
}

class Lobby {
  list = h("ul.seat-list", { "aria-label": tr("Seats") });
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
    setText(this.status, tr("{taken} of {total} seats are taken.", { taken, total: seats.length }));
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
    super(tr("You are invited to play {game}", { game: game.name }), game, table);
    /** @type {FormDraft<string>} */
    const draft = new FormDraft("guest", root, (name) => typeof name === "string");
    const underWay =
      table.host === null &&
      h(
        "p.detail",
        {},
        tr("You join at the next deal. If a match is under way, you take over the seat’s score."),
      );
    const fields = [this.list, underWay];
    const form = nameForm(tr("Take a seat"), { name: draft.read() ?? "", fields, onSubmit: onSit });
    draft.follow(form.el, () => form.input.value);
    const lesson = `${game.game}/index.html`;
    const link = pageLink("a.link", root ?? "", lesson, tr("Learn it in five minutes"));
    form.el.append(h("p.detail", {}, trNodes("New to {game}? {link}.", { game: game.name, link })));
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
      ? tr("Your table of {game} is open", { game: game.name })
      : tr("You have a seat for {game}", { game: game.name });
    super(title, game, table);
    const refusal = refusalArea();
    const leave = () => send({ do: "leave" });
    const leaver = isHost
      ? button("quiet", () => confirmation.ask(CLOSE, leave), tr("Close the table"))
      : button("quiet", leave, tr("Leave my seat"));
    const confirmation = new Confirmation(leaver);
    const waiting = underWay
      ? tr("You join at the next deal, when everyone is ready for it.")
      : tr("The game begins when every seat is taken.");
    const label = underWay ? tr("Seat the computer") : tr("Start with the computer");
    const offer = (isHost || underWay) && [
      h("p.detail", {}, tr("The computer can take the empty seats.")),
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
