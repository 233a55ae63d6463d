// Practice. It follows the reader's weak rules without end, unless a link fixes the questions.
import { notesCarrying } from "../house/carried.js";
import { houseStore, readHouseChoice } from "../house/store.js";
import { tr } from "../language.js";
import { LinkError } from "../links.js";
import { pageLink } from "../page/edition.js";
import { Loading } from "../python/loading.js";
import { QuestionView } from "../quiz/question.js";
import { Confirmation } from "../ui/confirm.js";
import { button, icon } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus, jumpTo } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
import { TabStorage } from "../ui/tab-storage.js";
import { TextRenderer } from "../ui/text.js";
import { ClassLink } from "./class-link.js";
import { Attempt, freshSeed, readSetLink, withHouseRules } from "./class-set.js";
import { masteryByRule, practiceStore, recordAnswer, watchMastery } from "./mastery.js";
/** @import { PracticeData, Question } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { Answer, ClassSet } from "./class-set.js" */

const REMEMBERED = 200; // questions; earlier ones came from deals that are no longer in use
const RECENT = 5; // answers, by which Python times the return to a missed rule
const CLASS_LINK_ANCHOR = "#class-link";
const START_AGAIN = {
  question: tr("Clear these answers and start again? The result will say which attempt it is."),
  yes: tr("Clear them"),
  no: tr("Keep them"),
};

class Practice {
  /** @type {ClassSet | null} */
  linkedSet = null;
  /**
   * Only a linked set that ends has one.
   * @type {Attempt | null}
   */
  attempt = null;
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
  dots = h("div");
  attemptWarning = h("div");
  result = h("div.words.summary", { tabindex: -1, role: "group", "aria-label": tr("Your result") });
  startLabel = h("span");
  start = button("primary", () => this.next(), icon("play"), this.startLabel);
  welcome = h("div.words.welcome", {}, this.about, this.start);

  /**
   * @param {HTMLElement} el
   * @param {PracticeData} data
   * @param {Host} host
   */
  constructor(el, data, host) {
    const { root, signal, ask } = host;
    this.scope = new Scope(host);
    this.data = data;
    this.inSite = root !== null;
    this.keptRecent = new TabStorage("place", `practice.${data.game}`, root);
    /** The rule of each of the latest answers, oldest first, but for those to a link's set. */
    this.recent = this.keptRecent.read()?.split(" ") ?? [];
    this.loading = new Loading(ask);
    this.renderer = new TextRenderer(data.rules, root);
    this.view = new QuestionView(this.renderer, signal);
    this.classLink = new ClassLink(data, root);
    const askToClear = () => this.confirmation.ask(START_AGAIN, () => this.startAgain());
    this.again = button("quiet", askToClear, icon("again"), tr("Start again"));
    this.confirmation = new Confirmation(this.again);
    this.progress = pageLink("a.button.quiet", root ?? "", "progress.html", tr("Your progress"));
    const tools = [this.progress, this.again, this.classLink.opener, this.confirmation.el];
    const parts = [
      h("div.quiz-head", {}, this.title, this.tally, this.dots),
      this.attemptWarning,
      practiceStore.warning(signal),
      data.house.length > 0 && houseStore.warning(signal),
      this.fault,
      this.welcome,
      this.view.el,
      this.result,
      this.loading.el,
      this.inSite && [h("div.tools", {}, tools), this.classLink.el],
    ];
    fill(el, h("div.quiz.practice", { role: "group", "aria-label": tr("Practice") }, parts));
    this.begin();
    watchMastery(() => this.drawHead(), signal);
    houseStore.watch(() => this.classLink.draw(), signal);
    window.addEventListener("hashchange", () => this.followAddress(), { signal });
  }

