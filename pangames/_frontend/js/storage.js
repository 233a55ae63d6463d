// All that the browser keeps. Each value is `{ format, data }` under a key of its own.
//
// A change is a function, applied to what is stored at that moment, so tabs and widgets never
// undo each other. A change that cannot be saved is held in memory until the page closes.
import { h } from "./dom.js";

const STORE_CHANGED = "pangames-store";

const TROUBLES = {
  blocked: () =>
    "This browser blocks storage, so what you do here lasts only while the page is open.",
  full: (what) => `This browser’s storage is full, so ${what} could not be saved.`,
  newer: (what) =>
    `A newer edition of this book saved ${what}. That is left as it was, and changes made here will not be saved.`,
  damaged: (what) =>
    `The saved copy of ${what} is damaged and could not be read. It has been kept, and you start afresh.`,
};

export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export class Store {
  /** `what` names the value in a notice; `valid(data)` says whether it has the right shape. */
  constructor({ name, what, format, empty, valid }) {
    Object.assign(this, { key: `pangames.${name}`, what, format, empty, valid });
    this.unsaved = [];
    this.trouble = null;
  }

  load() {
    let raw;
    try {
      raw = localStorage.getItem(this.key);
    } catch {
      return { data: this.empty, fault: "blocked" };
    }
    if (raw === null) return { data: this.empty };
    try {
      const { format, data } = JSON.parse(raw);
      if (Number.isInteger(format) && format > this.format)
        return { data: this.empty, fault: "newer" };
      if (format === this.format && this.valid(data)) return { data };
    } catch {
      // Unreadable text is damaged in the same way as a value of the wrong shape.
    }
    return { data: this.empty, fault: "damaged", raw };
  }

  read() {
    const { data, fault } = this.load();
    this.trouble ??= fault;
    return this.unsaved.reduce((value, change) => change(value), data);
  }

  /** `change(data)` returns the new data and leaves the old untouched. */
  update(change) {
    this.unsaved.push(change);
    const { fault, raw } = this.load();
    if (fault) this.trouble = fault;
    if (!fault || fault === "damaged") this.save(raw);
    window.dispatchEvent(new CustomEvent(STORE_CHANGED, { detail: this.key }));
  }

  save(damaged) {
    try {
      if (damaged !== undefined) localStorage.setItem(`${this.key}.damaged.${Date.now()}`, damaged);
      localStorage.setItem(this.key, JSON.stringify({ format: this.format, data: this.read() }));
      this.unsaved = [];
      if (this.trouble !== "damaged") this.trouble = null;
    } catch (error) {
      this.trouble = error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /** Call `listener(data)` now, and after each change in this tab or another. */
  watch(listener, signal) {
    const tell = (key) => (key === this.key || key === null) && listener(this.read());
    window.addEventListener("storage", (event) => tell(event.key), { signal });
    window.addEventListener(STORE_CHANGED, (event) => tell(event.detail), { signal });
    tell(this.key);
  }

  /** An element that says what is wrong with this store, and is empty while nothing is. */
  notice(signal) {
    const node = h("div.notice", { role: "status" });
    this.watch(() => {
      const words = this.trouble ? TROUBLES[this.trouble](this.what) : "";
      if (node.textContent !== words) node.textContent = words;
      node.dataset.trouble = this.trouble ?? "";
    }, signal);
    return node;
  }
}

/** `{ fourColours, theme }`, which the site's theme.js reads too. */
export const settings = new Store({
  name: "settings",
  what: "your settings",
  format: 1,
  empty: {},
  valid: isRecord,
});

/** `{ [question id]: { game, rule, right } }`: the first answer to each question. */
export const progress = new Store({
  name: "progress",
  what: "your quiz progress",
  format: 1,
  empty: {},
  valid: (data) =>
    isRecord(data) &&
    Object.values(data).every(
      ({ game, rule, right }) =>
        typeof game === "string" && typeof rule === "string" && typeof right === "boolean",
    ),
});
