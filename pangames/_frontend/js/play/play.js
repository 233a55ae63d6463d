// The Play page: the set-up, and then the match.
import { drawFace } from "../cards/art.js";
import { suitOf } from "../cards/names.js";
import { button } from "../controls.js";
import { fill, h, hasFocus } from "../dom.js";
import { houseRules, watchHouseRules } from "../house/store.js";
import { nameRules } from "../house/words.js";
import { stateKeeper, storedKeeper } from "./keeper.js";
import { LocalMatch } from "./match.js";
import { playOnFromReview } from "./onward.js";
import { arriveAt, lifeWithin } from "./parts.js";
import { settingsStore, setupForm } from "./setup.js";

function seedInAddress() {
  const typed = new URLSearchParams(location.search).get("seed");
  return /^\d{1,15}$/.test(typed) ? Number(typed) : undefined;
}

export function cover(cards) {
  const fan = cards.map((card) => h("span.card", { "data-suit": suitOf(card) }, drawFace(card)));
  return h("div.cover", { "aria-hidden": "true" }, fan);
}

class PlayPage {
  constructor(el, options, host) {
    Object.assign(this, { el, options, host, last: settingsStore(options) });
    this.settings = structuredClone(this.last.read());
    const inSite = host.root !== null;
    this.keeper = inSite ? storedKeeper(`play.${options.game}`, host.signal) : stateKeeper(host);
    this.seed = inSite ? seedInAddress() : undefined;
    const save = this.keeper.read();
    if (save && (this.seed ?? save.seed) === save.seed) this.showMatch().resume();
    else this.showSetup();
  }

  /** `make(signal)` gives the next screen. */
  turnTo(make) {
    const focused = hasFocus(this.el);
    this.life?.end();
    this.life = lifeWithin(this.host.signal);
    const screen = make(this.life.signal);
    fill(this.el, screen);
    if (focused) arriveAt(this.el, screen);
  }

  showSetup(error) {
    const saved = this.keeper.read();
    const onward = button("", () => this.showMatch().resume(), "Back to my game");
    const house = this.options.house && h("p.detail");
    const more = [house, error && h("p.refused", { role: "alert" }, error)];
    const form = setupForm(this.options, this.settings, { onStart: () => this.start(), more });
    if (saved) form.append(h("p.detail", {}, "Starting replaces your saved game."), onward);
    this.turnTo((signal) => {
      const changed = () => (this.keeper.shared ? this.showSetup() : this.showMatch().resume());
      this.keeper.watch(changed, signal);
      if (house) watchHouseRules((rules) => this.nameHouse(house, rules), signal);
      return h(
        "div.playing",
        { tabindex: -1 },
        cover(this.options.cover),
        form,
        this.keeper.notice,
      );
    });
  }

  nameHouse(node, rules) {
    const { root } = this.host;
    const link = root !== null && h("a.link", { href: `${root}house-rules.html` }, "Change");
    fill(node, `House rules: ${nameRules(this.options.house, rules)}. `, link);
  }

  showMatch() {
    let match;
    this.turnTo((signal) => {
      const leave = () => this.showSetup();
      match = new LocalMatch(
        { ...this.host, signal },
        {
          keeper: this.keeper,
          tools: button("quiet.last", leave, "New match"),
          afterwards: () => ({ id: "new", label: "New match", onPress: leave }),
          onLeave: leave,
          onReview: playOnFromReview(this.options.game),
        },
      );
      return match.el;
    });
    return match;
  }

  async start() {
    const match = this.showMatch();
    match.cover(this.options.name, "Shuffling the pack…");
    const settings = { ...this.settings, ...(this.options.house && { house_rules: houseRules() }) };
    const error = await match.begin({ do: "new", settings, seed: this.seed });
    if (error) this.showSetup(error);
    else if (this.keeper.shared) this.last.update(() => structuredClone(this.settings));
  }
}

export function mountPlay(el, options, host) {
  new PlayPage(el, options, host);
}
