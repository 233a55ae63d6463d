// The stepper for a reader's own deal, with its choice of seat and, in a long deal, of part.
import { button, icon } from "../controls.js";
import { fill, focusQuietly, h, wantsStillness } from "../dom.js";
import { offerPlayOn } from "../play/onward.js";
import { Stepper } from "../story/stepper.js";

export class Telling {
  /** `retell({ seat, part }, menu)` asks for another telling; `menu` names the one that was used. */
  constructor(host, retell) {
    Object.assign(this, { host, retell });
    this.el = h("div.telling");
    host.signal.addEventListener("abort", () => this.clear());
  }

  clear() {
    this.life?.abort();
    fill(this.el);
  }

  show({ story, players, seat, parts, part }, used) {
    const step = used === "seat" ? this.stepper.index : 0;
    this.clear();
    this.life = new AbortController();
    const selects = {};
    const menu = (key, label, names, chosen) => {
      const onchange = () => this.retell({ seat, part, [key]: selects[key].selectedIndex }, key);
      const options = names.map((name, i) => h("option", { selected: i === chosen }, name));
      selects[key] = h("select", { onchange }, options);
      return h("label", {}, label, selects[key]);
    };
    const onward = () => this.retell({ seat, part: part + 1 }, "onward");
    const more = h("div.words", {}, button("primary", onward, parts[part + 1], icon("next")));
    const onStep = (index) => (more.hidden = !parts[part + 1] || index < story.steps.length - 1);
    const host = { ...this.host, signal: this.life.signal };
    this.stepper = new Stepper(story, { root: host.root, signal: host.signal, onStep });
    const menus = [
      menu("seat", "Watch as", players, seat),
      parts.length > 1 && menu("part", "Part", parts, part),
    ];
    fill(this.el, h("div.words.menus", {}, menus), this.stepper.el);
    this.stepper.tools.before(more);
    this.stepper.go(step);
    // An address left by playing on from another deal would reopen that game in this one's place.
    if (host.root !== null && story.file)
      history.replaceState(null, "", location.pathname + location.search);
    offerPlayOn(this.stepper, story, host);
    focusQuietly(selects[used] ?? this.stepper.table.el);
    this.el.scrollIntoView({ behavior: wantsStillness() ? "instant" : "smooth" });
  }
}
