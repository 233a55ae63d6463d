// The boards that the browser keeps, by id. One that the reader has worked on stays until removed.
import { LANGUAGE, tr } from "../language.js";
import { isRecord } from "../records.js";
import { Store } from "../storage.js";
/** @import { BoardSave } from "../../frames.js" */

/**
 * @typedef {object} KeptBoard
 * @property {string} game
 * @property {string} title
 * @property {string} [language] That of its title. With none it is English.
 * @property {BoardSave} save
 * @property {string | null} typed A remark on the position on show that is not yet in `save`.
 * @property {boolean} worked Whether it holds anything of the reader's own.
 * @property {number} time When it was last used.
 */

const MOST_ONLY_VIEWED = 5; // of one game

/** @param {any} board */
function isKeptBoard({ game, title, save, typed, time }) {
  const texts = [game, title, typed ?? "", ...save.lines];
  const numbers = [time, save.line, save.made];
  return texts.every((text) => typeof text === "string") && numbers.every(Number.isInteger);
}

export const boardStore = new Store({
  name: "boards",
  what: tr("your boards"),
  format: 1,
  empty: /** @type {Record<string, KeptBoard>} */ ({}),
  valid: (data) => isRecord(data) && Object.values(data).every(isKeptBoard),
});

/**
 * Pairs of an id and a board, the latest first.
 * @param {string} game
 */
export function boardsOf(game, boards = boardStore.read()) {
  return Object.entries(boards)
    .filter(([, board]) => board.game === game)
    .sort(([, a], [, b]) => b.time - a.time);
}

/**
 * @param {Record<string, KeptBoard>} boards
 * @param {string[]} ids
 */
function without(boards, ids) {
  return Object.fromEntries(Object.entries(boards).filter(([id]) => !ids.includes(id)));
}

/** @param {string} id */
export function removeBoard(id) {
  boardStore.update((boards) => without(boards, [id]));
}

/**
 * @param {string} id
 * @param {string} title In this edition's language.
 */
export function retitleBoard(id, title) {
  boardStore.update((boards) =>
    boards[id] ? { ...boards, [id]: { ...boards[id], title, language: LANGUAGE.code } } : boards,
  );
}

function newId() {
  return Math.random().toString(36).slice(2);
}

/**
 * What a board holds, whichever position is on show.
 * @param {Pick<KeptBoard, "save" | "typed">} board
 */
function contentOf({ save, typed }) {
  return JSON.stringify([save.lines, typed]);
}

/** One board as one tab has it. If two tabs change the same board, each keeps its own. */
export class BoardSlot {
  /**
   * @param {KeptBoard} board
   * @param {string} id
   */
  constructor(board, id = newId()) {
    this.board = board;
    this.id = id;
  }

  /**
   * For a board that has just been opened. One that is kept with the same lines is used again.
   * @param {Pick<KeptBoard, "game" | "title" | "save" | "worked">} opened
   */
  static open(opened) {
    const board = { ...opened, language: LANGUAGE.code, typed: null, time: Date.now() };
    const same = boardsOf(board.game).find(([, kept]) => contentOf(kept) === contentOf(board));
    return new BoardSlot(
      { ...board, worked: board.worked || Boolean(same?.[1].worked) },
      same?.[0],
    );
  }

  /** @param {Partial<KeptBoard>} changes */
  write(changes = {}) {
    const known = contentOf(this.board);
    const board = { ...this.board, ...changes, time: Date.now() };
    const changed = contentOf(board) !== known;
    board.worked ||= changed;
    this.board = board;
    const stored = boardStore.read()[this.id];
    if (stored && contentOf(stored) !== known) {
      if (!changed) return;
      this.id = newId();
    }
    const { id } = this;
    boardStore.update((boards) => {
      const all = { ...boards, [id]: board };
      const viewed = boardsOf(board.game, all).filter(([, { worked }]) => !worked);
      return without(
        all,
        viewed.slice(MOST_ONLY_VIEWED).map(([old]) => old),
      );
    });
  }
}
