// What a widget is given by the place that shows it: the built site, or Jupyter. Types only.
/** @import { ErrorReply, Replies, Request } from "../frames.js" */
/** @import { Progress } from "./python/worker-messages.js" */

/**
 * @template {Request["to"]} To
 * @typedef {Request & { to: To }} RequestTo
 */

/**
 * Promises Python's reply. `onProgress` hears of any loading on the way.
 * @typedef {<To extends Request["to"]>(
 *   request: RequestTo<To>,
 *   onProgress?: (progress: Progress) => void,
 * ) => Promise<Replies[To] | ErrorReply>} Ask
 */

/**
 * What a widget remembers. In Jupyter, Python may change it too.
 * @typedef {Record<string, unknown>} WidgetState
 */

/**
 * @typedef {object} Host
 * @property {string | null} root The top of the site, or null in Jupyter.
 * @property {AbortSignal} signal Aborts when the widget, or this part of it, is taken away.
 * @property {Ask} ask
 * @property {() => WidgetState | null} getState
 * @property {(state: WidgetState) => void} setState
 * @property {(listener: () => void, signal: AbortSignal) => void} watchState
 */
