// Choosing a whole set of house rules with one tap. A choice that is none of the sets stays on
// offer until the page closes, so a tap loses nothing.
import { tr } from "../language.js";
import { fill, h } from "../ui/dom.js";
import { holdInPlace } from "../ui/hold-in-place.js";
import { describeHouseChoice, sameHouseChoice } from "./rules.js";
import { houseStore, readHouseChoice, writeHouseChoice } from "./store.js";
/** @import { HouseSetFrame, HouseSets } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * @param {HTMLElement} el
 * @param {HouseSets} game
 * @param {Host} host
 */
export function mountHouseSets(el, game, { signal }) {
  /** @param {HouseSetFrame} set */
  const drawSet = (set) => {
    const who = h("small", {}, set.who);
    const words = h("span.house-option", {}, h("b", {}, set.label), who);
    const node = h("button.house-set", { type: "button" }, words);
    node.addEventListener("click", () =>
      holdInPlace(node, () => writeHouseChoice(game, set.choice)),
    );
    return { set, node, who };
  };
  /** @param {HouseSetFrame} set */
  const isChosen = ({ choice }) => sameHouseChoice(game.house, choice, readHouseChoice(game));
  const own = drawSet({ label: tr("Your own mix"), who: "", choice: {} });
  const rows = [...game.sets.map(drawSet), own];
  own.node.hidden = true;
  const group = { role: "group", "aria-label": tr("Sets of house rules") };
  const buttons = rows.map(({ node }) => node);
  fill(el, houseStore.warning(signal), h("div.words.house-sets", group, buttons));
  houseStore.watch(() => {
    const isOwn = !game.sets.some(isChosen);
    if (isOwn) {
      own.set.choice = readHouseChoice(game);
      fill(own.who, describeHouseChoice(game.house, own.set.choice));
      own.node.hidden = false;
    }
    for (const { set, node } of rows)
      node.setAttribute("aria-pressed", String(set === own.set ? isOwn : isChosen(set)));
  }, signal);
}
