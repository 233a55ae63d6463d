// Jupyter: the same widgets, as an anywidget module.
import { mount } from "./mount.js";
import { KernelRequests } from "./python/kernel.js";
import { Scope } from "./ui/scope.js";
/** @import { WidgetData } from "../frames.js" */
/** @import { Ask, Host, WidgetState } from "./host.js" */
/** @import { Send } from "./python/kernel.js" */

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
 * @property {Send} send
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
 * @param {Ask} ask
 * @param {AbortSignal} signal
 * @returns {Host}
 */
function kernelHost(model, ask, signal) {
  return {
    root: null,
    signal,
    ask,
    getState: () => model.get("state"),
    setState(state) {
      model.set("state", state);
      model.save_changes();
    },
    watchState: (listener, until) => listen(model, "change:state", () => listener(), until),
  };
}

/** @param {{ model: Model, el: HTMLElement }} view */
export async function render({ model, el }) {
  const controller = new AbortController();
  const { signal } = controller;
  const kernel = new KernelRequests(model, signal);
  listen(model, "msg:custom", (content) => kernel.hear(content), signal);
  const scope = new Scope(kernelHost(model, kernel.ask, signal));
  const draw = () => mount(el, model.get("kind"), model.get("data"), scope.open());
  el.append(kernel.el);
  // Keys typed here are the widget's: JupyterLab reads the attribute, other notebooks the event.
  el.dataset.lmSuppressShortcuts = "true";
  el.addEventListener("keydown", (event) => event.stopPropagation(), { signal });
  listen(model, "change:data", draw, signal);
  await draw();
  return () => controller.abort();
}
