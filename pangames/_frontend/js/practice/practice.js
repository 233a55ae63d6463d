// Endless practice. It follows the reader's weak rules, unless a link fixes the questions.
import { button, icon } from "../controls.js";
import { linkCopier } from "../copy.js";
import { fill, focusQuietly, h, hasFocus } from "../dom.js";
import { LinkError, allowOnly, quoted, readLink, writeLink } from "../house/links.js";
import { houseRules, houseStore } from "../house/store.js";
import { nameRules } from "../house/words.js";
import { Loading } from "../live/loading.js";
import { QuestionView } from "../quiz/question.js";
import { Writer } from "../text.js";
import { practice, recordAnswer, standings, watchMastery } from "./mastery.js";

const REMEMBERED = 200; // questions; earlier ones came from deals that are no longer in use

function freshSeed() {
  return 100000 + Math.floor(Math.random() * 900000);
}

/** The set of questions that the page's link names, if it names one. */
function linkedSet() {
  const link = readLink();
  if (!link) return null;
  allowOnly(link.rest, ["seed"]);
  const seed = link.rest.get("seed") ?? "";
  if (!/^\d{1,15}$/.test(seed)) throw new LinkError(`${quoted(seed)} is not the number of a set`);
  return { seed: Number(seed), house: link.house };
}

class Practice {
  constructor(el, data, host) {
    Object.assign(this, { data, host, writer: new Writer(data.rules, host.root) });
    this.loading = new Loading(host);
    this.view = new QuestionView(host);
    this.title = h("p.title");
    this.tally = h("p.tally");
    this.fault = h("div.notice", { role: "status" });
    this.about = h("p");
    const start = button("primary", () => this.next(), icon("play"), "Start practising");
    this.welcome = h("div.words.welcome", {}, this.about, start);
    const share = linkCopier("Copy a link for a class", () => this.link());
    const progress = h("a.button.quiet", { href: `${host.root}progress.html` }, "Your progress");
    const stores = [practice, data.house.length && houseStore].filter(Boolean);
    const parts = [
      h("div.quiz-head", {}, this.title, this.tally),
      stores.map((store) => store.notice(host.signal)),
      this.fault,
      this.welcome,
      this.view.el,
      this.loading.el,
      host.root !== null && h("div.tools", {}, progress, share.el, share.status),
    ];
    fill(el, h("div.quiz.practice", { role: "group", "aria-label": "Practice" }, parts));
    this.begin();
    watchMastery(() => this.drawTally(), host.signal);
    window.addEventListener("hashchange", () => location.hash.includes("=") && this.begin(), {
      signal: host.signal,
    });
  }

  begin() {
    this.set = null;
    fill(this.fault);
    try {
      this.set = this.host.root === null ? null : linkedSet();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      fill(this.fault, error.message);
    }
    Object.assign(this, { seed: this.set?.seed ?? freshSeed(), number: 0, answered: 0, right: 0 });
    this.asked = [];
    const under =
      this.data.house.length && ` Played by: ${nameRules(this.data.house, this.house())}.`;
    fill(this.title, this.set ? `Set ${this.seed}` : `Practise ${this.data.name}`);
    fill(
      this.about,
      this.set
        ? "Everyone who opens this link gets the same questions, in the same order."
        : "A fresh question every time. The rules that you miss come back until they stick.",
      under,
    );
    this.welcome.hidden = false;
    this.view.el.hidden = true;
    this.drawTally();
  }

  house() {
    if (!this.data.house.length) return {};
    return this.set?.house ?? houseRules();
  }

  link() {
    return writeLink({ seed: this.seed, ...this.house() });
  }

  async next() {
    if (this.waiting) return;
    this.waiting = true;
    const { game, topics } = this.data;
    const weights = standings(game, topics).map(({ rule, weight }) => [rule, weight]);
    const { question, key, error } = await this.loading.ask({
      to: "practice",
      game,
      house_rules: this.house(),
      seed: this.seed,
      number: this.number,
      asked: this.asked.slice(-REMEMBERED),
      weights: this.set ? {} : Object.fromEntries(weights),
    });
    this.waiting = false;
    fill(this.fault, error);
    if (!question) return;
    this.asked.push(key);
    this.ask(question);
  }

  ask(question) {
    if (hasFocus(this.welcome)) focusQuietly(this.loading.el);
    this.number++;
    this.welcome.hidden = true;
    this.view.el.hidden = false;
    this.view.ask(question, {
      writer: this.writer,
      lead: h("p.heading", {}, `Question ${this.number}`),
      onAnswer: (right) => {
        this.answered++;
        this.right += right;
        recordAnswer(this.data.game, question.rule, right);
      },
      onward: ({ tone }) =>
        button(tone === "wrong" ? "" : "primary", () => this.next(), "Next question", icon("next")),
    });
    this.view.focus();
  }

  drawTally() {
    const { game, topics } = this.data;
    const mastered = standings(game, topics).filter((rule) => rule.mastered).length;
    const score = this.answered && `${this.right} of ${this.answered} right · `;
    fill(this.tally, score, `${mastered} of ${topics.length} rules mastered`);
  }
}

export function mountPractice(el, data, host) {
  new Practice(el, data, host);
}
