// Endless practice. It follows the reader's weak rules, unless a link fixes the questions.
import { notesCarrying } from "../house/carried.js";
import { describeHouseChoice, popHouseChoice } from "../house/rules.js";
import { houseStore, readHouseChoice } from "../house/store.js";
import { LinkError, allowOnly, damagedLink, quoted, readLink, writeLink } from "../links.js";
import { Loading } from "../python/loading.js";
import { QuestionView } from "../quiz/question.js";
import { button, icon } from "../ui/controls.js";
import { linkCopier } from "../ui/copy-link.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { TabStorage } from "../ui/tab-storage.js";
import { TextRenderer } from "../ui/text.js";
import { masteryByRule, practiceStore, recordAnswer, watchMastery } from "./mastery.js";
/** @import { HouseRuleFrame, PracticeData, Question } from "../../frames.js" */
/** @import { Host } from "../host.js" */

const REMEMBERED = 200; // questions; earlier ones came from deals that are no longer in use
const RECENT = 5; // answers, by which Python times the return to a missed rule

function freshSeed() {
  return 100000 + Math.floor(Math.random() * 900000);
}

/**
 * The set of questions that the page's link names, if it names one.
 * @param {HouseRuleFrame[]} rules
 */
function readLinkedSet(rules) {
  const pairs = readLink();
  if (!pairs) return null;
  const houseChoice = popHouseChoice(rules, pairs);
  allowOnly(pairs, ["seed"]);
  const seed = pairs.get("seed") ?? "";
  if (!/^\d{1,15}$/.test(seed)) throw damagedLink(`${quoted(seed)} is not the number of a set`);
  return { seed: Number(seed), houseChoice };
}

class Practice {
  /** @type {ReturnType<typeof readLinkedSet>} */
  linkedSet = null;
  seed = 0;
  /**
   * The key of each question so far.
   * @type {number[]}
   */
  asked = [];
  answered = 0;
  right = 0;
  awaitingReply = false;
  title = h("p.title");
  tally = h("p.tally");
  fault = h("div.warning", { role: "status" });
  about = h("p");

  /**
   * @param {HTMLElement} el
   * @param {PracticeData} data
   * @param {Host} host
   */
  constructor(el, data, { root, signal, ask }) {
    this.data = data;
    this.inSite = root !== null;
    this.keptRecent = new TabStorage("place", `practice.${data.game}`, root);
    /** The rule of each of the latest answers, oldest first, but for those to a link's set. */
    this.recent = this.keptRecent.read()?.split(" ") ?? [];
    this.loading = new Loading(ask);
    this.renderer = new TextRenderer(data.rules, root);
    this.view = new QuestionView(this.renderer, signal);
    const start = button("primary", () => this.next(), icon("play"), "Start practising");
    this.welcome = h("div.words.welcome", {}, this.about, start);
    const copier = linkCopier("Copy a link for a class", () => this.link());
    const progress = h("a.button.quiet", { href: `${root}progress.html` }, "Your progress");
    const parts = [
      h("div.quiz-head", {}, this.title, this.tally),
      practiceStore.warning(signal),
      data.house.length > 0 && houseStore.warning(signal),
      this.fault,
      this.welcome,
      this.view.el,
      this.loading.el,
      this.inSite && h("div.tools", {}, progress, copier.el, copier.status),
    ];
    fill(el, h("div.quiz.practice", { role: "group", "aria-label": "Practice" }, parts));
    this.begin();
    watchMastery(() => this.drawHead(), signal);
    const followLink = () => location.hash.includes("=") && this.begin();
    window.addEventListener("hashchange", followLink, { signal });
  }

  get houseChoice() {
    return this.linkedSet?.houseChoice ?? readHouseChoice(this.data);
  }

  begin() {
    const { game, house, name, rules } = this.data;
    this.linkedSet = null;
    this.awaitingReply = false;
    fill(this.fault);
    try {
      if (this.inSite) this.linkedSet = readLinkedSet(house);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.showFault(error.id, error.message);
    }
    const choice = house.length > 0 && this.linkedSet?.houseChoice;
    this.renderer.rules = choice ? notesCarrying(rules, { game, choice }) : rules;
    this.seed = this.linkedSet?.seed ?? freshSeed();
    this.asked = [];
    this.answered = this.right = 0;
    fill(this.title, this.linkedSet ? `Set ${this.seed}` : `Practise ${name}`);
    this.welcome.hidden = false;
    this.view.el.hidden = true;
    this.drawHead();
  }

  /**
   * @param {string} id
   * @param {string} words
   */
  showFault(id, words) {
    fill(this.fault, h("span", { "data-notice": id }, words));
  }

  link() {
    return writeLink({ seed: this.seed, ...this.houseChoice });
  }

  /** What Python is told of the reader, unless a link fixes the questions. */
  learner() {
    const mastery = masteryByRule(this.data, this.houseChoice);
    return {
      weights: Object.fromEntries(mastery.map(({ rule, weight }) => [rule, weight])),
      missed: mastery.filter(({ latest }) => latest.at(-1) === false).map(({ rule }) => rule),
      recent: this.recent,
    };
  }

  async next() {
    if (this.awaitingReply) return;
    this.awaitingReply = true;
    const { asked } = this;
    const reply = await this.loading.ask({
      to: "practice",
      game: this.data.game,
      house_rules: this.houseChoice,
      seed: this.seed,
      number: asked.length,
      asked: asked.slice(-REMEMBERED),
      ...(!this.linkedSet && this.learner()),
    });
    if (asked !== this.asked) return; // a link has begun another set meanwhile
    this.awaitingReply = false;
    if ("error" in reply) return this.showFault(reply.id, reply.error);
    fill(this.fault);
    this.asked.push(reply.key);
    this.ask(reply.question);
  }

  /** @param {Question} question */
  ask(question) {
    if (hasFocus(this.welcome)) focusWithoutScroll(this.loading.el);
    this.welcome.hidden = true;
    this.view.el.hidden = false;
    this.view.ask(question, {
      heading: `Question ${this.asked.length}`,
      onFirstAnswer: (right) => this.record(question.rule, right),
      nextLabel: "Next question",
      onNext: () => this.next(),
    });
    this.view.focus();
  }

  /**
   * @param {string} rule
   * @param {boolean} right
   */
  record(rule, right) {
    this.answered++;
    if (right) this.right++;
    recordAnswer(this.data.game, rule, right);
    if (this.linkedSet) return;
    this.recent = [...this.recent, rule].slice(-RECENT);
    this.keptRecent.write(this.recent.join(" "));
  }

  drawHead() {
    const { house } = this.data;
    fill(
      this.about,
      this.linkedSet
        ? "Everyone who opens this link gets the same questions, in the same order."
        : "A fresh question every time. The rules that you miss come back until they stick.",
      house.length > 0 && ` Your table: ${describeHouseChoice(house, this.houseChoice)}.`,
    );
    const rules = masteryByRule(this.data, this.houseChoice);
    const mastered = rules.filter((rule) => rule.mastered).length;
    const score = this.answered > 0 && `${this.right} of ${this.answered} right · `;
    fill(this.tally, score, `${mastered} of ${rules.length} rules mastered`);
  }
}

/**
 * @param {HTMLElement} el
 * @param {PracticeData} data
 * @param {Host} host
 */
export function mountPractice(el, data, host) {
  new Practice(el, data, host);
}
