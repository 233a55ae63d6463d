// A shared table before its game begins, as a guest sees it and as those who are seated do.
import { describeHouseChoice, isDefaultChoice } from "../house/rules.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { infoPanel } from "../ui/info.js";
import { Invitation } from "./invitation.js";
import { nameForm, refusalArea } from "./name-form.js";
import { drawSeats } from "./people.js";
/**
 * @import {
 *   MatchSettingsData, PlayData, SeatFrame, SeatedMessage, TableUpdate
 * } from "../../frames.js"
 */

const OPENER_SEAT = 0;
const WAITING = "The game begins when every seat is taken.";

/**
 * What a guest should know before sitting down.
 * @param {PlayData} game
 * @param {MatchSettingsData} settings
 */
function describeMatch(game, { seats, length, word, house_rules: choice = {} }) {
  const aim = word ? `Whoever spells ${[...word].join("\u2011")} loses.` : `First to ${length}.`;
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
  constructor(title, game, { settings, seat }) {
    this.ownSeat = seat;
    const info = infoPanel({ title, words: describeMatch(game, settings) });
    this.el = h("div.lobby", { tabindex: -1 }, info, this.status);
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
    const form = nameForm("Take a seat", { fields: this.list, onSubmit: onSit });
    const href = `${root}${game.game}/index.html`;
    const learn = h("a.link", { href }, "Learn it in five minutes");
    form.el.append(h("p.detail", {}, `New to ${game.name}? `, learn, "."));
    this.showRefusal = form.showRefusal;
    this.el.append(form.el);
  }
}

/**
 * @param {PlayData} game
 * @param {(message: SeatedMessage) => void} send
 */
function drawComputerOffer({ levels: [, ...levels] }, send) {
  const level = dropDown("The computer’s level", levels, levels[0]);
  const start = () => send({ do: "start", level: level.value });
  return [
    h("p.detail", {}, `${WAITING} The computer can take the empty ones.`),
    h("div.actions", {}, level, button("", start, "Start with the computer")),
  ];
}

export class SeatedLobby extends Lobby {
  /**
   * @param {PlayData} game
   * @param {TableUpdate} table
   * @param {string} link The invitation.
   * @param {(message: SeatedMessage) => void} send
   */
  constructor(game, table, link, send) {
    const opener = table.seat === OPENER_SEAT;
    const title = opener
      ? `Your table of ${game.name} is open`
      : `You have a seat for ${game.name}`;
    super(title, game, table);
    const refusal = refusalArea();
    const leave = () => send({ do: "leave" });
    const next = opener ? drawComputerOffer(game, send) : h("p.detail", {}, WAITING);
    this.invitation = new Invitation(link);
    this.showRefusal = refusal.show;
    this.tool = button("quiet.last", leave, opener ? "Close the table" : "Leave my seat");
    this.el.append(this.invitation.el, h("div.setup", {}, this.list, next, refusal.el));
  }
}
