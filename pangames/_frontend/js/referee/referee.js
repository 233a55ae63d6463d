// The referee: choose a dispute, say what happened, and read the ruling as it changes.
import { button, icon } from "../controls.js";
import { linkCopier } from "../copy.js";
import { fill, focusQuietly, h } from "../dom.js";
import { LinkError, allowOnly, quoted, readLink, writeLink } from "../house/links.js";
import { houseRules, houseStore, sameRules, watchHouseRules } from "../house/store.js";
import { nameRules } from "../house/words.js";
import { Loading } from "../live/loading.js";
import { Form } from "./form.js";
import { RankWriter, drawGrounds, drawHeadline } from "./ruling.js";

const TYPING_PAUSE = 350;
const OWN = { referee: true }; // marks an address that the reader made here, and was not sent

class Referee {
  constructor(el, { forms, options }, host) {
    Object.assign(this, { forms, options, root: host.root, turn: 0 });
    this.writer = new RankWriter({}, host.root);
    this.loading = new Loading(host);
    this.damage = h("div", { role: "alert" });
    this.menu = h("div.words.disputes", {}, this.drawMenu());
    this.head = h("div.dispute-head");
    this.questions = h("div");
    this.verdict = h("div", { role: "status" });
    this.grounds = h("div.grounds");
    this.table = h("div.house-line");
    this.borrowed = h("div");
    const said = [this.verdict, this.loading.el, this.borrowed, this.grounds, this.table];
    this.answer = h("div.answer", {}, said);
    this.copier = linkCopier("Copy link", () => this.link());
    const again = button("quiet.last", () => this.restart(), icon("again"), "Start again");
    const tools = h(
      "div.tools",
      {},
      host.root !== null && this.copier.el,
      again,
      this.copier.status,
    );
    this.panel = h("div.dispute", { hidden: true }, this.head, this.questions, this.answer, tools);
    this.el = fill(el, this.damage, houseStore.notice(host.signal), this.menu, this.panel);
    watchHouseRules(() => this.dispute && this.consult(), host.signal);
    if (host.root === null) return;
    window.addEventListener("popstate", () => this.followLink(), { signal: host.signal });
    this.followLink();
  }

  drawMenu() {
    this.entries = new Map(
      this.forms.map((form) => [
        form,
        button("", () => this.pick(form), form.question, icon("next")),
      ]),
    );
    return [...new Set(this.forms.map(({ game }) => game))].map((game) => {
      const own = this.forms.filter((form) => form.game === game);
      const buttons = own.map((form) => this.entries.get(form));
      return h("div", { role: "group", "aria-label": game }, h("p.heading", {}, game), buttons);
    });
  }

  address(change, url) {
    if (this.root !== null) history[change](this.linked ? null : OWN, "", url);
  }

  pick(form) {
    this.linked = null;
    this.address("pushState", location.href);
    this.open(form, {});
    focusQuietly(this.title);
  }

  restart() {
    this.open(this.dispute, {});
    focusQuietly(this.title);
  }

  showMenu() {
    const left = this.entries.get(this.dispute);
    this.dispute = this.linked = null;
    this.menu.hidden = false;
    this.panel.hidden = true;
    left?.focus();
  }

  open(dispute, values) {
    Object.assign(this, { dispute, values });
    this.form = new Form(dispute, values, this.writer, (typed) => this.changed(typed));
    const leave = () => {
      this.showMenu();
      this.address("pushState", location.pathname + location.search);
    };
    const back = button("quiet", leave, icon("back"));
    back.setAttribute("aria-label", "Other questions");
    this.title = h("p", { tabindex: -1 }, h("small", {}, dispute.game), dispute.question);
    fill(this.head, back, this.title, this.form.picker?.swap);
    fill(this.questions, this.form.el);
    for (const node of [this.damage, this.verdict, this.grounds]) fill(node);
    this.menu.hidden = true;
    this.panel.hidden = false;
    if (this.root !== null) this.el.scrollIntoView({ behavior: "instant" });
    this.consult();
  }

  followLink() {
    try {
      const link = readLink();
      if (!link) return location.hash || this.showMenu();
      const asked = link.rest.get("ask") ?? "";
      const dispute = this.forms.find(({ id }) => id === asked);
      if (!dispute) throw new LinkError(`the referee has no question called ${quoted(asked)}`);
      link.rest.delete("ask");
      allowOnly(
        link.rest,
        dispute.fields.map(({ id }) => id),
      );
      const own = history.state?.referee === true;
      this.linked = own ? null : link.house;
      this.unproved = !own;
      this.open(dispute, Object.fromEntries(link.rest));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.refuseLink(error);
    }
  }

  refuseLink({ message }) {
    this.showMenu();
    fill(this.damage, h("div.offer", { "data-tone": "wrong" }, h("p", {}, message)));
  }

  /** The house rules in force: a link's, while the reader stays with its dispute. */
  get house() {
    return this.dispute.house ? (this.linked ?? houseRules()) : {};
  }

  link() {
    const told = Object.entries(this.values).filter(([, value]) => value);
    return writeLink({ ask: this.dispute.id, ...Object.fromEntries(told), ...this.house });
  }

  changed(typed) {
    this.unproved = false;
    this.turn++;
    this.answer.dataset.stale = "";
    clearTimeout(this.timer);
    if (typed) this.timer = setTimeout(() => this.dispute && this.consult(), TYPING_PAUSE);
    else this.consult();
  }

  /** Ask about the form as it stands. One question is out at a time, and only the last counts. */
  async consult() {
    this.turn++;
    this.answer.dataset.stale = "";
    this.copier.clear();
    this.drawTable();
    this.address("replaceState", this.link());
    if (this.asking) return;
    this.asking = true;
    let turn, reply;
    while (this.dispute && turn !== this.turn) {
      turn = this.turn;
      const { dispute, values, house } = this;
      const message = { to: "referee", dispute: dispute.id, values, house_rules: house };
      reply = await this.loading.ask(message);
    }
    this.asking = false;
    if (this.dispute) this.show(reply);
  }

  show({ error, needs, ruling, notes, values }) {
    const fromLink = this.unproved;
    this.unproved = false;
    delete this.answer.dataset.stale;
    if (error && fromLink) return this.refuseLink(new LinkError(error.replace(/[.?]$/, "")));
    const writer = new RankWriter(notes, this.root);
    if (values) this.form.understand(values);
    fill(this.grounds, ruling && drawGrounds(ruling, this.dispute, writer));
    if (ruling) fill(this.verdict, drawHeadline(ruling, writer));
    else
      fill(this.verdict, writer.paragraph(error ? "p.needs.amiss" : "p.needs", needs ?? [error]));
  }

  drawTable() {
    fill(this.table);
    fill(this.borrowed);
    if (!this.dispute.house) return;
    const named = nameRules(this.options, this.house);
    if (sameRules(this.house, houseRules())) {
      const href = `${this.root}house-rules.html`;
      const change = this.root !== null && h("a.cite", { href }, "Choose house rules");
      const whose = sameRules(this.house, {}) ? "" : "your house rules: ";
      return fill(this.table, h("p", {}, `Judged by ${whose}${named}.`), change);
    }
    const useOwn = () => {
      this.linked = null;
      this.consult();
      focusQuietly(this.title);
    };
    const words = h("p", {}, `Judged by this link’s rules, which are not yours: ${named}.`);
    fill(this.borrowed, h("div.instead.borrowed", {}, words, button("", useOwn, "Judge by mine")));
  }
}

export function mountReferee(el, data, host) {
  new Referee(el, data, host);
}
