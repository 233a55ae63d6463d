// Where a game in progress is kept. A keeper has `read()`, `write(save)`, `watch(listener)` for
// changes made elsewhere, `stale()`, `setAside()` for a save that cannot be read, and `notice`.
import { Store, isRecord } from "../storage.js";

function keeper({ get, set, subscribe, ...rest }) {
  let known;
  const stale = () => known !== undefined && JSON.stringify(get()) !== known;
  return {
    ...rest,
    stale,
    read() {
      known = JSON.stringify(get());
      return get();
    },
    write(save) {
      known = JSON.stringify(save);
      set(save);
    },
    watch: (listener, signal) => subscribe(() => stale() && listener(), signal),
  };
}

function saveStore(name) {
  const valid = (data) => data === null || isRecord(data);
  return new Store({ name, what: "your game", format: 1, empty: null, valid });
}

/** In the browser's storage, where another tab may change it. */
export function storedKeeper(name, signal) {
  const store = saveStore(name);
  return keeper({
    get: () => store.read(),
    set: (save) => store.update(() => save),
    subscribe: (listener, until) => store.watch(listener, until),
    /** Returns whether a copy was made. */
    setAside() {
      const copy = saveStore(`${name}.damaged.${Date.now()}`);
      copy.update(() => store.read());
      return !copy.trouble;
    },
    notice: store.notice(signal),
    shared: true,
  });
}

/** In a notebook widget's state, as `{ save }`, where Python may change it. */
export function stateKeeper(host) {
  return keeper({
    get: () => host.getState()?.save ?? null,
    set: (save) => host.setState({ ...host.getState(), save }),
    subscribe: (listener, until) => host.watchState(listener, until),
    setAside: () => true,
  });
}

/** For as long as the widget is shown. */
export function passingKeeper() {
  let kept = null;
  return keeper({
    get: () => kept,
    set: (save) => (kept = save),
    subscribe: () => {},
    setAside: () => true,
  });
}

export function keeperFor(name, host) {
  return host.root === null ? passingKeeper() : storedKeeper(name, host.signal);
}
