// What passes between a page and worker.js. Types only.
/** @import { PyodideManifest } from "../../frames.js" */

/**
 * @typedef {object} Progress
 * @property {"runtime" | "start" | "data"} stage
 * @property {number} [done] From 0 to 1, where that can be known.
 */

/** @typedef {{ kind: "download" | "crash", detail: string }} WorkerFailure */

/**
 * A request or its reply, as JSON text.
 * @typedef {{ id: number, json: string }} Envelope
 */

/**
 * It comes once, first.
 * @typedef {{ manifest: PyodideManifest, language: string, touchPoints: number }} Start
 */

/** @typedef {Start | Envelope} ToWorker */

/**
 * In place of a reply: the request needs a data file that could not be downloaded.
 * @typedef {{ id: number, lacks: string }} Unanswered
 */

/**
 * After a failure the page ends the worker.
 * @typedef {{ progress: Progress } | { ready: true } | { failure: WorkerFailure } | Envelope
 *   | Unanswered} FromWorker
 */
