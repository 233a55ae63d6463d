// The reader's house rules for each game. Only those that differ from the default are kept.
//
// Another edition of the book may have stored a rule or a value that this one does not know.
// That is never used, and never lost.
import { tr } from "../language.js";
import { filterRecord, isRecordOf } from "../records.js";
import { Store } from "../storage.js";
import { fromFormat1 } from "./format-1.js";
import { withoutDefaults } from "./rules.js";
/** @import { GameData, HouseChoice, HouseRuleFrame } from "../../frames.js" */

/**
 * By the game's id.
 * @type {Store<Record<string, HouseChoice>>}
 */
export const houseStore = new Store({
  name: "house-rules",
  what: tr("your house rules"),
  format: 2,
  migrations: { 1: fromFormat1 },
  empty: {},
  valid: (data) =>
    isRecordOf(data, (choice) =>
      isRecordOf(choice, (value) => typeof value === "string" || typeof value === "boolean"),
    ),
});

/**
 * @param {HouseRuleFrame[]} rules
 * @param {HouseChoice} stored
 */
function unknownPart(rules, stored = {}) {
  return filterRecord(
    stored,
    (key, value) =>
      !rules.some(
        (rule) => rule.key === key && rule.options.some((option) => option.value === value),
      ),
  );
}

/**
 * What to send to Python as `house_rules`.
 * @param {GameData} game
 */
export function readHouseChoice({ game, house }) {
  return withoutDefaults(house, houseStore.read()[game] ?? {});
}

/**
 * @param {GameData} game
 * @param {HouseChoice} choice
 */
export function writeHouseChoice({ game, house }, choice) {
  const varied = withoutDefaults(house, choice);
  const unknown = unknownPart(house, houseStore.read()[game]);
  if (Object.keys(varied).some((key) => key in unknown)) houseStore.keepCopy();
  houseStore.update((games) => {
    const changed = { ...games, [game]: { ...unknownPart(house, games[game]), ...varied } };
    return filterRecord(changed, (_, kept) => Object.keys(kept).length > 0);
  });
}
