// The page of worksheets: the form, and under it the sheet as it will be printed.
import { describeHouseChoice } from "../house/rules.js";
import { tr } from "../language.js";
import { LinkError, addressWithoutHash } from "../links.js";
import { drawKey, drawQuestions } from "../paper/sheet.js";
import { Loading } from "../python/loading.js";
import { button, setAvailable, toggle } from "../ui/controls.js";
import { linkCopier } from "../ui/copy-link.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { askedRules, linkTo, readLinkedChoices } from "./choices.js";
import { WorksheetForm } from "./form.js";
/** @import { Question, WorksheetsData } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { Choices } from "./choices.js" */

/**
 * @param {Choices} choices
 * @param {Question[]} questions
 */
function sheetOf({ game, house, seed }, questions) {
  const details = game.house.length
    ? tr("Sheet {seed}. How we play: {rules}.", {
        seed,
        rules: describeHouseChoice(game.house, house),
      })
    : tr("Sheet {seed}.", { seed });
  return {
    title: tr("{game} worksheet", { game: game.name }),
    details,
    questions,
    rules: game.rules,
  };
}

class Worksheets {
  /** Once a sheet has been asked for, it follows the form. */
  started = false;
  fault = h("div.warning", { role: "status" });
  status = h("p.sheet-status", { role: "status", tabindex: -1 });
  preview = h("div.worksheet");
  makeButton = button("primary", () => this.make(), tr("Make the worksheet"));
  printButtons = [
    button("primary", () => this.print("both"), tr("Print with the key")),
    button("", () => this.print("questions"), tr("Print the questions")),
    button("", () => this.print("key"), tr("Print the key")),
  ];

  /**
   * @param {HTMLElement} el
   * @param {WorksheetsData} data
   * @param {Host} host
   */
  constructor(el, { games }, { root, signal, ask }) {
    this.games = games;
    this.inSite = root !== null;
    this.loading = new Loading(ask);
    this.form = new WorksheetForm(games, () => this.started && this.make());
    this.copier = linkCopier(tr("Copy link"), () => linkTo(this.form.choices));
    const showKey = toggle(tr("Show the key"), (on) =>
      this.preview.toggleAttribute("data-key", on),
    );
    const sharing = this.inSite && [this.copier.el, this.copier.status];
    this.tools = h("div.tools", { hidden: true }, showKey.el, sharing);
    for (const node of this.printButtons) node.hidden = true;
    const actions = h("div.actions", {}, this.makeButton, this.printButtons);
    const words = h("div.words.worksheets", {}, this.fault, this.form.el, actions, this.status);
    fill(el, words, this.loading.el, this.tools);
    el.after(this.preview);
    signal.addEventListener("abort", () => this.preview.remove());
    // The browser's own Print gives everything. A phone may send "afterprint" before it has printed.
    const printAll = () => delete this.preview.dataset.print;
    for (const type of ["pointerdown", "keydown"])
      window.addEventListener(type, printAll, { signal });
    if (!this.inSite) return;
    window.addEventListener("hashchange", () => this.followLink(), { signal });
    this.followLink();
  }

  followLink() {
    try {
      const linked = readLinkedChoices(this.games);
      if (!linked) return;
      this.form.show(linked);
      this.make();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.showFault(error.id, error.message);
    }
  }

  /**
   * @param {string} id
   * @param {string} words
   */
  showFault(id, words) {
    fill(this.fault, h("span", { "data-notice": id }, words));
  }

  /** @param {"both" | "questions" | "key"} part */
  print(part) {
    this.preview.dataset.print = part;
    window.print();
  }

  /**
   * @param {string} status
   * @param {ReturnType<typeof sheetOf>} [sheet]
   */
  show(status, sheet) {
    this.setStatus(status, sheet ? "ready" : "none");
    fill(this.preview, sheet && [drawQuestions(sheet), drawKey(sheet)]);
  }

  /**
   * While a sheet is being made the last one stays, so that the page does not jump.
   * @param {string} words
   * @param {"ready" | "making" | "none"} state
   */
  setStatus(words, state) {
    fill(this.status, words);
    this.preview.setAttribute("aria-busy", String(state === "making"));
    for (const node of [...this.printButtons, this.copier.el])
      setAvailable(node, state === "ready");
  }

  start() {
    if (hasFocus(this.makeButton)) focusWithoutScroll(this.status);
    this.started = this.makeButton.hidden = true;
    for (const node of [...this.printButtons, this.tools]) node.hidden = false;
  }

  async make() {
    const { choices } = this.form;
    const rules = askedRules(choices);
    this.start();
    this.copier.clear();
    fill(this.fault);
    const address = rules.length ? linkTo(choices) : addressWithoutHash();
    if (this.inSite) history.replaceState(history.state, "", address);
    if (!rules.length) return this.show(tr("Tick at least one rule to ask about."));
    this.setStatus(tr("Making the worksheet…"), "making");
    const { game, house, seed, count } = choices;
    const wanted = () => choices === this.form.choices;
    const request = { game: game.game, house_rules: house, seed, count, rules };
    const reply = await this.loading.askWhile(wanted, { to: "worksheet", ...request });
    if (!reply || !wanted()) return;
    if ("error" in reply) {
      this.show("");
      return this.showFault(reply.id, reply.error);
    }
    this.show(tr("The worksheet is ready, below."), sheetOf(choices, reply.questions));
  }
}

/**
 * @param {HTMLElement} el
 * @param {WorksheetsData} data
 * @param {Host} host
 */
export function mountWorksheets(el, data, host) {
  new Worksheets(el, data, host);
}
