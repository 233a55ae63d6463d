// What each move is worth in the position on show, and why. A tap plays the move.
import { tr, trPlural } from "../language.js";
import { Loading } from "../python/loading.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { drawRefusal } from "../ui/notice.js";
import { TextRenderer } from "../ui/text.js";
/** @import { ErrorReply, MoveWorthFrame, WorthReply } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { Child } from "../ui/dom.js" */

const AT_FIRST = 4; // moves, until the reader asks for the rest
const SETTLE_MS = 200; // Python does one thing at a time, so stepping on must not wait for a search

export class WorthList {
  /**
   * By the position's deal file.
   * @type {Map<string, WorthReply>}
   */
  known = new Map();
  /** @type {string | null} */
  position = null;
  renderer = new TextRenderer({}, null); // with no rules, since a button cannot hold a link
  heading = h("p.heading");
  content = h("div.worth-moves");

  /**
   * @param {Host} host
   * @param {(move: string) => void} onPlay
   */
  constructor({ ask, signal }, onPlay) {
    this.signal = signal;
    this.onPlay = onPlay;
    this.loading = new Loading(ask);
    const attributes = { role: "group", "aria-label": tr("What each move is worth"), tabindex: -1 };
    this.el = h("div.worth", attributes, this.heading, this.content, this.loading.el);
  }

  /**
   * @param {string} position
   * @param {string | null} turn Whose it is, in words, or null once the deal is over.
   */
  async show(position, turn) {
    this.position = position;
    if (hasFocus(this.content)) focusWithoutScroll(this.el);
    fill(this.heading, turn && tr("{turn}: what each move is worth", { turn }));
    if (!turn) return this.setContent();
    const known = this.known.get(position);
    if (known) return this.draw(known, AT_FIRST);
    // It keeps its height, so that what lies below does not jump twice.
    const { offsetHeight } = this.content;
    this.setContent(h("p.detail", {}, tr("Thinking…")));
    this.content.style.minHeight = `${offsetHeight}px`;
    this.el.setAttribute("aria-busy", "true");
    const wanted = () => this.position === position && !this.signal.aborted;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const reply =
      wanted() && (await this.loading.askWhile(wanted, { to: "worth", file: position }));
    if (reply && !("error" in reply)) this.known.set(position, reply);
    if (reply && wanted()) this.draw(reply, AT_FIRST);
  }

  /** @param {...Child} children */
  setContent(...children) {
    this.content.style.minHeight = "";
    this.el.removeAttribute("aria-busy");
    fill(this.content, children);
  }

  /**
   * @param {WorthReply | ErrorReply} reply
   * @param {number} most
   */
  draw(reply, most) {
    if ("error" in reply) return this.setContent(drawRefusal(reply.id, reply.error));
    const { moves, note } = reply;
    const shown = moves.length > most + 1 ? moves.slice(0, most) : moves;
    const showAll = () => {
      this.draw(reply, moves.length);
      this.content.querySelectorAll("button")[most].focus();
    };
    this.setContent(
      shown.map((move) => this.row(move)),
      shown !== moves &&
        button(
          "quiet",
          showAll,
          trPlural(["Show {n} more move", "Show {n} more moves"], moves.length - most),
        ),
      note && h("p.detail", {}, note),
    );
  }

  /** @param {MoveWorthFrame} move */
  row({ move, say, value, verdict, reason }) {
    const node = button(
      "worth-move",
      () => this.onPlay(move),
      h("span.worth-say", {}, this.renderer.render(say)),
      h("span.worth-verdict", {}, verdict),
      h("span.worth-reason", {}, this.renderer.render(reason)),
    );
    node.dataset.move = move;
    node.dataset.value = value ?? "estimate";
    return node;
  }
}
