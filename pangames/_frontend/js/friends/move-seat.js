// Moving one's own seat to another browser, by a link that works once.
import { tr, trPlural } from "../language.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { bringIntoView, focusWithoutScroll, hasFocus } from "../ui/focus.js";
/** @import { SeatCode, SeatedMessage } from "../../frames.js" */
/** @import { TableLinks } from "./table-links.js" */

const TITLE = tr("Move your seat to another browser");

export class SeatMover {
  el = h("div.seat-mover", { role: "group", "aria-label": TITLE, tabindex: -1, hidden: true });
  /** @type {number | undefined} */
  timer;

  /**
   * @param {TableLinks} links
   * @param {(message: SeatedMessage) => void} send
   * @param {AbortSignal} signal
   */
  constructor(links, send, signal) {
    this.links = links;
    this.send = send;
    // Asking again would spend the link that is on show, which may be on its way.
    const press = () => (this.el.hidden ? send({ do: "make-code" }) : this.reveal());
    this.opener = button("quiet", press, tr("Move my seat"));
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** @param {SeatCode} message */
  show({ code, seconds }) {
    const minutes = Math.round(seconds / 60);
    const invitation = this.links.toSeat(code, {
      label: tr("Link to your seat"),
      hint: trPlural(
        [
          "Open it there, or scan the code. It works once, within {n} minute.",
          "Open it there, or scan the code. It works once, within {n} minutes.",
        ],
        minutes,
      ),
    });
    this.draw(
      tr("Keep this link to yourself. Whoever opens it gets your seat, and sees your cards."),
      invitation.el,
      button("", () => this.send({ do: "withdraw-code" }), tr("Cancel the link")),
    );
    this.reveal();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.showExpired(), seconds * 1000);
  }

  showExpired() {
    this.draw(
      tr("The link was not used in time. Your seat is still here."),
      button("", () => this.send({ do: "make-code" }), tr("Make a new link")),
      button("", () => this.close(), tr("Stay here")),
    );
  }

  /**
   * @param {string} words
   * @param {...HTMLElement} parts
   */
  draw(words, ...parts) {
    const focused = hasFocus(this.el);
    fill(this.el, h("p.heading", {}, TITLE), h("p", {}, words), parts);
    this.el.hidden = false;
    if (focused) focusWithoutScroll(this.el);
  }

  reveal() {
    focusWithoutScroll(this.el);
    bringIntoView(this.el);
  }

  close() {
    clearTimeout(this.timer);
    if (hasFocus(this.el)) focusWithoutScroll(this.opener);
    this.el.hidden = true;
    fill(this.el);
  }
}
