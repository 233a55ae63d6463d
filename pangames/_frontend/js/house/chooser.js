// Choosing house rules, and taking them from someone else's link. It needs no engine.
import { button, icon, setAvailable } from "../controls.js";
import { linkCopier } from "../copy.js";
import { fill, focusQuietly, h, hasFocus } from "../dom.js";
import { Writer } from "../text.js";
import { LinkError, allowOnly, readLink, writeLink } from "./links.js";
import { houseRules, houseStore, sameRules, setHouseRules, watchHouseRules } from "./store.js";
import { nameRules, settingOf } from "./words.js";

class Chooser {
  constructor(el, { options }, { root, signal }) {
    this.options = options;
    this.writer = new Writer({}, root);
    this.radios = new Map();
    this.offer = h("div", { role: "status", tabindex: -1 });
    this.summary = h("p.house-summary", { role: "status" });
    this.reset = button(
      "quiet.last",
      () => setHouseRules({}),
      icon("again"),
      "Use the usual rules",
    );
    const copier = linkCopier("Copy link", () => this.link());
    const sharing = root !== null;
    fill(
      el,
      this.offer,
      houseStore.notice(signal),
      h(
        "div.words.house",
        {},
        options.map((option) => this.drawOption(option)),
        this.summary,
      ),
      h("div.tools", {}, sharing && copier.el, this.reset, sharing && copier.status),
    );
    watchHouseRules((rules) => {
      copier.clear();
      this.show(rules);
    }, signal);
    if (!sharing) return;
    window.addEventListener("hashchange", () => this.followLink(), { signal });
    this.followLink();
  }

  drawOption({ key, question, settings }) {
    const name = `pg-${Math.random().toString(36).slice(2)}`;
    const rows = settings.map((setting, i) => {
      const onchange = () => setHouseRules({ ...houseRules(), [key]: setting.value });
      const radio = h("input", { type: "radio", name, onchange });
      this.radios.set(setting, radio);
      const words = [
        h("b", {}, setting.label, !i && [" ", h("span.badge", {}, "default")]),
        h("span", {}, this.writer.words(setting.text)),
        h("small", {}, `Followed by ${setting.who}`),
      ];
      return h("label.option", {}, radio, h("span.setting", {}, words));
    });
    return h("fieldset.options", {}, h("legend", {}, question), rows);
  }

  show(rules) {
    for (const option of this.options) this.radios.get(settingOf(option, rules)).checked = true;
    fill(this.summary, h("b", {}, "Your table: "), `${nameRules(this.options, rules)}.`);
    setAvailable(this.reset, !sameRules(rules, {}));
  }

  link() {
    const rules = houseRules();
    const pairs = this.options.map((option) => [option.key, settingOf(option, rules).value]);
    return writeLink(Object.fromEntries(pairs));
  }

  say(tone, ...children) {
    if (hasFocus(this.offer)) focusQuietly(this.offer);
    fill(this.offer, h("div.offer", { "data-tone": tone }, children));
  }

  /** The link has been dealt with, so a reload must not bring it back. */
  settle(words) {
    history.replaceState(null, "", location.pathname + location.search);
    this.say("right", h("p", {}, words));
  }

  followLink() {
    try {
      const link = readLink();
      if (!link) return;
      allowOnly(link.rest, []);
      this.consider(link.house);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.say("wrong", h("p", {}, `${error.message} Your own house rules are unchanged.`));
    }
  }

  consider(offered) {
    const named = nameRules(this.options, offered);
    if (sameRules(offered, houseRules()))
      return this.settle(`You already play by this link’s rules: ${named}.`);
    const accept = () => {
      setHouseRules(offered);
      this.settle(`You now play by this link’s rules: ${named}.`);
    };
    if (sameRules(houseRules(), {})) return accept();
    const keep = () => this.settle("Your own house rules are unchanged.");
    this.say(
      "fine",
      h("p", {}, h("b", {}, "Replace your house rules with this link’s?")),
      h("p", {}, `The link has: ${named}.`),
      h("p", {}, `You have: ${nameRules(this.options, houseRules())}.`),
      h(
        "div.actions",
        {},
        button("primary", accept, "Use the link’s"),
        button("", keep, "Keep mine"),
      ),
    );
  }
}

export function mountHouseRules(el, data, host) {
  new Chooser(el, data, host);
}
