// Asking for the puzzles that the engine finds, and moving their grade with the reader's success.
import { keptDeals } from "../history/deals.js";
import { LANGUAGE } from "../language.js";
import { GRADES, freshStore } from "./solved.js";
/** @import { FoundPuzzle, PlayReply } from "../../frames.js" */
/** @import { KeptDeal } from "../history/deals.js" */
/** @import { Host } from "../host.js" */
/** @import { Loading } from "../python/loading.js" */
/** @import { CurrentPuzzle, FreshRecord, PuzzleSearch } from "./solved.js" */

const RUN_UP = 3; // puzzles in a row, solved unaided
const RUN_DOWN = 2; // and not
const MOST_SEEN = 100;
const DEALS_AT_A_TIME = 3; // searched for a mistake, before a fresh puzzle is found instead

/** @type {FreshRecord} */
const NEW_RECORD = {
  solved: 0,
  mistakes: 0,
  grade: 1,
  run: 0,
  seen: [],
  searched: [],
  current: null,
};

/**
 * Only the first thing that happens to a puzzle counts, and the reader's own mistakes never do.
 * @param {FreshRecord} record
 * @param {boolean} success
 * @returns {FreshRecord}
 */
function graded(record, success) {
  const { current } = record;
  if (!current || current.counted || current.own) return record;
  const run = success ? Math.max(record.run, 0) + 1 : Math.min(record.run, 0) - 1;
  const step = run >= RUN_UP ? 1 : run <= -RUN_DOWN ? -1 : 0;
  const grade = Math.min(Math.max(record.grade + step, 1), GRADES.length);
  return { ...record, grade, run: step ? 0 : run, current: { ...current, counted: true } };
}

/**
 * @param {FreshRecord} record
 * @returns {FreshRecord}
 */
function withSolved(record) {
  const { current, solved, mistakes, ...rest } = graded(record, true);
  if (!current || current.solved) return record;
  const counts = { solved: solved + 1, mistakes: mistakes + Number(current.own) };
  return { ...rest, ...counts, current: { ...current, solved: true } };
}

/**
 * A deal that is finished again after an Undo keeps its id, and is searched again.
 * @param {KeptDeal} deal
 */
function endingId({ id, time }) {
  return `${id} ${time}`;
}

/** @param {CurrentPuzzle} puzzle */
export function isInAnotherLanguage({ language, search }) {
  return Boolean(search) && language !== LANGUAGE.code;
}

export class FreshPuzzles {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  get record() {
    return freshStore.read()[this.game] ?? NEW_RECORD;
  }

  /** @param {(record: FreshRecord) => FreshRecord} change */
  update(change) {
    freshStore.update((all) => ({ ...all, [this.game]: change(all[this.game] ?? NEW_RECORD) }));
  }

  /**
   * Unless another tab has gone on to the next puzzle.
   * @param {string} file
   * @param {(record: FreshRecord) => FreshRecord} change
   */
  updateFor(file, change) {
    this.update((record) => (record.current?.file === file ? change(record) : record));
  }

  /** @param {string} file */
  markHelped(file) {
    this.updateFor(file, (record) => graded(record, false));
  }

  /**
   * A host that notes each hint, miss and solution as Python reports it, before an Undo can hide it.
   * @param {Host} host
   * @param {string} file
   * @returns {Host}
   */
  watching(host, file) {
    /** @type {Host["ask"]} */
    const ask = async (request, onProgress) => {
      const reply = await host.ask(request, onProgress);
      const { save, notice, solved } = /** @type {Partial<PlayReply>} */ (reply);
      if (save?.puzzle !== file) return reply;
      if (solved) this.updateFor(file, withSolved);
      else if (notice?.id === "hint" || notice?.id === "puzzle-missed") this.markHelped(file);
      return reply;
    };
    return { ...host, ask };
  }

  /**
   * Make a new puzzle the current one. Promises what went wrong, if anything did.
   * At most every other puzzle is from the reader's own deals.
   * @param {Loading} loading
   * @param {AbortSignal} signal
   * @returns {Promise<string | undefined>}
   */
  async find(loading, signal) {
    const wanted = () => !signal.aborted;
    if (!this.record.current?.own && (await this.findMistake(loading, wanted))) return;
    while (wanted()) {
      const { grade, seen } = graded(this.record, false);
      const { game } = this;
      const seed = Math.floor(Math.random() * 2 ** 48);
      /** @type {PuzzleSearch} */
      const search = { to: "puzzle", do: "fresh", game, grade, seen, seed };
      const reply = await loading.askWhile(wanted, search);
      if (!reply || !wanted()) return;
      if ("error" in reply) return reply.error;
      if (reply.puzzle) return void this.makeCurrent(reply.puzzle, search);
    }
  }

  /**
   * In the newest deals that have not been searched. Promises whether there was one.
   * @param {Loading} loading
   * @param {() => boolean} wanted
   */
  async findMistake(loading, wanted) {
    const deals = keptDeals(this.game).filter(({ persons }) => persons.length === 1);
    const kept = deals.map(endingId);
    const { searched } = this.record;
    const waiting = deals.filter((deal) => deal.file && !searched.includes(endingId(deal)));
    for (const deal of waiting.slice(0, DEALS_AT_A_TIME)) {
      const { file, names, persons, inherited } = deal;
      const player = names[persons[0]].name;
      /** @type {PuzzleSearch} */
      const search = { to: "puzzle", do: "mistake", file: file ?? "", player, inherited };
      const reply = await loading.askWhile(wanted, search);
      if (!reply || !wanted()) return false;
      this.update((record) => ({
        ...record,
        searched: [...record.searched.filter((id) => kept.includes(id)), endingId(deal)],
      }));
      // A deal that cannot be read has no puzzle, and must not stand in the way of others.
      if ("error" in reply || !reply.puzzle) continue;
      this.makeCurrent(reply.puzzle, search);
      return true;
    }
    return false;
  }

  /**
   * Put the current puzzle into this edition's language, and promise its new file. If the search
   * finds another puzzle, as a later release's may, it keeps the words that it has.
   * @param {CurrentPuzzle} puzzle
   * @param {Loading} loading
   * @param {AbortSignal} signal
   */
  async reword({ file, key, search }, loading, signal) {
    const reply = search && (await loading.askWhile(() => !signal.aborted, search));
    if (!reply || signal.aborted) return;
    const found = "error" in reply || reply.puzzle?.key !== key ? null : reply.puzzle;
    this.updateFor(file, (record) => ({
      ...record,
      current: record.current && { ...record.current, ...found, language: LANGUAGE.code },
    }));
    return found?.file;
  }

  /**
   * A puzzle that is skipped counts as one that was not solved.
   * @param {FoundPuzzle} puzzle
   * @param {PuzzleSearch} search
   */
  makeCurrent(puzzle, search) {
    const origin = { own: search.do === "mistake", search, language: LANGUAGE.code };
    this.update((record) => ({
      ...graded(record, false),
      seen: [...record.seen.filter((key) => key !== puzzle.key), puzzle.key].slice(-MOST_SEEN),
      current: { ...puzzle, ...origin, counted: false, solved: false },
    }));
  }
}
