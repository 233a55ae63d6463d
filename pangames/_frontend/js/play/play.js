// The Play page: the set-up, and then the match.
import { keptDeals } from "../history/deals.js";
import { readHouseChoice } from "../house/store.js";
import { houseSummary } from "../house/summary.js";
import { tr } from "../language.js";
import { withoutAdditions } from "../page/address.js";
import { pageLink } from "../page/edition.js";
import { button, icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { FormDraft } from "../ui/form-draft.js";
import { drawRefusal } from "../ui/notice.js";
import { ScreenSwitcher } from "../ui/screens.js";
import { drawCover } from "./cover.js";
import { LocalMatch } from "./match.js";
import { playOnFromReview } from "./play-on.js";
import { storageSlot, widgetStateSlot } from "./save-slot.js";
import { setupForm, setupStore } from "./setup.js";
/** @import { ErrorReply, PlayData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

function seedInAddress() {
  const typed = withoutAdditions(new URLSearchParams(location.search).get("seed") ?? "");
  return /^\d{1,15}$/.test(typed) ? Number(typed) : undefined;
}

class PlayPage {
  /**
   * @param {HTMLElement} el
   * @param {PlayData} game
   * @param {Host} host
   */
  constructor(el, game, host) {
    const inSite = host.root !== null;
    this.game = game;
    this.screens = new ScreenSwitcher(host, el);
    this.lastSetup = setupStore(game);
    this.draft = new FormDraft(`setup.${game.game}`, host.root, this.lastSetup.valid);
    this.settings = this.draft.read() ?? structuredClone(this.lastSetup.read());
    this.slot = inSite ? storageSlot(`play.${game.game}`, host.signal) : widgetStateSlot(host);
    this.seed = inSite ? seedInAddress() : undefined;
    const save = this.slot.read();
    if (save && (this.seed ?? save.seed) === save.seed) this.resume();
    else this.showSetup();
  }

  /** @param {ErrorReply} [refusal] */
  showSetup(refusal) {
    const { game, slot } = this;
    const saved = slot.read();
    this.screens.show((host) => {
      const more = [
        houseSummary(game, host),
        refusal && drawRefusal(refusal.id, refusal.error, { role: "alert" }),
      ];
      const form = setupForm(game, this.settings, { onStart: () => this.start(), more });
      this.draft.follow(form, () => this.settings);
      const resume = button("", () => this.resume(), tr("Back to my game"));
      if (saved) form.append(h("p.detail", {}, tr("Starting replaces your saved game.")), resume);
      const deals = `progress.html#${game.game}-deals`;
      if (host.root !== null && keptDeals(game.game).length)
        form.append(
          pageLink("a.button.quiet", host.root, deals, icon("list"), tr("Your finished deals")),
        );
      slot.watch(() => (slot.sharedByTabs ? this.showSetup() : this.resume()), host.signal);
      return { el: h("div.playing", { tabindex: -1 }, drawCover(game.cover), form, slot.warning) };
    });
  }

  showMatch() {
    const leave = () => this.showSetup();
    return this.screens.show(
      (host) =>
        new LocalMatch(host, {
          slot: this.slot,
          fromShuffle: true,
          tools: button("quiet.last", leave, tr("New match")),
          finalAction: () => ({ id: "new", label: tr("New match"), onPress: leave }),
          onLeave: leave,
          onReview: playOnFromReview(this.game.game),
        }),
    );
  }

  resume() {
    this.showMatch().resume();
  }

  async start() {
    const match = this.showMatch();
    match.showInfo({ title: this.game.name, words: tr("Shuffling the pack…") });
    const settings = { ...this.settings, house_rules: readHouseChoice(this.game) };
    const refusal = await match.begin({ to: "play", do: "new", settings, seed: this.seed });
    if (refusal) return this.showSetup(refusal);
    this.draft.clear();
    if (this.slot.sharedByTabs) this.lastSetup.update(() => structuredClone(this.settings));
  }
}

/**
 * @param {HTMLElement} el
 * @param {PlayData} game
 * @param {Host} host
 */
export function mountPlay(el, game, host) {
  new PlayPage(el, game, host);
}
