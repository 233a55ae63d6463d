// What a shared table says to someone who has no seat at it, and cannot take one.

export const FULL = {
  notice: "table-full",
  title: "This table is full",
  words:
    "Every seat has been taken. If one of them is yours, open this link in the browser in which you took it. There, “Move my seat” can bring it here.",
};

export const SEAT_LOST = {
  notice: "seat-lost",
  title: "Your seat is no longer here",
  words: "It has been moved to another browser, or freed for someone else.",
};

export const SEAT_MOVED = {
  notice: "seat-moved",
  title: "Your seat has moved",
  words: "Carry on in the other browser.",
};

export const SEAT_OFFERED = {
  notice: "seat-offered",
  title: "Move your seat to this browser?",
  words: "You carry on here, and the browser that has the seat loses it.",
};

export const GONE = {
  notice: "table-gone",
  title: "This table is no longer here",
  words: "It has been closed, or was left idle for too long. Ask for a new link, or start afresh.",
};
