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
 * The manifest comes once, first.
 * @typedef {{ manifest: PyodideManifest } | Envelope} ToWorker
 */

/**
 * After a failure the page ends the worker.
 * @typedef {{ progress: Progress } | { failure: WorkerFailure } | Envelope} FromWorker
 */
