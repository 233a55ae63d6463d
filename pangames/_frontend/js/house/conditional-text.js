// Text in a chapter that holds under some house rules only. The build writes it all into the page.
//
// `data-pg-house` is "take=exactly-three", or "unusual" for any choice but the usual rules.
import { HOUSE_VALUES, watchHouseRules } from "./store.js";

function applies(condition, rules) {
  if (condition === "unusual") return Object.keys(rules).length > 0;
  const [key, value] = condition.split("=");
  return String(rules[key] ?? HOUSE_VALUES[key][0]) === value;
}

export function followHouseRules() {
  const nodes = document.querySelectorAll("[data-pg-house]");
  watchHouseRules((rules) => {
    for (const node of nodes) node.hidden = !applies(node.dataset.pgHouse, rules);
  });
}
