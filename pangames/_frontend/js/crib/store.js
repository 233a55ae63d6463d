// The line that a family has added to each game's crib.
import { tr } from "../language.js";
import { isRecordOf } from "../records.js";
import { Store } from "../storage.js";

export const LINE_LIMIT = 140; // characters: a printed crib has room for this many of the widest

/**
 * By the game's id.
 * @type {Store<Record<string, string>>}
 */
export const cribLineStore = new Store({
  name: "crib-lines",
  what: tr("your line of the crib"),
  format: 1,
  empty: {},
  valid: (data) =>
    isRecordOf(data, (line) => typeof line === "string" && line.length <= LINE_LIMIT),
});
