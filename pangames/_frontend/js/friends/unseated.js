// What a shared table says to someone who has no seat at it, and cannot take one.
import { tr } from "../language.js";

export const FULL = {
  notice: "table-full",
  title: tr("This table is full"),
  words: tr(
    "Every seat has been taken. If one of them is yours, open this link in the browser in which you took it. There, “Move my seat” can bring it here.",
  ),
};

export const SEAT_LOST = {
  notice: "seat-lost",
  title: tr("Your seat is no longer here"),
  words: tr("It has been moved to another browser, or freed for someone else."),
};

export const SEAT_MOVED = {
  notice: "seat-moved",
  title: tr("Your seat has moved"),
  words: tr("Carry on in the other browser."),
};

export const SEAT_OFFERED = {
  notice: "seat-offered",
  title: tr("Move your seat to this browser?"),
  words: tr("You carry on here, and the browser that has the seat loses it."),
};

export const ENGLISH_ONLY = {
  notice: "english-only",
  title: tr("This table’s game has not been translated"),
  words: tr("You can play it on the English page. If you have a seat, it is kept."),
};

export const GONE = {
  notice: "table-gone",
  title: tr("This table is no longer here"),
  words: tr(
    "It has been closed, or was left idle for too long. Ask for a new link, or start afresh.",
  ),
};