  followAddress() {
    const forTeacher = location.hash === CLASS_LINK_ANCHOR;
    if (location.hash.includes("=") || (forTeacher && this.linkedSet)) this.begin();
    else if (forTeacher) this.classLink.open();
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
      if (this.inSite) this.linkedSet = readSetLink(house);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.showFault(error.id, error.message);
    }
    const choice = house.length > 0 && this.linkedSet?.houseChoice;
    this.renderer.rules = choice ? notesCarrying(rules, { game, choice }) : rules;
    this.seed = this.linkedSet?.seed ?? freshSeed();
    this.asked = [];
    this.answered = this.right = 0;
    const set = this.linkedSet;
    this.attempt = set?.questions ? new Attempt(this.data, set, set.questions) : null;
    fill(
      this.title,
      set ? tr("Set {seed}", { seed: this.seed }) : tr("Practise {game}", { game: name }),
    );
    this.show(this.welcome);
    this.confirmation.close();
    this.classLink.reset(set);
    if (location.hash === CLASS_LINK_ANCHOR) this.classLink.open();
    const { signal } = this.scope.open();
    fill(this.attemptWarning, this.attempt?.store.warning(signal));
    this.attempt?.store.watch(() => this.followAttempt(), signal);
    this.drawHead();
  }

  /** @param {HTMLElement} screen */
  show(screen) {
    for (const each of [this.welcome, this.view.el, this.result]) each.hidden = each !== screen;
  }

  /** Its answers have changed, here or in another tab. A question on show is left to be read. */
  followAttempt() {
    if (this.attempt?.isFinished && this.view.el.hidden) this.showResult(this.attempt);
    else if (!this.result.hidden) this.show(this.welcome);
    this.drawHead();
  }

  /** @param {Attempt} attempt */
  showResult(attempt) {
    const { name, house } = this.data;
    const values = { game: name, seed: this.seed, number: attempt.number };
    const which = tr("{game}, set {seed}, attempt {number} in this browser.", values);
    const details = h(
      "p.detail",
      {},
      withHouseRules(which, house, this.houseChoice),
      " ",
      tr("Show this screen to your teacher."),
    );
    const [total, byRule] = attempt.drawScore(this.renderer);
    fill(this.result, total, details, byRule);
    this.show(this.result);
  }

  startAgain() {
    this.asked = [];
    this.awaitingReply = false;
    this.show(this.welcome);
    this.attempt?.startAgain();
    jumpTo(this.welcome, this.start);
  }

  /**
   * @param {string} id
   * @param {string} words
   */
  showFault(id, words) {
    fill(this.fault, h("span", { "data-notice": id }, words));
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
    if (this.attempt?.isFinished) {
      this.showResult(this.attempt);
      this.drawHead();
      return jumpTo(this.result, this.result);
    }
    if (this.attempt) this.asked = this.attempt.answers.map(({ key }) => key);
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
      ...(this.attempt && { weights: this.attempt.weights }),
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
    this.show(this.view.el);
    const [number, last] = [this.asked.length, this.attempt?.length];
    const key = this.asked[number - 1];
    this.view.ask(question, {
      heading: last
        ? tr("Question {number} of {total}", { number, total: last })
        : tr("Question {number}", { number }),
      onFirstAnswer: (right) => this.record(number - 1, { key, rule: question.rule, right }),
      nextLabel: number === last ? tr("See your result") : tr("Next question"),
      onNext: () => this.next(),
    });
    this.drawHead();
    this.view.focus();
  }

  /**
   * @param {number} index
   * @param {Answer} answer
   */
  record(index, answer) {
    if (this.attempt && !this.attempt.record(index, answer)) return;
    const { rule, right } = answer;
    this.answered++;
    if (right) this.right++;
    recordAnswer(this.data.game, rule, right);
    if (this.linkedSet) return;
    this.recent = [...this.recent, rule].slice(-RECENT);
    this.keptRecent.write(this.recent.join(" "));
  }

  introduction() {
    if (!this.linkedSet)
      return tr("A fresh question every time. The rules that you miss come back until they stick.");
    if (!this.attempt)
      return tr("Everyone who opens this link gets the same questions, in the same order.");
    return tr(
      "Your first answer to each question is the one that counts. Your answers are kept in this browser, and at the end you get a result to show.",
    );
  }

  drawHead() {
    const { attempt } = this;
    const { house } = this.data;
    const done = attempt?.answers.length ?? 0;
    setText(
      this.startLabel,
      attempt ? (done ? tr("Carry on") : tr("Start")) : tr("Start practising"),
    );
    this.progress.hidden = attempt !== null;
    this.again.hidden = done === 0;
    fill(this.dots, attempt?.drawDots(this.view.el.hidden ? -1 : this.asked.length - 1));
    fill(this.about, withHouseRules(this.introduction(), house, this.houseChoice));
    if (attempt)
      return fill(this.tally, tr("{done} of {total} answered", { done, total: attempt.length }));
    const rules = masteryByRule(this.data, this.houseChoice);
    const mastered = rules.filter((rule) => rule.mastered).length;
    const score = this.answered > 0 && [
      tr("{right} of {total} right", { right: this.right, total: this.answered }),
      " · ",
    ];
    fill(
      this.tally,
      score,
      tr("{mastered} of {total} rules mastered", { mastered, total: rules.length }),
    );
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
