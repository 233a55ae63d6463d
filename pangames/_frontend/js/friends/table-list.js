// The first screen's list of the shared tables at which the reader has a seat.
import { writeLink } from "../links.js";
import { icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { heldSeats, seatStore } from "./seats.js";

const DATE = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric", month: "short" });

/** @param {AbortSignal} signal */
export function drawTableList(signal) {
  const el = h("div.my-tables");
  seatStore.watch(() => {
    const items = heldSeats().map(({ id, title, seen }) => {
      const words = [h("span", {}, title), h("small", {}, DATE.format(seen)), icon("next")];
      return h("li", {}, h("a.button", { href: writeLink({ table: id }) }, words));
    });
    const list = h("ul", { "aria-label": "Your tables" }, items);
    fill(el, items.length > 0 && [h("p.heading", {}, "Your tables"), list]);
  }, signal);
  return el;
}
