// The evening's tally: a table for each game that has been played.
import { digits, tr } from "../language.js";
import { translatedName } from "../play/names.js";
import { h } from "../ui/dom.js";
import { drawName } from "../ui/text.js";
import { lastEvening, tally } from "./standing.js";
/** @import { PadGame } from "../../frames.js" */
/** @import { PadMatch } from "./store.js" */

/**
 * @param {PadGame[]} games
 * @param {PadMatch[]} matches
 */
export function drawTally(games, matches) {
  const played = lastEvening(matches).filter(({ deals }) => deals.length);
  return games.map((game) => {
    const rows = tally(game, played).map((player) => {
      const cells = [player.matches, player.deals].map((n) => h("td", {}, digits(n)));
      return h("tr", {}, h("th", { scope: "row" }, drawName(translatedName(player.name))), cells);
    });
    const titles = [
      tr("{game} this evening", { game: game.name }),
      game.words.matches,
      game.words.deals,
    ];
    const columns = titles.map((title) => h("th", { scope: "col" }, title));
    const head = h("thead", {}, h("tr", {}, columns));
    return rows.length && h("table.pad-tally", {}, head, h("tbody", {}, rows));
  });
}
