// Text in a chapter that holds under some house rules only. The build writes it all into the page.
//
// Beside `data-pg-game`, an element lists pairs such as "key=value other=false". With `data-pg-if`
// it is shown if the reader has chosen any of them, and with `data-pg-unless` if they have none.
import { findAll } from "../ui/dom.js";
import { houseStore } from "./store.js";

export function followConditionalText() {
  const nodes = findAll(document, "[data-pg-if], [data-pg-unless]");
  houseStore.watch((games) => {
    for (const node of nodes) {
      const { pgGame = "", pgIf, pgUnless = "" } = node.dataset;
      const listed = (pgIf ?? pgUnless).split(" ");
      const chosen = Object.entries(games[pgGame] ?? {});
      const matches = chosen.some(([key, value]) => listed.includes(`${key}=${value}`));
      node.hidden = pgIf === undefined ? matches : !matches;
    }
  });
}
