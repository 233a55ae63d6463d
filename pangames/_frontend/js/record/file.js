// The record file: all that the browser keeps for the reader, but for the secrets of seats.
import { isRecord, isRecordOf } from "../records.js";
import { KEY_PREFIX } from "../storage.js";

const KIND = "pangames-record";
const FORMAT = 1;
export const SIZE_LIMIT = 20_000_000; // far more than a browser stores

/** @typedef {Record<string, { format: number, data: unknown }>} Stored By the store's name. */

export class RecordError extends Error {
  /** @param {"not-a-record" | "damaged" | "newer" | "full" | "blocked" | "unreadable"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}

/**
 * A damaged copy stays behind too: it may be of the seats.
 * @param {string} name
 */
function travels(name) {
  return name !== "seats" && !/\.damaged\.\d+$/.test(name);
}

/** @param {unknown} value */
function isStored(value) {
  return isRecord(value) && Number.isInteger(value.format) && "data" in value;
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** The text of a file of what this browser holds now. */
export function writeRecord() {
  const stored = Object.keys(localStorage)
    .filter((key) => key.startsWith(KEY_PREFIX))
    .sort()
    .map((key) => [key.slice(KEY_PREFIX.length), parsed(localStorage.getItem(key))])
    .filter(([name, value]) => travels(name) && isStored(value));
  return JSON.stringify({ kind: KIND, format: FORMAT, stored: Object.fromEntries(stored) });
}

/**
 * @param {string} text
 * @returns {Stored}
 */
export function readRecord(text) {
  const file = parsed(text);
  if (file?.kind !== KIND) {
    const cutShort = file === undefined && text.includes(`"${KIND}"`);
    throw new RecordError(cutShort ? "damaged" : "not-a-record");
  }
  if (Number.isInteger(file.format) && file.format > FORMAT) throw new RecordError("newer");
  if (file.format !== FORMAT || !isRecordOf(file.stored, isStored))
    throw new RecordError("damaged");
  return Object.fromEntries(Object.entries(file.stored).filter(([name]) => travels(name)));
}
