// The page's end of worker.js.
import { LANGUAGE } from "../language.js";
import { AskError } from "./ask-error.js";
import { requestJson } from "./network.js";
/** @import { PyodideManifest } from "../../frames.js" */
/** @import { Ask } from "../host.js" */
/** @import { FromWorker, Progress, ToWorker, WorkerFailure } from "./worker-messages.js" */

/**
 * @typedef {object} PendingRequest
 * @property {(json: string) => void} resolve
 * @property {(error: AskError) => void} reject
 * @property {(progress: Progress) => void} [onProgress]
 */

/** Why this browser cannot run the worker, if it cannot. */
export function missingFeature() {
  if (typeof WebAssembly === "undefined") return new AskError("no-webassembly");
  // Pyodide needs WebAssembly's exceptions. Safari got the other in 16.4, the oldest that runs it.
  if (!("Tag" in WebAssembly)) return new AskError("old-browser", "WebAssembly.Tag");
  if (!("DecompressionStream" in window)) return new AskError("old-browser", "DecompressionStream");
  return null;
}

export class PythonWorker {
  /** @type {Map<number, PendingRequest>} */
  pending = new Map();
  asked = 0;
  isReady = false;
  /**
   * What ended the worker.
   * @type {AskError | null}
   */
  failure = null;
  onReady = () => {};
  /** @type {Promise<void>} */
  ready = new Promise((resolve) => (this.onReady = resolve));

  /**
   * @param {string} folder The runtime's address.
   * @param {PyodideManifest} manifest
   * @param {boolean} isRetry Then a cache may hold the error of the last try.
   */
  constructor(folder, manifest, isRetry) {
    const address = folder + manifest.worker + (isRetry ? `?at=${Date.now()}` : "");
    this.worker = new Worker(address, { type: "module" });
    this.worker.onerror = ({ message }) =>
      this.end({ kind: message ? "crash" : "download", detail: message || manifest.worker });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.post({ manifest, language: LANGUAGE.code, touchPoints: navigator.maxTouchPoints });
  }

  /** @type {Ask} */
  ask = (request, onProgress) =>
    new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const id = ++this.asked;
      this.pending.set(id, { resolve: (json) => resolve(JSON.parse(json)), reject, onProgress });
      this.post({ id, json: requestJson(request) });
    });

  /** @param {ToWorker} message */
  post(message) {
    this.worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  receive(message) {
    if ("failure" in message) {
      this.end(message.failure);
    } else if ("progress" in message) {
      for (const { onProgress } of this.pending.values()) onProgress?.(message.progress);
    } else if ("ready" in message) {
      this.isReady = true;
      this.onReady();
    } else {
      const request = this.pending.get(message.id);
      this.pending.delete(message.id);
      if ("json" in message) request?.resolve(message.json);
      else request?.reject(new AskError("data", message.lacks));
    }
  }

  /** @param {WorkerFailure} failure */
  end({ kind, detail }) {
    this.worker.terminate();
    this.failure = new AskError(kind, detail);
    for (const { reject } of this.pending.values()) reject(this.failure);
    this.pending.clear();
  }
}
