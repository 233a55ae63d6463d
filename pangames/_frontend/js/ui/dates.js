// When something happened, as the book's lists give it.
import { LANGUAGE } from "../language.js";

const DATE_AND_TIME = new Intl.DateTimeFormat(LANGUAGE.tag, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** @param {number} time In milliseconds, as from `Date.now`. */
export function dateAndTime(time) {
  return DATE_AND_TIME.format(time);
}
