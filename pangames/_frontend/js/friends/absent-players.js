// Who is away from a shared table, and what those who are there can do about it.
import { tr } from "../language.js";
import { Confirmation } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { hasFocus } from "../ui/focus.js";
import { isAway, namesOf } from "./people.js";
/** @import { SeatFrame, SeatedMessage } from "../../frames.js" */

/** @typedef {"lobby" | "deal" | "between-deals"} Stage */

/**
 * @param {SeatFrame} seat
 * @param {Stage} stage
 */
function describeAbsence(seat, stage) {
  const name = namesOf([seat]);
  if (seat.lent)
    return tr("The computer is playing for {name}, who can come back at any time.", { name });
  if (seat.overdue) return tr("{name} has been away for a while.", { name });
  return stage === "lobby"
    ? tr("{name} is not connected. If they stay away, you can free their seat.", { name })
    : tr(
        "{name} is not connected. The same link brings them back. If they stay away, you can let the computer play for them.",
        { name },
      );
}

/** One seat's line. It lasts as long as the table does, so that its buttons keep the focus. */
class AbsentPlayer {
  name = "";
  words = h("p", { role: "status" });

  /**
   * @param {number} seat
   * @param {(message: SeatedMessage) => void} send
   */
  constructor(seat, send) {
    const askToFree = () => {
      const question = tr("Free this seat for someone new? {name} will lose it.", {
        name: this.name,
      });
      const words = { question, yes: tr("Yes, free it"), no: tr("Keep it") };
      this.confirmation.ask(words, () => send({ do: "free", seat }));
    };
    this.lend = button("", () => send({ do: "lend", seat }), tr("Let the computer play"));
    this.free = button("", askToFree, tr("Free the seat"));
    this.confirmation = new Confirmation(this.free);
    this.actions = h("div.actions", { role: "group" }, this.lend, this.free);
    this.el = h("div.absent", {}, this.words, this.actions, this.confirmation.el);
  }

  /**
   * @param {SeatFrame} seat
   * @param {Stage} stage
   * @param {boolean} awaited
   */
  show(seat, stage, awaited) {
    const shown = isAway(seat) && (awaited || seat.overdue);
    this.name = namesOf([seat]);
    setText(this.words, shown ? describeAbsence(seat, stage) : "");
    this.el.classList.toggle("pg-shown", shown);
    this.lend.hidden = !seat.overdue || seat.lent || stage === "lobby";
    this.free.hidden = !seat.overdue || stage === "deal";
    this.actions.hidden = this.lend.hidden && this.free.hidden;
    this.actions.setAttribute("aria-label", this.name);
    if (this.free.hidden) this.confirmation.close();
  }
}

export class AbsentPlayers {
  el = h("div.absent-players");
  /** @type {AbsentPlayer[]} */
  players = [];

  /**
   * @param {(message: SeatedMessage) => void} send
   * @param {() => void} takeFocus Called when the button that had the focus has gone.
   */
  constructor(send, takeFocus) {
    this.send = send;
    this.takeFocus = takeFocus;
  }

  /**
   * @param {SeatFrame[]} seats
   * @param {Stage} stage
   * @param {number | null} [turn]
   */
  show(seats, stage, turn) {
    const focused = hasFocus(this.el) ? document.activeElement : null;
    if (!this.players.length) {
      this.players = seats.map((_, seat) => new AbsentPlayer(seat, this.send));
      fill(
        this.el,
        this.players.map(({ el }) => el),
      );
    }
    seats.forEach((seat, i) => {
      const awaited = stage === "deal" ? i === turn : !seat.ready;
      this.players[i].show(seat, stage, awaited);
    });
    if (focused?.closest("[hidden]")) this.takeFocus();
  }
}
