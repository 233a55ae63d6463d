// The referee: choose a dispute, say what happened, and read the ruling as it changes.
import { carriedChoice, dropCarriedRules, notesCarrying } from "../house/carried.js";
import {
  describeHouseChoice,
  isDefaultChoice,
  popHouseChoice,
  sameHouseChoice,
} from "../house/rules.js";
import { houseStore, readHouseChoice } from "../house/store.js";
import { houseRulesLink } from "../house/summary.js";
import { LANGUAGE, tr } from "../language.js";
import {
  LinkError,
  addressWithoutHash,
  allowOnly,
  damagedLink,
  popValue,
  quoted,
  readLink,
  writeLink,
} from "../links.js";
import { Loading } from "../python/loading.js";
import { filterRecord } from "../records.js";
import { button, icon } from "../ui/controls.js";
import { linkCopier } from "../ui/copy-link.js";
import { fill, h } from "../ui/dom.js";
import { linkToEnglish } from "../ui/english-link.js";
import { focusWithoutScroll } from "../ui/focus.js";
import { drawCallout } from "../ui/notice.js";
import { TextRenderer } from "../ui/text.js";
import { DisputeFields } from "./form.js";
import { drawReadings } from "./readings.js";
import { drawRuling } from "./ruling.js";
/** @import { DisputeForm, ErrorReply, HouseChoice, RefereeData, Replies } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { FieldValues } from "./form.js" */

const TYPING_PAUSE_MS = 350;
const ONLY_IN_ENGLISH = "only-in-english"; // the notice for a dispute of a game that the edition lacks
const OWN_ADDRESS = { referee: true }; // marks an address that the reader made here, and was not sent

/**
 * The dispute that the page's link names, if it names one.
 * @param {DisputeForm[]} disputes
 */
function readLinkedDispute(disputes) {
  const pairs = readLink();
  if (!pairs) return null;
  const asked = popValue(pairs, "ask") ?? "";
  const dispute = disputes.find(({ id }) => id === asked);
  if (!dispute && LANGUAGE.pages)
    throw new LinkError(ONLY_IN_ENGLISH, tr("The referee has no such question in this language."));
  if (!dispute)
    throw damagedLink(tr("the referee has no question called {name}", { name: quoted(asked) }));
  const houseChoice = popHouseChoice(dispute.house, pairs);
  const fieldIds = dispute.fields.map(({ id }) => id);
  allowOnly(pairs, fieldIds);
  return { dispute, houseChoice, values: Object.fromEntries(pairs) };
}

/** @typedef {{ dispute: DisputeForm, fields: DisputeFields, title: HTMLElement }} OpenDispute */

class Referee {
  /** @type {OpenDispute | null} */
  current = null;
  /**
   * A link's house rules hold while the reader stays with its dispute.
   * @type {HouseChoice | null}
   */
  linkHouseChoice = null;
  /** Whether the values came from a link, and Python has yet to accept them. */
  linkUnchecked = false;
  changes = 0;
  awaitingReply = false;
  /** @type {number | undefined} */
  typingTimer;

  linkFault = h("div", { role: "alert" });
  head = h("div.dispute-head");
  questions = h("div");
  headline = h("div", { role: "status" });
  linkRules = h("div");
  reasons = h("div.reasons");
  houseLine = h("div.house-line");

  /**
   * @param {HTMLElement} el
   * @param {RefereeData} data
   * @param {Host} host
   */
  constructor(el, { forms }, { root, signal, ask }) {
    this.el = el;
    this.disputes = forms;
    this.root = root;
    this.loading = new Loading(ask);
    this.menuButtons = new Map(
      forms.map((form) => [form, button("", () => this.pick(form), form.question, icon("next"))]),
    );
    this.menu = h("div.words.disputes", {}, this.drawMenu());
    const parts = [this.headline, this.loading.el, this.linkRules, this.reasons, this.houseLine];
    this.answer = h("div.answer", {}, parts);
    this.copier = linkCopier(tr("Copy link"), () => (this.current ? this.link(this.current) : ""));
    const restart = () => this.current && this.openBlank(this.current.dispute);
    const again = button("quiet.last", restart, icon("again"), tr("Start again"));
    const tools = h("div.tools", {}, root !== null && this.copier.el, again, this.copier.status);
    this.panel = h("div.dispute", { hidden: true }, this.head, this.questions, this.answer, tools);
    fill(el, this.linkFault, houseStore.warning(signal), this.menu, this.panel);
    houseStore.watch(() => this.requestRuling(), signal);
    if (root === null) return;
    window.addEventListener("popstate", () => this.followLink(), { signal });
    this.followLink();
  }

