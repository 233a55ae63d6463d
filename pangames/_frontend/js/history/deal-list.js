// The list of one game's finished deals, each with its replay, its review and its link.
import { writeDealLink } from "../deal-links.js";
import { listed, tr, trPlural } from "../language.js";
import { pageAddress } from "../page/edition.js";
import { LEVELS } from "../play/levels.js";
import { isolated, shownName } from "../play/names.js";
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
 * @param {string} tie Which word the game has for one: "tie" or "draw".
 */
function describeResult({ loser, persons, names, givenUp }, tie) {
  if (loser === null) return tie === "draw" ? tr("A draw") : tr("A tie");
  const name = isolated(shownName(names[loser].name));
  if (persons.length > 1)
    return givenUp ? tr("{name} gave up", { name }) : tr("{name} lost", { name });
  if (loser === persons[0]) return givenUp ? tr("You gave up") : tr("You lost");
  if (givenUp) return tr("You won: {name} gave up", { name });
  return names.length > 2 ? tr("You won: {name} lost", { name }) : tr("You won");
}

/** @param {KeptDeal} deal */
function describeOpponents({ where, level, names, persons }) {
  const everyone = names.map(({ name }) => isolated(shownName(name)));
  const others = everyone.filter((_, seat) => !persons.includes(seat));
  if (where === "table") return tr("At a shared table with {names}", { names: listed(others) });
  if (where === "device") return tr("{names} on this device", { names: listed(everyone) });
  if (level === "mixed")
    return trPlural(
      ["Against {n} computer, at mixed levels", "Against {n} computers, at mixed levels"],
      others.length,
    );
  if (!Object.hasOwn(LEVELS, level)) return "";
  return where === "played-on" ? LEVELS[level].playedOn : LEVELS[level].against(others.length);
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
    this.rows.setAttribute("aria-label", tr("Your finished deals of {game}", { game: name }));
    const heading = h("p.heading", {}, tr("Finished deals"));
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
        ? tr(
            "This browser keeps your latest {most}, and has {count}. Older ones still count in your results.",
            { most: MOST_DEALS, count: deals.length },
          )
        : tr("None yet. This browser will keep your latest {most}, to replay and review.", {
            most: MOST_DEALS,
          }),
    );
    setText(this.more, tr("Show all {count}", { count: deals.length }));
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
      : h("p.detail", { "data-notice": "deal-too-long" }, tr("Its moves were too many to keep."));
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
    const page = pageAddress(this.root ?? "", "your-deal.html");
    const link =
      this.root === null ? null : linkCopier(tr("Copy link"), () => writeDealLink({ file }, page));
    const buttons = [
      opener(tr("Replay"), "replayDeal"),
      opener(tr("Review"), "reviewDeal"),
      link?.el,
    ];
    buttons.forEach((node, i) => {
      node?.setAttribute("aria-describedby", aboutId);
      node?.setAttribute("data-press", `${deal.id} ${i}`);
    });
    const el = h("div.deal-actions", {}, buttons, link?.status);
    return el;
  }
}
