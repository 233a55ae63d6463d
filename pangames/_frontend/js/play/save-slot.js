// Where a game in progress is kept.
import { tr } from "../language.js";
import { isRecord } from "../records.js";
import { Store } from "../storage.js";
/** @import { Save } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * @typedef {object} SaveSlot
 * @property {() => Save | null} read
 * @property {(save: Save | null) => void} write
 * @property {() => boolean} isStale Whether it has changed since it was last read or written.
 * @property {(listener: () => void, signal: AbortSignal) => void} watch Hears of it going stale.
 * @property {() => boolean} keepCopy For a save that cannot be read. Returns false if that failed.
 * @property {boolean} sharedByTabs
 * @property {HTMLElement} [warning] Says when it cannot be kept.
 */

/**
 * @param {object} place
 * @param {() => Save | null} place.get
 * @param {(save: Save | null) => void} place.set
 * @param {SaveSlot["watch"]} place.subscribe Hears of every change.
 * @returns {SaveSlot}
 */
function saveSlot({ get, set, subscribe }) {
  /** @type {string | undefined} */
  let known;
  const isStale = () => known !== undefined && JSON.stringify(get()) !== known;
  return {
    read() {
      known = JSON.stringify(get());
      return get();
    },
    write(save) {
      known = JSON.stringify(save);
      set(save);
    },
    isStale,
    watch: (listener, signal) => subscribe(() => isStale() && listener(), signal),
    keepCopy: () => true,
    sharedByTabs: false,
  };
}

/** @param {string} name */
export function saveStore(name) {
  return new Store({
    name,
    what: tr("your game"),
    format: 1,
    empty: /** @type {Save | null} */ (null),
    valid: (data) => data === null || isRecord(data),
  });
}

/**
 * In the browser's storage, where another tab may change it.
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {SaveSlot}
 */
export function storageSlot(name, signal) {
  const store = saveStore(name);
  const slot = saveSlot({
    get: () => store.read(),
    set: (save) => store.update(() => save),
    subscribe: (listener, until) => store.watch(listener, until),
  });
  const warning = store.warning(signal);
  return { ...slot, keepCopy: () => store.keepCopy(), sharedByTabs: true, warning };
}

/**
 * In a notebook widget's state, as `{ save }`, where Python may change it.
 * @param {Host} host
 */
export function widgetStateSlot(host) {
  return saveSlot({
    get: () => {
      const save = host.getState()?.save;
      return isRecord(save) ? save : null;
    },
    set: (save) => host.setState({ ...host.getState(), save }),
    subscribe: host.watchState,
  });
}

function memorySlot() {
  /** @type {Save | null} */
  let kept = null;
  return saveSlot({ get: () => kept, set: (save) => (kept = save), subscribe: () => {} });
}

/**
 * In the site it is stored, and in a notebook it lasts as long as the widget is shown.
 * @param {string} name
 * @param {Host} host
 */
export function slotFor(name, { root, signal }) {
  return root === null ? memorySlot() : storageSlot(name, signal);
}

/**
 * A view of `slot` that is empty unless its game was played on from this deal file.
 * @param {SaveSlot} slot
 * @param {string} file
 * @returns {SaveSlot}
 */
export function onlyForFile(slot, file) {
  return {
    ...slot,
    read() {
      const kept = slot.read();
      return kept?.file === file && isRecord(kept.save) ? kept.save : null;
    },
    write: (save) => slot.write(save && { file, save }),
  };
}