  drawMenu() {
    return [...new Set(this.disputes.map(({ name }) => name))].map((name) => {
      const own = this.disputes.filter((dispute) => dispute.name === name);
      const buttons = own.map((dispute) => this.menuButtons.get(dispute));
      return h("div", { role: "group", "aria-label": name }, h("p.heading", {}, name), buttons);
    });
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} url
   */
  setAddress(method, url) {
    if (this.root === null) return;
    const address = addressWithoutHash() + new URL(url, location.href).hash; // with a game's rules
    history[method](this.linkHouseChoice ? null : OWN_ADDRESS, "", address);
  }

  /** @param {DisputeForm} dispute */
  pick(dispute) {
    this.linkHouseChoice = null;
    this.setAddress("pushState", location.href);
    this.openBlank(dispute);
  }

  showMenu() {
    const lastButton = this.current && this.menuButtons.get(this.current.dispute);
    this.current = this.linkHouseChoice = null;
    this.menu.hidden = false;
    this.panel.hidden = true;
    lastButton?.focus();
  }

  /** @param {DisputeForm} dispute */
  openBlank(dispute) {
    focusWithoutScroll(this.open(dispute, {}).title);
  }

  /**
   * @param {DisputeForm} dispute
   * @param {FieldValues} values
   * @returns {OpenDispute}
   */
  open(dispute, values) {
    const renderer = new TextRenderer({}, this.root);
    const fields = new DisputeFields(dispute, values, renderer, (typed) => this.onChange(typed));
    const title = h("p", { tabindex: -1 }, h("small", {}, dispute.name), dispute.question);
    this.current = { dispute, fields, title };
    const leave = () => {
      this.showMenu();
      this.setAddress("pushState", addressWithoutHash());
    };
    const back = button("quiet", leave, icon("back"));
    back.setAttribute("aria-label", tr("Other questions"));
    fill(this.head, back, title, fields.picker?.modeButton);
    fill(this.questions, fields.el);
    for (const node of [this.linkFault, this.headline, this.reasons]) fill(node);
    this.menu.hidden = true;
    this.panel.hidden = false;
    if (this.root !== null) this.el.scrollIntoView({ behavior: "instant" });
    this.requestRuling();
    return this.current;
  }

  followLink() {
    try {
      const linked = readLinkedDispute(this.disputes);
      if (linked) {
        const own = history.state?.referee === true;
        this.linkHouseChoice = own ? null : linked.houseChoice;
        this.linkUnchecked = !own;
        this.open(linked.dispute, linked.values);
      } else if (!location.hash) {
        this.showMenu();
      }
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.refuseLink(error);
    }
  }

  /** @param {LinkError} error */
  refuseLink({ id, message }) {
    this.showMenu();
    const english = id === ONLY_IN_ENGLISH && linkToEnglish(this.root, tr("Ask it in English"));
    fill(this.linkFault, drawCallout(id, english ? "fine" : "wrong", h("p", {}, message), english));
  }

  /** @param {DisputeForm} dispute */
  houseChoice(dispute) {
    const carried = this.root === null ? null : carriedChoice(dispute);
    return this.linkHouseChoice ?? carried ?? readHouseChoice(dispute);
  }

  /** @param {DisputeForm} dispute */
  judgesByOwnRules(dispute) {
    return sameHouseChoice(dispute.house, this.houseChoice(dispute), readHouseChoice(dispute));
  }

  /** @param {OpenDispute} current */
  link({ dispute, fields }) {
    const given = filterRecord({ ...fields.values, ...fields.picker?.linkValues }, (_, value) =>
      Boolean(value),
    );
    return writeLink({ ask: dispute.id, ...given, ...this.houseChoice(dispute) });
  }

  markStale() {
    this.changes++;
    this.answer.dataset.stale = "";
  }

