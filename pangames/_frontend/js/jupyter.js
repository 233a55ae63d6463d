// Jupyter: the same widgets, as an anywidget module.
import { mount } from "./mount.js";

function listen(model, name, listener, signal) {
  model.on(name, listener);
  signal.addEventListener("abort", () => model.off(name, listener));
}

function kernelHost(model, signal) {
  const waiting = new Map();
  // Every view of a model hears every reply, so each view's ids are its own.
  const view = Math.random().toString(36).slice(2);
  let asked = 0;
  const hear = ({ id, reply }) => {
    waiting.get(id)?.(reply);
    waiting.delete(id);
  };
  listen(model, "msg:custom", hear, signal);
  return {
    root: null,
    getState: () => model.get("state"),
    setState(state) {
      model.set("state", state);
      model.save_changes();
    },
    watchState: (listener, until) =>
      listen(model, "change:state", () => listener(model.get("state")), until),
    ask: (message) =>
      new Promise((resolve) => {
        const id = `${view}-${++asked}`;
        waiting.set(id, resolve);
        model.send({ id, message });
      }),
  };
}

export function render({ model, el }) {
  const life = new AbortController();
  const host = kernelHost(model, life.signal);
  let unmount;
  const draw = () => {
    unmount?.();
    unmount = mount(el, model.get("kind"), model.get("data"), host);
  };
  // Keys typed here are the widget's: JupyterLab reads the attribute, other notebooks the event.
  el.dataset.lmSuppressShortcuts = "true";
  el.addEventListener("keydown", (event) => event.stopPropagation(), { signal: life.signal });
  listen(model, "change:data", draw, life.signal);
  draw();
  return () => {
    life.abort();
    unmount();
  };
}
