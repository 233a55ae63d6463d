// Adding a record to what the browser holds. Where the two differ, what is here stays.
import { boardStore } from "../analyse/kept-boards.js";
import { cribLineStore } from "../crib/store.js";
import { dealStore, mergeDeals, resultStore } from "../history/deals.js";
import { houseStore } from "../house/store.js";
import { saveStore } from "../play/save-slot.js";
import { freshStore, mergeFresh, solvedStore } from "../play/solved.js";
import { practiceStore } from "../practice/mastery.js";
import { answerStore } from "../quiz/answers.js";
import { isRecord } from "../records.js";
import { PAD_NAME, padStore } from "../score/store.js";
import { settingsStore } from "../settings.js";
import { KEY_PREFIX, Store, announceChange, setMakingRoom } from "../storage.js";
import { RecordError } from "./file.js";
/** @import { Stored } from "./file.js" */

/** @typedef {(here: any, theirs: any) => unknown} Merge */

const SAVE_NAME = /^(play|play-on|puzzle)\./;

/** @type {Merge} */
const addMissing = (here, theirs) => ({ ...here, ...theirs, ...here });

/** @type {Merge} */
const onlyIfEmpty = (here, theirs) => here ?? theirs;

/**
 * Answers have no dates, so a rule's are taken only if they carry on from those here.
 * @param {Record<string, boolean[]>} here
 * @param {Record<string, boolean[]>} theirs
 */
function extendAnswers(here, theirs) {
  const longer = Object.entries(theirs).filter(
    ([rule, marks]) =>
      !Object.hasOwn(here, rule) || here[rule].every((mark, i) => mark === marks[i]),
  );
  return { ...here, ...Object.fromEntries(longer) };
}

/** @type {Array<[Store<any>, Merge]>} */
const MERGED = [
  [answerStore, addMissing],
  [practiceStore, extendAnswers],
  [solvedStore, addMissing],
  [freshStore, mergeFresh],
  [resultStore, addMissing],
  [dealStore, mergeDeals],
  [boardStore, addMissing],
  [houseStore, addMissing],
  [cribLineStore, addMissing],
  [settingsStore, addMissing],
  [padStore(), onlyIfEmpty],
];

/**
 * @param {string} name
 * @param {number} format
 * @returns {[Store<any>, Merge]}
 */
function storeFor(name, format) {
  if (SAVE_NAME.test(name)) return [saveStore(name), onlyIfEmpty];
  const merged = MERGED.find(([{ key }]) => key === KEY_PREFIX + name);
  // Anything else is taken as it comes, and is checked by the page that uses it.
  const valid = name.startsWith("setup.") ? isRecord : () => true;
  return merged ?? [new Store({ name, what: name, format, empty: null, valid }), onlyIfEmpty];
}

/**
 * All of them, or none. Finished deals give way to them.
 * @param {Map<string, string>} texts By their keys.
 */
function writeAll(texts) {
  /** @type {Array<[string, string | null]>} */
  const replaced = [[dealStore.key, localStorage.getItem(dealStore.key)]];
  try {
    for (const [key, text] of texts) {
      const before = localStorage.getItem(key);
      if (!setMakingRoom(key, text)) throw new RecordError("full");
      replaced.unshift([key, before]);
    }
  } catch {
    for (const [key, before] of replaced) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    throw new RecordError("full");
  }
  for (const key of texts.keys()) announceChange(key);
}

/**
 * As many as there is room for, the newest first.
 * @param {string} text
 */
function writeDeals(text) {
  const before = localStorage.getItem(dealStore.key);
  setMakingRoom(dealStore.key, text);
  announceChange(dealStore.key);
  const after = localStorage.getItem(dealStore.key);
  return { changed: after !== before, dealsLeftOut: after !== text };
}

/**
 * It fails with a `RecordError`, and then changes nothing.
 * @param {Stored} stored
 */
export function restore(stored) {
  /** @type {Map<string, string>} */
  const texts = new Map();
  let [gameKept, unreadableKept] = [false, false];
  for (const [name, value] of Object.entries(stored)) {
    const [store, merge] = storeFor(name, value.format);
    const theirs = store.parse(JSON.stringify(value));
    if (theirs.problem) throw new RecordError(theirs.problem);
    const here = store.load();
    if (here.problem === "blocked") throw new RecordError("blocked");
    if (here.problem) {
      unreadableKept = true;
      continue;
    }
    const data = merge(here.data, theirs.data);
    const [merged, before, offered] = [data, here.data, theirs.data].map((v) => JSON.stringify(v));
    if (merged !== before) texts.set(store.key, JSON.stringify({ format: store.format, data }));
    const isGame = SAVE_NAME.test(name) || name === PAD_NAME;
    if (isGame && theirs.data && merged !== offered) gameKept = true;
  }
  const dealsText = texts.get(dealStore.key);
  texts.delete(dealStore.key);
  if (texts.size) writeAll(texts);
  const { changed = false, dealsLeftOut = false } = dealsText ? writeDeals(dealsText) : {};
  return { changed: texts.size > 0 || changed, gameKept, unreadableKept, dealsLeftOut };
}
