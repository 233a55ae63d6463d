// Jupyter: the same widgets, as an anywidget module.
import { mount } from "./mount.js";
import { uniqueId } from "./ui/dom.js";
/** @import { Request, WidgetData } from "../frames.js" */
/** @import { Host, WidgetState } from "./host.js" */

/**
 * @typedef {object} Traits
 * @property {keyof WidgetData} kind
 * @property {WidgetData[keyof WidgetData]} data
 * @property {WidgetState | null} state
 */

/**
 * Hears a change of a trait, or the JSON that the kernel sent.
 * @typedef {(content: any) => void} ModelListener
 */

/**
 * The part of anywidget's model that is used here.
 * @typedef {object} Model
 * @property {<Name extends keyof Traits>(name: Name) => Traits[Name]} get
 * @property {<Name extends keyof Traits>(name: Name, value: Traits[Name]) => void} set
 * @property {() => void} save_changes
 * @property {(content: { id: string, message: Request }) => void} send
 * @property {(event: string, listener: ModelListener) => void} on
 * @property {(event: string, listener: ModelListener) => void} off
 */

/**
 * @param {Model} model
 * @param {string} event
 * @param {ModelListener} listener
 * @param {AbortSignal} signal
 */
function listen(model, event, listener, signal) {
  model.on(event, listener);
  signal.addEventListener("abort", () => model.off(event, listener));
}

/**
 * @param {Model} model
 * @param {AbortSignal} signal
 * @returns {Omit<Host, "signal">}
 */
function kernelHost(model, signal) {
  /** @type {Map<string, ModelListener>} */
  const waiting = new Map();
  // Every view of a model hears every reply, so each view's ids are its own.
  const view = uniqueId();
  let asked = 0;
  /** @type {ModelListener} */
  const onReply = ({ id, reply }) => {
    waiting.get(id)?.(reply);
    waiting.delete(id);
  };
  listen(model, "msg:custom", onReply, signal);
  return {
    root: null,
    ask: (message) =>
      new Promise((resolve) => {
        const id = `${view}-${++asked}`;
        waiting.set(id, resolve);
        model.send({ id, message });
      }),
    getState: () => model.get("state"),
    setState(state) {
      model.set("state", state);
      model.save_changes();
    },
    watchState: (listener, until) => listen(model, "change:state", () => listener(), until),
  };
}

/** @param {{ model: Model, el: HTMLElement }} view */
export function render({ model, el }) {
  const controller = new AbortController();
  const { signal } = controller;
  const host = kernelHost(model, signal);
  let unmount = () => {};
  const draw = () => {
    unmount();
    unmount = mount(el, model.get("kind"), model.get("data"), host);
  };
  // Keys typed here are the widget's: JupyterLab reads the attribute, other notebooks the event.
  el.dataset.lmSuppressShortcuts = "true";
  el.addEventListener("keydown", (event) => event.stopPropagation(), { signal });
  listen(model, "change:data", draw, signal);
  draw();
  return () => {
    controller.abort();
    unmount();
  };
}
