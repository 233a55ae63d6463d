// The stepper for a reader's own deal, with its choice of seat and, in a long deal, of part.
import { addressWithoutHash } from "../links.js";
import { offerPlayOn } from "../play/play-on.js";
import { Stepper } from "../story/stepper.js";
import { button, icon } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { bringIntoView, focusWithoutScroll } from "../ui/focus.js";
import { Scope } from "../ui/scope.js";
/** @import { YourDealReply, YourDealRequest } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/** @typedef {Pick<YourDealRequest, "seat" | "part">} ViewChoice */

/**
 * The drop-down list that was used to ask for another view.
 * @typedef {keyof ViewChoice} ViewMenu
 */

export class DealViewer {
  el = h("div.deal-viewer");
  stepIndex = 0;

  /**
   * @param {Host} host
   * @param {(choice: ViewChoice, menu?: ViewMenu) => void} onChoose Answer it with `show`.
   */
  constructor(host, onChoose) {
    this.scope = new Scope(host);
    this.onChoose = onChoose;
  }

  clear() {
    this.scope.close();
    fill(this.el);
  }

  /**
   * @param {YourDealReply} reply
   * @param {ViewMenu} [usedMenu] It keeps the focus.
   */
  show({ story, players, seat, parts, part }, usedMenu) {
    const firstStep = usedMenu === "seat" ? this.stepIndex : 0;
    const host = this.scope.open();
    /**
     * @param {ViewMenu} menu
     * @param {string[]} names
     * @param {number} chosen
     */
    const drawMenu = (menu, names, chosen) => {
      const options = names.map((name, i) => h("option", { selected: i === chosen }, name));
      const select = h("select", {}, options);
      select.addEventListener("change", () => {
        this.onChoose({ seat, part, [menu]: select.selectedIndex }, menu);
      });
      return select;
    };
    const menus = { seat: drawMenu("seat", players, seat), part: drawMenu("part", parts, part) };
    const labelled = [
      h("label", {}, "Watch as", menus.seat),
      parts.length > 1 && h("label", {}, "Part", menus.part),
    ];
    const onNextPart = () => this.onChoose({ seat, part: part + 1 });
    const nextPart = h(
      "div.words",
      {},
      button("primary", onNextPart, parts[part + 1], icon("next")),
    );
    const stepper = new Stepper(story, host, (index) => {
      this.stepIndex = index;
      nextPart.hidden = !parts[part + 1] || index < story.steps.length - 1;
    });
    fill(this.el, h("div.words.menus", {}, labelled), stepper.el);
    stepper.tools.before(nextPart);
    stepper.go(firstStep);
    // An address left by playing on from another deal would reopen that game in this one's place.
    if (host.root !== null && story.file) history.replaceState(null, "", addressWithoutHash());
    offerPlayOn(stepper, story, host);
    focusWithoutScroll(usedMenu ? menus[usedMenu] : stepper.table.el);
    bringIntoView(this.el, "start");
  }
}
