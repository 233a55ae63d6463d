// The reader's latest finished deals, and the result of every deal that counts.
import { tr } from "../language.js";
import { filterRecord, isRecord, isRecordOf } from "../records.js";
import { EXPENDABLE_NAME, Store } from "../storage.js";
/** @import { MatchFrame, PersonName } from "../../frames.js" */

export const MOST_DEALS = 50; // of each game
const LONGEST_FILE = 30_000; // characters, which is well over a thousand moves
const PLACES = ["computer", "device", "table", "played-on"];
const RESULTS = ["win", "tie", "loss"];

/** @typedef {"win" | "tie" | "loss"} Result Of three or more players, all but the loser win. */

/**
 * @typedef {object} KeptDeal
 * @property {string} id The same for every ending of one deal. It is the key of its result.
 * @property {string} game
 * @property {number} time When it ended.
 * @property {string | null} file Null if it is too long to keep.
 * @property {"computer" | "device" | "table" | "played-on"} where Alone against the computer, with
 *   other people on this device, at a shared table, or from the middle of another deal.
 * @property {string} level The computer's; "mixed" if it had several, or "" if it had no seat.
 * @property {PersonName[]} names By seat.
 * @property {number[]} persons The seats that were played on this device.
 * @property {number} inherited How many of the first moves were not theirs.
 * @property {number | null} loser
 * @property {boolean} givenUp
 */

/** @param {any} deal */
function isDeal(deal) {
  const { id, game, time, file, where, level, names, persons, inherited, loser } = deal;
  /** @param {any} seat */
  const isSeat = (seat) => Number.isInteger(seat) && isRecord(names[seat]);
  return (
    [id, game, level, file ?? ""].every((text) => typeof text === "string") &&
    typeof time === "number" &&
    !Number.isNaN(new Date(time).getTime()) &&
    PLACES.includes(where) &&
    names.every((/** @type {any} */ { name, shown }) =>
      [name, shown].every((text) => typeof text === "string"),
    ) &&
    persons.length > 0 &&
    persons.every(isSeat) &&
    Number.isInteger(inherited) &&
    (loser === null || isSeat(loser))
  );
}

/**
 * The newest is first, and the last are dropped when storage is full.
 * @type {Store<KeptDeal[]>}
 */
export const dealStore = new Store({
  name: EXPENDABLE_NAME,
  what: tr("your finished deals"),
  format: 1,
  empty: /** @type {KeptDeal[]} */ ([]),
  valid: (deals) => deals.every(isDeal),
});

/**
 * By `<game>.<opponent>.<shuffle>`. The opponent is a level, "mixed" or "table".
 * @type {Store<Record<string, Result>>}
 */
export const resultStore = new Store({
  name: "results",
  what: tr("your results"),
  format: 1,
  empty: {},
  valid: (results) => isRecordOf(results, (result) => RESULTS.includes(result)),
});

/**
 * The newest first.
 * @param {string} game
 */
export function keptDeals(game) {
  return dealStore.read().filter((deal) => deal.game === game);
}

/**
 * The newest of both lists. Of two endings of one deal, that in `preferred` stays.
 * @param {KeptDeal[]} preferred
 * @param {KeptDeal[]} others
 */
export function mergeDeals(preferred, others) {
  const byId = new Map([...others, ...preferred].map((deal) => [deal.id, deal]));
  /** @type {Map<string, number>} */
  const counts = new Map();
  return [...byId.values()]
    .sort((a, b) => b.time - a.time || (a.id < b.id ? -1 : 1))
    .filter(({ game }) => {
      const count = (counts.get(game) ?? 0) + 1;
      counts.set(game, count);
      return count <= MOST_DEALS;
    });
}

/**
 * For the first seat that was played on this device.
 * @param {KeptDeal} deal
 * @returns {Result}
 */
export function resultOf({ loser, persons }) {
  if (loser === null) return "tie";
  return loser === persons[0] ? "loss" : "win";
}

/**
 * How many deals ended each way.
 * @param {string} game
 * @param {string} opponent
 */
export function resultsAgainst(game, opponent) {
  const counts = { win: 0, tie: 0, loss: 0 };
  for (const [id, result] of Object.entries(resultStore.read()))
    if (id.startsWith(`${game}.${opponent}.`)) counts[result]++;
  return counts;
}

/**
 * Nothing, while the deal is under way.
 * @param {MatchFrame} frame
 * @param {object} how
 * @param {KeptDeal["where"]} how.where
 * @param {number[]} how.persons
 * @param {number} [how.inherited]
 * @param {string} [how.attempt] Tells apart several tries at one deal.
 * @returns {KeptDeal | undefined}
 */
function finishedDeal({ game, file, ending }, { where, persons, inherited = 0, attempt }) {
  if (!ending || !file) return;
  const { shuffle, names, levels, loser, given_up: givenUp } = ending;
  const computers = [...new Set(levels)].filter((level) => level !== "person");
  const level = computers.length > 1 ? "mixed" : (computers[0] ?? "");
  const id = [game, where === "computer" ? level : where, attempt ?? shuffle].join(".");
  const kept = { id, game, time: Date.now(), file: file.length > LONGEST_FILE ? null : file };
  return { ...kept, where, level, names, persons, inherited, loser, givenUp };
}

/** @param {KeptDeal} deal */
function keep(deal) {
  if (deal.where === "computer" || deal.where === "table")
    resultStore.update((results) => ({ ...results, [deal.id]: resultOf(deal) }));
  // It is the newest even if a clock was wrong.
  dealStore.update((deals) => {
    const time = Math.max(deal.time, (deals[0]?.time ?? 0) + 1);
    return mergeDeals([{ ...deal, time }], deals);
  });
}

/**
 * If the deal is over. After an Undo, its new ending takes the place of the old.
 * @param {MatchFrame} frame
 * @param {{ inherited: number, attempt: string }} [playedOn] If it began in another deal.
 */
export function keepLocalDeal(frame, playedOn) {
  const levels = frame.ending?.levels ?? [];
  const persons = [...levels.keys()].filter((seat) => levels[seat] === "person");
  const where = playedOn ? "played-on" : persons.length > 1 ? "device" : "computer";
  const deal = finishedDeal(frame, { where, persons, ...playedOn });
  if (deal && persons.length) keep(deal);
}

/**
 * If the deal is over. A shared table sends the ending again at every visit.
 * @param {MatchFrame} frame
 * @param {number} seat
 */
export function keepTableDeal(frame, seat) {
  const deal = finishedDeal(frame, { where: "table", persons: [seat] });
  if (deal && !Object.hasOwn(resultStore.read(), deal.id)) keep(deal);
}

/** @param {string} game */
export function forgetDeals(game) {
  dealStore.update((deals) => deals.filter((deal) => deal.game !== game));
  resultStore.update((results) => filterRecord(results, (id) => !id.startsWith(`${game}.`)));
}
