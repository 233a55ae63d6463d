// What the browser keeps. Each value is `{ format, data }` under a key of its own.
//
// A change is a function, applied to what is stored at that time, so tabs and widgets never
// undo each other. A change that cannot be saved is held in memory until the page closes.
import { tr } from "./language.js";
import { askToPersistQuietly } from "./persistence.js";
import { h, setText } from "./ui/dom.js";

export const KEY_PREFIX = "pangames.";
/** A list, in format 1, whose last items are dropped when anything else needs their room. */
export const EXPENDABLE_NAME = "finished-deals";
const EXPENDABLE_KEY = KEY_PREFIX + EXPENDABLE_NAME;
const STORE_CHANGED = "pangames-store";

/** @typedef {"blocked" | "full" | "newer" | "damaged"} StorageProblem */

/** @type {Record<StorageProblem, (what: string) => string>} */
const WARNINGS = {
  blocked: () =>
    tr("This browser blocks storage, so what you do here lasts only while the page is open."),
  full: (what) => tr("This browser’s storage is full, so {what} could not be saved.", { what }),
  newer: (what) =>
    tr(
      "A newer edition of this book saved {what}. That is left as it was, and changes made here will not be saved.",
      { what },
    ),
  damaged: (what) =>
    tr(
      "The saved copy of {what} is damaged and could not be read. It has been kept, and you start afresh.",
      { what },
    ),
};

/**
 * Tell this tab's watchers. The browser tells those of other tabs.
 * @param {string} key
 */
export function announceChange(key) {
  window.dispatchEvent(new CustomEvent(STORE_CHANGED, { detail: key }));
}

/**
 * Returns false if there is no room.
 * @param {string} key
 * @param {string} text
 */
function setIfRoom(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch (error) {
    if (error instanceof Error && error.name === "QuotaExceededError") return false;
    throw error;
  }
}

/**
 * The expendable list with one item fewer each time. Nothing, if this edition cannot read it.
 * @param {string} text As it is stored.
 * @param {number} fewest
 */
function* shortened(text, fewest) {
  try {
    const { format, data } = JSON.parse(text);
    if (format !== 1 || !Array.isArray(data)) return;
    for (let length = data.length - 1; length >= fewest; length--)
      yield JSON.stringify({ format, data: data.slice(0, length) });
  } catch {
    // What is damaged is left for its store to copy.
  }
}

/**
 * Store `text`, at the cost of as few expendable items as will do. If none will, it changes nothing
 * and returns false.
 * @param {string} key
 * @param {string} text
 */
export function setMakingRoom(key, text) {
  if (setIfRoom(key, text)) return true;
  if (key === EXPENDABLE_KEY) {
    for (const shorter of shortened(text, 1)) if (setIfRoom(key, shorter)) return true;
    return false;
  }
  const whole = localStorage.getItem(EXPENDABLE_KEY);
  if (whole === null) return false;
  for (const shorter of shortened(whole, 0)) {
    if (!setIfRoom(EXPENDABLE_KEY, shorter) || !setIfRoom(key, text)) continue;
    announceChange(EXPENDABLE_KEY);
    return true;
  }
  setIfRoom(EXPENDABLE_KEY, whole);
  return false;
}

/** @template Data */
export class Store {
  /** @type {Array<(data: Data) => Data>} */
  unsaved = [];
  /** @type {StorageProblem | undefined} */
  problem;

  /**
   * @param {object} options
   * @param {string} options.name
   * @param {string} options.what Names the value in a warning: a translated noun, never declined.
   * @param {number} options.format
   * @param {Data} options.empty
   * @param {(data: any) => boolean} options.valid Whether it has the right shape. It may throw.
   * @param {Record<number, (data: unknown) => unknown>} [options.migrations] For each older format,
   *   how its data becomes the next format's. What is stored changes only at the next `update`.
   */
  constructor({ name, what, format, empty, valid, migrations = {} }) {
    this.key = KEY_PREFIX + name;
    this.what = what;
    this.format = format;
    this.empty = empty;
    this.valid = valid;
    this.migrations = migrations;
  }

  /** @returns {{ data: Data, problem?: StorageProblem, damagedText?: string }} */
  load() {
    let text;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      return { data: this.empty, problem: "blocked" };
    }
    return text === null ? { data: this.empty } : this.parse(text);
  }

  /**
   * @param {string} text As it is stored.
   * @returns {{ data: Data, problem?: "newer" | "damaged", damagedText?: string }}
   */
  parse(text) {
    try {
      let { format, data } = JSON.parse(text);
      if (Number.isInteger(format)) {
        if (format > this.format) return { data: this.empty, problem: "newer" };
        for (; format in this.migrations; format++) data = this.migrations[format](data);
      }
      if (format === this.format && this.valid(data)) return { data };
    } catch {
      // Unreadable text is damaged in the same way as a value of the wrong shape.
    }
    return { data: this.empty, problem: "damaged", damagedText: text };
  }

  /** @returns {Data} */
  read() {
    const { data, problem } = this.load();
    this.problem ??= problem;
    return this.unsaved.reduce((value, change) => change(value), data);
  }

  /** @param {(data: Data) => Data} change Returns the new data, and leaves the old untouched. */
  update(change) {
    this.unsaved.push(change);
    const { problem, damagedText } = this.load();
    if (problem) this.problem = problem;
    if (!problem || problem === "damaged") this.#save(damagedText);
    announceChange(this.key);
  }

  #serialise() {
    return JSON.stringify({ format: this.format, data: this.read() });
  }

  /** @param {string} text */
  #writeCopy(text) {
    return setMakingRoom(`${this.key}.damaged.${Date.now()}`, text);
  }

  /** @param {string} [damagedText] */
  #save(damagedText) {
    try {
      const copied = damagedText === undefined || this.#writeCopy(damagedText);
      if (!copied || !setMakingRoom(this.key, this.#serialise())) {
        this.problem = "full";
        return;
      }
      this.unsaved = [];
      askToPersistQuietly();
      if (this.problem !== "damaged") this.problem = undefined;
    } catch {
      this.problem = "blocked";
    }
  }

  /** Copy data that cannot be used to a key of its own. Returns whether that worked. */
  keepCopy() {
    try {
      return this.#writeCopy(this.#serialise());
    } catch {
      return false;
    }
  }

  /**
   * Call `listener` now, and after each change in this tab or another.
   * @param {(data: Data) => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    /** @param {string | null} key Null when all storage was cleared. */
    const changed = (key) => (key === this.key || key === null) && listener(this.read());
    /** @param {Event} event */
    const changedHere = (event) => event instanceof CustomEvent && changed(event.detail);
    window.addEventListener("storage", (event) => changed(event.key), { signal });
    window.addEventListener(STORE_CHANGED, changedHere, { signal });
    changed(this.key);
  }

  /**
   * An element that says what is wrong with this store, and is empty while nothing is.
   * @param {AbortSignal} [signal]
   */
  warning(signal) {
    const node = h("div.warning", { role: "status" });
    this.watch(() => {
      setText(node, this.problem ? WARNINGS[this.problem](this.what) : "");
      node.dataset.problem = this.problem ?? "";
    }, signal);
    return node;
  }
}
