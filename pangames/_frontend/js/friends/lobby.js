// A table before its game begins, as a guest sees it and as those who are seated do.
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { curtain, dropDown } from "../play/parts.js";
import { Invitation } from "./invitation.js";
import { nameForm } from "./opening.js";
import { describe, seatItems } from "./people.js";

const HOST = 0;

class Lobby {
  constructor(title, options, { settings, seat }) {
    this.mine = seat;
    this.list = h("ul.seat-list", { "aria-label": "Seats" });
    this.news = h("p.unseen", { role: "status" });
    const top = curtain(title, describe(options, settings));
    this.el = h("div.lobby", { tabindex: -1 }, top, this.news);
  }

  showSeats(seats) {
    const empty = seats.filter((seat) => seat.empty).length;
    const news = `${seats.length - empty} of ${seats.length} seats are taken.`;
    if (this.news.textContent !== news) fill(this.news, news);
    fill(this.list, seatItems(seats, this.mine));
  }
}

export class GuestLobby extends Lobby {
  constructor(options, table, { root, onSit }) {
    super(`You are invited to play ${options.name}`, options, table);
    const form = nameForm("Take a seat", { before: this.list, onSend: onSit });
    const learn = h(
      "a.link",
      { href: `${root}${options.game}/index.html` },
      "Learn it in five minutes",
    );
    form.el.append(h("p.detail", {}, `New to ${options.name}? `, learn, "."));
    this.refuse = form.refuse;
    this.el.append(form.el);
  }
}

function computerOffer({ levels: [, ...levels] }, send) {
  const level = dropDown("The computer’s level", levels, levels[0], () => {});
  const start = button(
    "",
    () => send({ do: "start", level: level.value }),
    "Start with the computer",
  );
  return [
    h(
      "p.detail",
      {},
      "The game begins when every seat is taken. The computer can take the empty ones.",
    ),
    h("div.actions", {}, level, start),
  ];
}

export class SeatedLobby extends Lobby {
  constructor(options, table, { link, send }) {
    const hosting = table.seat === HOST;
    super(
      hosting ? `Your table of ${options.name} is open` : `You have a seat for ${options.name}`,
      options,
      table,
    );
    this.invitation = new Invitation(link);
    this.refusal = h("div.refusal", { role: "alert" });
    const leave = () => send({ do: "leave" });
    this.tool = button("quiet.last", leave, hosting ? "Close the table" : "Leave my seat");
    const waiting = h("p.detail", {}, "The game begins when every seat is taken.");
    const next = hosting ? computerOffer(options, send) : waiting;
    this.el.append(this.invitation.el, h("div.setup", {}, this.list, next, this.refusal));
  }

  refuse(why) {
    fill(this.refusal, why && h("p.refused", {}, why));
  }
}
