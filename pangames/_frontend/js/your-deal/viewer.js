// The stepper for a reader's own deal, with its choice of seat and, in a long deal, of part.
import { tr } from "../language.js";
import { addressWithoutHash } from "../links.js";
import { translatedName } from "../play/names.js";
import { offerPlayOn } from "../play/play-on.js";
import { offerDealProjector } from "../projector/entry.js";
import { offerBoard } from "../story/board-button.js";
import { PartControls } from "../story/parts.js";
import { Stepper } from "../story/stepper.js";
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
  /** @type {Stepper | null} */
  stepper = null;

  /**
   * @param {Host} host
   * @param {(choice: ViewChoice, menu?: ViewMenu) => void} onChoose Answer it with `show`.
   * @param {object} [options]
   * @param {boolean} [options.handsOpen] How the switch starts.
   * @param {(index: number) => void} [options.onStep]
   */
  constructor(host, onChoose, { handsOpen = false, onStep } = {}) {
    this.handsOpen = handsOpen;
    this.onStep = onStep;
    this.inSite = host.root !== null;
    this.scope = new Scope(host);
    this.onChoose = onChoose;
  }

  clear() {
    this.scope.close();
    this.stepper = null;
    fill(this.el);
  }

  /**
   * @param {YourDealReply} reply
   * @param {ViewMenu} [usedMenu] It keeps the focus.
   * @param {number} [firstStep]
   */
  show(reply, usedMenu, firstStep = 0) {
    // This deal's narration is wanted, and not a game that the address says is under way.
    if (this.inSite && reply.story.file) history.replaceState(null, "", addressWithoutHash());
    const drawn = this.draw(reply, usedMenu === "seat" ? (this.stepper?.index ?? 0) : firstStep);
    focusWithoutScroll(drawn[usedMenu ?? "table"]);
    bringIntoView(this.el, "start");
  }

  /**
   * It leaves the focus alone, and opens the deal's game if the address says that it was on show.
   * @param {YourDealReply} reply
   * @param {number} firstStep
   */
  draw(reply, firstStep) {
    const { story, players, seat, part } = reply;
    const host = this.scope.open();
    const options = players.map((name, i) =>
      h("option", { selected: i === seat }, translatedName(name)),
    );
    const seatMenu = h("select", {}, options);
    seatMenu.addEventListener("change", () => {
      this.onChoose({ seat: seatMenu.selectedIndex, part }, "seat");
    });
    const paging = new PartControls(reply, (chosen, fromMenu) => {
      this.onChoose({ seat, part: chosen }, fromMenu ? "part" : undefined);
    });
    /** @param {number} index */
    const onStep = (index) => {
      paging.setStep(index);
      this.onStep?.(index);
    };
    const handsOpen = this.stepper?.handsOpen ?? this.handsOpen;
    const stepper = (this.stepper = new Stepper(story, host, onStep, { handsOpen }));
    const menus = h("div.words.menus", {}, h("label", {}, tr("Watch as"), seatMenu), paging.label);
    fill(this.el, menus, stepper.el);
    stepper.choiceArea.after(paging.next);
    stepper.go(firstStep);
    offerPlayOn(stepper, story, host);
    offerBoard(stepper, story, host);
    offerDealProjector(stepper, story, host);
    return { seat: seatMenu, part: paging.menu, table: stepper.table.el };
  }
}
