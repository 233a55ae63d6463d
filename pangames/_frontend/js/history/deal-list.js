// The list of one game's finished deals, each with its replay, its review and its link.
import { writeDealLink } from "../deal-links.js";
import { button } from "../ui/controls.js";
import { linkCopier } from "../ui/copy-link.js";
import { dateAndTime } from "../ui/dates.js";
import { fill, findAll, h, setText, uniqueId } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { LateCode } from "../ui/late-code.js";
import { MOST_DEALS, resultOf } from "./deals.js";
/** @import { ProgressData } from "../../frames.js" */
/** @import { FinishedDealScreen } from "../live/finished-deal.js" */
/** @import { KeptDeal } from "./deals.js" */

const SHOWN_AT_FIRST = 3;
const TONES = { win: "right", tie: "fine", loss: "wrong" };

/**
 * @param {KeptDeal} deal
 * @param {string} tie The game's word for one.
 */
function describeResult({ loser, persons, names, givenUp }, tie) {
  if (loser === null) return `A ${tie}`;
  const { shown } = names[loser];
  if (persons.length > 1) return givenUp ? `${shown} gave up` : `${shown} lost`;
  if (loser === persons[0]) return givenUp ? "You gave up" : "You lost";
  if (givenUp) return `You won: ${shown} gave up`;
  return names.length > 2 ? `You won: ${shown} lost` : "You won";
}

/** @param {KeptDeal} deal */
function describeOpponents({ where, level, names, persons }) {
  const list = new Intl.ListFormat("en-GB");
  const everyone = names.map(({ shown }) => shown);
  const others = everyone.filter((_, seat) => !persons.includes(seat));
  if (where === "table") return `At a shared table with ${list.format(others)}`;
  if (where === "device") return `${list.format(everyone)} on this device`;
  if (where === "played-on") return `Played on from another deal, at the ${level} level`;
  if (level === "mixed") return `Against ${others.length} computers, at mixed levels`;
  return others.length > 1
    ? `Against ${others.length} computers, at the ${level} level`
    : `Against the computer, at the ${level} level`;
}

export class DealList {
  /** @type {KeptDeal[]} */
  deals = [];
  showsAll = false;
  /** The `data-press` of the button that last opened a deal. */
  pressed = "";
  /** Keeps the table's code off the page until a deal is opened. */
  code = new LateCode(() => import("./open-deal.js"));
  count = h("p.detail");
  rows = h("ol.deals");
  more = button("quiet", () => this.showAll());

  /**
   * @param {ProgressData} data
   * @param {string | null} root
   * @param {FinishedDealScreen["open"]} openScreen
   */
  constructor({ name, tie }, root, openScreen) {
    this.tie = tie;
    this.root = root;
    this.openScreen = openScreen;
    this.rows.setAttribute("aria-label", `Your finished deals of ${name}`);
    const heading = h("p.heading", {}, "Finished deals");
    this.el = h("div.words", { tabindex: -1 }, heading, this.count, this.rows, this.more);
  }

  /** @param {KeptDeal[]} deals */
  show(deals) {
    this.deals = deals;
    const focused = document.activeElement?.getAttribute("data-press");
    const hadFocus = hasFocus(this.rows) || hasFocus(this.more);
    const shown = this.showsAll ? deals : deals.slice(0, SHOWN_AT_FIRST);
    const rows = shown.map((deal) => this.drawDeal(deal));
    fill(this.rows, rows);
    setText(
      this.count,
      deals.length
        ? `This browser keeps your latest ${MOST_DEALS}, and has ${deals.length}. Older ones still count in your results.`
        : `None yet. This browser will keep your latest ${MOST_DEALS}, to replay and review.`,
    );
    setText(this.more, `Show all ${deals.length}`);
    this.more.hidden = shown.length === deals.length;
    if (hadFocus) focusWithoutScroll(this.find(focused) ?? this.el);
  }

  showAll() {
    this.showsAll = true;
    this.show(this.deals);
    focusWithoutScroll(findAll(this.rows, "li")[SHOWN_AT_FIRST]);
  }

  /** @param {string | null | undefined} press */
  find(press) {
    return findAll(this.rows, "[data-press]").find(({ dataset }) => dataset.press === press);
  }

  lastPressed() {
    return this.find(this.pressed);
  }

  /** @param {KeptDeal} deal */
  drawDeal(deal) {
    const tone = deal.persons.length === 1 && TONES[resultOf(deal)];
    const about = h(
      "div.deal-about",
      { id: uniqueId() },
      h("b", {}, describeResult(deal, this.tie)),
      h("time", { datetime: new Date(deal.time).toISOString() }, dateAndTime(deal.time)),
      h("p", {}, describeOpponents(deal)),
    );
    const actions = deal.file
      ? this.drawActions(deal, deal.file, about.id)
      : h("p.detail", { "data-notice": "deal-too-long" }, "Its moves were too many to keep.");
    return h("li", { "data-tone": tone, tabindex: -1 }, about, actions);
  }

  /**
   * @param {KeptDeal} deal
   * @param {string} file
   * @param {string} aboutId
   */
  drawActions(deal, file, aboutId) {
    /**
     * @param {string} label
     * @param {"replayDeal" | "reviewDeal"} screen
     */
    const opener = (label, screen) => {
      const node = button(
        "quiet",
        () => {
          this.pressed = node.dataset.press ?? "";
          el.after(this.code.el);
          this.code.run((code) => this.openScreen(label, (host) => code[screen](host, deal, file)));
        },
        label,
      );
      return node;
    };
    const page = `${this.root}your-deal.html`;
    const link =
      this.root === null ? null : linkCopier("Copy link", () => writeDealLink({ file }, page));
    const buttons = [opener("Replay", "replayDeal"), opener("Review", "reviewDeal"), link?.el];
    buttons.forEach((node, i) => {
      node?.setAttribute("aria-describedby", aboutId);
      node?.setAttribute("data-press", `${deal.id} ${i}`);
    });
    const el = h("div.deal-actions", {}, buttons, link?.status);
    return el;
  }
}
