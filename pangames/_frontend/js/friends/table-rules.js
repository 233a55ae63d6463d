// A shared table's house rules govern the links that lead from it to the rules and the referee.
import { carryInPageLinks, notesCarrying } from "../house/carried.js";
import { withoutDefaults } from "../house/rules.js";
import { tr } from "../language.js";
import { pageLink } from "../page/edition.js";
import { icon } from "../ui/controls.js";
import { fill } from "../ui/dom.js";
/** @import { FriendsGame, MatchSettingsData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * @param {FriendsGame} game
 * @param {MatchSettingsData} settings
 */
function rulesOf({ game, house }, { house_rules: choice = {} }) {
  return { game, choice: withoutDefaults(house, choice) };
}

/**
 * @param {FriendsGame} game
 * @param {MatchSettingsData} settings
 * @returns {FriendsGame}
 */
export function withTableRules(game, settings) {
  if (!game.house.length) return game;
  return { ...game, rules: notesCarrying(game.rules, rulesOf(game, settings)) };
}

/**
 * Fill `el`, which is in the page, with links to the rules and the referee.
 * @param {HTMLElement} el
 * @param {FriendsGame} game
 * @param {MatchSettingsData} settings
 * @param {Host} host
 */
export function showRuleLinks(el, game, settings, { root, signal }) {
  fill(
    el,
    pageLink(
      "a.cite",
      root ?? "",
      `${game.game}/rules.html`,
      icon("rule"),
      tr("This table’s rules"),
    ),
    pageLink("a.cite", root ?? "", "referee.html", icon("hint"), tr("Ask the referee")),
  );
  if (game.house.length) carryInPageLinks(rulesOf(game, settings), root ?? "", signal);
}
