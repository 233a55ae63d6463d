// Choosing one game's house rules, and taking them from someone else's link. It needs no Python.
import { tr } from "../language.js";
import {
  LinkError,
  addressWithoutHash,
  allowOnly,
  popValue,
  readLink,
  writeLink,
} from "../links.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { linkCopier } from "../ui/copy-link.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { holdInPlace } from "../ui/hold-in-place.js";
import { drawCallout } from "../ui/notice.js";
import { TextRenderer } from "../ui/text.js";
import { FORMAT_1_GAME } from "./format-1.js";
import {
  chosenOption,
  describeHouseChoice,
  isDefaultChoice,
  popHouseChoice,
  sameHouseChoice,
  withDefaults,
} from "./rules.js";
import { houseStore, readHouseChoice, writeHouseChoice } from "./store.js";
/**
 * @import {
 *   GameData, HouseChoice, HouseOptionFrame, HouseRuleFrame, Tone
 * } from "../../frames.js"
 */
/** @import { Host } from "../host.js" */
/** @import { Child } from "../ui/dom.js" */

const UNCHANGED = tr("Your own house rules are unchanged.");

class HouseRuleChooser {
  /** @type {Map<HouseOptionFrame, HTMLInputElement>} */
  radios = new Map();
  noticeArea = h("div", { role: "status", tabindex: -1 });
  summary = h("p.house-summary", { role: "status" });

  /**
   * @param {HTMLElement} el
   * @param {GameData} game
   * @param {Host} host
   */
  constructor(el, game, { root, signal }) {
    this.game = game;
    this.renderer = new TextRenderer({}, root);
    const useDefaults = () => writeHouseChoice(game, {});
    this.reset = button("quiet.last", useDefaults, icon("again"), tr("Use this book’s rules"));
    const copier = linkCopier(tr("Copy link"), () => this.link());
    const inSite = root !== null;
    const rules = game.house.map((rule) => this.drawRule(rule));
    fill(
      el,
      this.noticeArea,
      houseStore.warning(signal),
      h("div.words.house", {}, rules, this.summary),
      h("div.tools", {}, inSite && copier.el, this.reset, inSite && copier.status),
    );
    houseStore.watch(() => {
      copier.clear();
      this.drawChoice();
    }, signal);
    if (!inSite) return;
    window.addEventListener("hashchange", () => this.followLink(), { signal });
    this.followLink();
  }

  get choice() {
    return readHouseChoice(this.game);
  }

  /** @param {HouseRuleFrame} rule */
  drawRule({ key, question, options }) {
    const name = uniqueId();
    const rows = options.map((option, i) => {
      const choose = () => writeHouseChoice(this.game, { ...this.choice, [key]: option.value });
      const radio = h("input", { type: "radio", name });
      radio.addEventListener("change", () => holdInPlace(radio, choose));
      this.radios.set(option, radio);
      const words = [
        h("b", {}, option.label, i === 0 && [" ", h("span.badge", {}, tr("this book"))]),
        h("span", {}, this.renderer.render(option.text)),
        h("small", {}, option.who),
      ];
      return h("label.option", {}, radio, h("span.house-option", {}, words));
    });
    return h("fieldset.options", {}, h("legend", {}, question), rows);
  }

  drawChoice() {
    const { choice } = this;
    const { house } = this.game;
    const chosen = house.map((rule) => chosenOption(rule, choice));
    for (const [option, radio] of this.radios) radio.checked = chosen.includes(option);
    fill(
      this.summary,
      h("b", {}, tr("Your table:"), " "),
      `${describeHouseChoice(house, choice)}.`,
    );
    setAvailable(this.reset, !isDefaultChoice(house, choice));
  }

  link() {
    const { game, house } = this.game;
    return writeLink({ game, ...withDefaults(house, this.choice) });
  }

  /**
   * @param {string} id
   * @param {Tone} tone
   * @param {...Child} children
   */
  showNotice(id, tone, ...children) {
    if (hasFocus(this.noticeArea)) focusWithoutScroll(this.noticeArea);
    fill(this.noticeArea, drawCallout(id, tone, children));
    this.noticeArea.scrollIntoView({ block: "center", behavior: "instant" });
  }

  /**
   * The link has been dealt with, so a reload must not bring it back.
   * @param {string} id
   * @param {string} words
   */
  finishLink(id, words) {
    history.replaceState(null, "", addressWithoutHash());
    this.showNotice(id, "right", h("p", {}, words));
  }

  followLink() {
    try {
      const pairs = readLink();
      if (!pairs || (popValue(pairs, "game") ?? FORMAT_1_GAME) !== this.game.game) return;
      const offered = popHouseChoice(this.game.house, pairs);
      allowOnly(pairs, []);
      this.offer(offered);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.showNotice(error.id, "wrong", h("p", {}, `${error.message} ${UNCHANGED}`));
    }
  }

  /** @param {HouseChoice} offered */
  offer(offered) {
    const { house } = this.game;
    const rules = describeHouseChoice(house, offered);
    if (sameHouseChoice(house, offered, this.choice))
      return this.finishLink(
        "house-rules-same",
        tr("You already play by this link’s rules: {rules}.", { rules }),
      );
    const accept = () => {
      writeHouseChoice(this.game, offered);
      this.finishLink(
        "house-rules-taken",
        tr("You now play by this link’s rules: {rules}.", { rules }),
      );
    };
    if (isDefaultChoice(house, this.choice)) return accept();
    const keep = () => this.finishLink("house-rules-kept", UNCHANGED);
    const buttons = [
      button("primary", accept, tr("Use the link’s")),
      button("", keep, tr("Keep mine")),
    ];
    this.showNotice(
      "house-rules-differ",
      "fine",
      h("p", {}, h("b", {}, tr("Replace your house rules with this link’s?"))),
      h("p", {}, tr("The link has: {rules}.", { rules })),
      h("p", {}, tr("You have: {rules}.", { rules: describeHouseChoice(house, this.choice) })),
      h("div.actions", {}, buttons),
    );
  }
}

/**
 * @param {HTMLElement} el
 * @param {GameData} game
 * @param {Host} host
 */
export function mountHouseRules(el, game, host) {
  new HouseRuleChooser(el, game, host);
}
