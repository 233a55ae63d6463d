// A deal's own web page, as `_live/deal_page.py` writes it. It may lie in a sandboxed frame on
// someone else's site, so it needs no storage, and takes the focus only when it is used.
import { followPackSetting } from "../cards/pack.js";
import { PartControls } from "../story/parts.js";
import { Stepper } from "../story/stepper.js";
import { fill, findAll, h, required } from "../ui/dom.js";
import { focusWithoutScroll } from "../ui/focus.js";
import { ignoreStrayTaps } from "../ui/stray-taps.js";
/** @import { Story } from "../../frames.js" */

function followSystemTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (document.documentElement.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", follow);
  follow();
}

class DealPage {
  app = h("div.app");
  partShown = new AbortController();
  /** @type {Stepper | undefined} */
  stepper;

  /** @param {HTMLElement} el */
  constructor(el) {
    /** @type {HTMLElement[]} */
    this.sections = findAll(el, "section");
    el.append(this.app);
    el.classList.add("pg-live");
    ignoreStrayTaps(this.app, document.body, new AbortController().signal);
    this.draw(0);
  }

  /**
   * @param {number} part
   * @returns {{ menu: HTMLElement, stepper: Stepper }}
   */
  draw(part) {
    this.partShown.abort();
    this.partShown = new AbortController();
    /** @type {Story} */
    const story = JSON.parse(required(this.sections[part], "script").textContent);
    const parts = this.sections.map((section) => section.dataset.label ?? "");
    const paging = new PartControls({ story, parts, part }, (chosen, fromMenu) => {
      const { menu, stepper } = this.draw(chosen);
      focusWithoutScroll(fromMenu ? menu : stepper.table.el);
      if (!fromMenu) stepper.reveal({ instant: true });
    });
    const host = { root: null, signal: this.partShown.signal };
    const handsOpen = this.stepper?.handsOpen;
    const stepper = new Stepper(story, host, (index) => paging.setStep(index), { handsOpen });
    this.stepper = stepper;
    fill(this.app, paging.label && h("div.words.menus", {}, paging.label), stepper.el);
    stepper.choiceArea.after(paging.next);
    stepper.go(0);
    return { menu: paging.menu, stepper };
  }
}

followSystemTheme();
followPackSetting();
document.addEventListener("DOMContentLoaded", () => new DealPage(required(document, ".pg")));