  /** @param {boolean} typed */
  onChange(typed) {
    this.linkUnchecked = false;
    this.markStale();
    clearTimeout(this.typingTimer);
    if (typed) this.typingTimer = setTimeout(() => this.requestRuling(), TYPING_PAUSE_MS);
    else this.requestRuling();
  }

  /** Ask about the form as it stands. One request is out at a time, and only the last counts. */
  async requestRuling() {
    if (!this.current) return;
    this.markStale();
    this.copier.clear();
    this.drawHouseRules(this.current);
    this.setAddress("replaceState", this.link(this.current));
    if (this.awaitingReply) return;
    this.awaitingReply = true;
    let askedAt, reply;
    while (this.current && askedAt !== this.changes) {
      askedAt = this.changes;
      const { dispute, fields } = this.current;
      reply = await this.loading.ask({
        to: "referee",
        dispute: dispute.id,
        values: fields.values,
        tapped: fields.picker?.tapped ?? [],
        house_rules: this.houseChoice(dispute),
      });
    }
    this.awaitingReply = false;
    if (this.current && reply) this.showReply(this.current, reply);
  }

  /**
   * @param {OpenDispute} current
   * @param {Replies["referee"] | ErrorReply} reply
   */
  showReply(current, reply) {
    const { dispute, fields, title } = current;
    const fromLink = this.linkUnchecked;
    this.linkUnchecked = false;
    delete this.answer.dataset.stale;
    fill(this.reasons);
    if ("error" in reply) {
      fields.picker?.draw();
      if (fromLink) this.refuseLink(damagedLink(reply.error.replace(/[.?]$/, "")));
      else fill(this.headline, h("p.needs.error", { "data-notice": reply.id }, reply.error));
      return;
    }
    fields.respell(reply.values);
    this.setAddress("replaceState", this.link(current));
    const plain = new TextRenderer({}, this.root);
    if ("objection" in reply) {
      fill(this.headline, plain.paragraph("p.needs.error", reply.objection));
    } else if ("readings" in reply) {
      const readings = drawReadings(reply, (reading) => {
        fields.picker?.settle(reply.field, reading);
        focusWithoutScroll(title);
      });
      fill(this.headline, plain.paragraph("p.needs", reply.needs), readings);
    } else if ("needs" in reply) {
      fill(this.headline, plain.paragraph("p.needs", reply.needs));
    } else {
      const choice = this.houseChoice(dispute);
      const notes = this.judgesByOwnRules(dispute)
        ? reply.notes
        : notesCarrying(reply.notes, { game: dispute.game, choice });
      const renderer = new TextRenderer(notes, this.root);
      const { headline, reasons } = drawRuling(reply.ruling, dispute, choice, renderer);
      fill(this.reasons, reasons);
      fill(this.headline, headline);
    }
  }

  /** @param {OpenDispute} current */
  drawHouseRules({ dispute, title }) {
    const { root } = this;
    const { house } = dispute;
    fill(this.houseLine);
    fill(this.linkRules);
    if (!house.length) return;
    const choice = this.houseChoice(dispute);
    const rules = describeHouseChoice(house, choice);
    if (this.judgesByOwnRules(dispute)) {
      const change = houseRulesLink("a.cite", root, tr("Choose house rules"));
      const judged = isDefaultChoice(house, choice)
        ? tr("Judged by this book’s rules.")
        : tr("Judged by your house rules: {rules}.", { rules });
      return fill(this.houseLine, h("p", {}, judged), change);
    }
    const useOwn = () => {
      this.linkHouseChoice = null;
      dropCarriedRules();
      this.requestRuling();
      focusWithoutScroll(title);
    };
    const sentence = this.linkHouseChoice
      ? tr("Judged by this link’s rules, which are not yours: {rules}.", { rules })
      : tr("Judged by the rules of the game that you came from: {rules}.", { rules });
    const words = h("p", {}, sentence);
    fill(
      this.linkRules,
      h("div.instead.link-rules", {}, words, button("", useOwn, tr("Judge by mine"))),
    );
  }
}

/**
 * @param {HTMLElement} el
 * @param {RefereeData} data
 * @param {Host} host
 */
export function mountReferee(el, data, host) {
  new Referee(el, data, host);
}
