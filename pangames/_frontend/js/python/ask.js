// How the built site asks Python: Pyodide in a worker, or the server, as the manifest says.
// Nothing is fetched before the first request, and after a failure the next one starts afresh.
/** @import { Manifest, PyodideManifest } from "../../frames.js" */
/** @import { Ask } from "../host.js" */
/** @import { FromWorker, Progress, ToWorker, WorkerFailure } from "./worker-messages.js" */

const TIMEOUT_MS = 60_000;
const FAILURES = {
  file: "This part cannot run in a book that was opened as a file. Run “pangames serve”, or put the book on a web host.",
  offline: "You seem to be offline, and this part has to be downloaded first.",
  missing:
    "This copy of the book has no runtime folder, which its live parts need. Build it with “pangames build”, or run “pangames serve”.",
  download: "The game could not be downloaded. Check your connection.",
  server: "The book’s server did not answer. Check that it is still running.",
  refused: "The book’s server could not do that.",
  crash: "The game stopped unexpectedly. This browser may be too old, or short of memory.",
};

/** Its message is for the reader, and its `detail` for whoever they ask for help. */
export class AskError extends Error {
  /**
   * @param {keyof typeof FAILURES} kind
   * @param {string} detail
   */
  constructor(kind, detail = "") {
    const cause = kind === "download" && !navigator.onLine ? "offline" : kind;
    super(FAILURES[cause]);
    this.id = `python-${cause}`;
    this.detail = detail;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @param {"download" | "server"} failure
 */
async function fetchOrFail(address, options, failure) {
  try {
    return await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    throw new AskError(failure, error instanceof Error ? error.message : "");
  }
}

/**
 * @param {string} root
 * @returns {Promise<Manifest>}
 */
async function fetchManifest(root) {
  const address = `${root}runtime/manifest.json`;
  const response = await fetchOrFail(address, { cache: "no-store" }, "download");
  const manifest = response.ok && (await response.json().catch(() => null));
  if (manifest) return manifest;
  const kind = response.ok || response.status === 404 ? "missing" : "download";
  throw new AskError(kind, `manifest.json: ${response.ok ? "unreadable" : response.status}`);
}

/**
 * @param {string} root
 * @returns {Ask}
 */
export function askServer(root) {
  return async (request) => {
    const headers = { "Content-Type": "application/json" };
    const options = { method: "POST", headers, body: JSON.stringify(request) };
    const response = await fetchOrFail(`${root}api/engine`, options, "server");
    const reply = await response.json().catch(() => null);
    if (response.ok && reply) return reply;
    if (reply?.error) throw new AskError("refused", reply.error);
    throw new AskError("server", `error ${response.status}`);
  };
}

/**
 * @typedef {object} PendingRequest
 * @property {(json: string) => void} resolve
 * @property {(error: AskError) => void} reject
 * @property {(progress: Progress) => void} [onProgress]
 */

/**
 * @param {string} root
 * @param {PyodideManifest} manifest
 * @param {() => void} onFailure
 * @returns {Ask}
 */
function askWorker(root, manifest, onFailure) {
  // A new address each time: a cache may hold an older worker, or the error of the last try.
  const worker = new Worker(`${root}runtime/worker.js?at=${Date.now()}`, { type: "module" });
  /** @type {Map<number, PendingRequest>} */
  const pending = new Map();
  let asked = 0;
  /** @param {ToWorker} message */
  const post = (message) => worker.postMessage(message);
  /** @param {WorkerFailure} failure */
  const fail = ({ kind, detail }) => {
    worker.terminate();
    onFailure();
    for (const { reject } of pending.values()) reject(new AskError(kind, detail));
    pending.clear();
  };
  worker.onerror = ({ message }) =>
    fail(message ? { kind: "crash", detail: message } : { kind: "download", detail: "worker.js" });
  /** @param {MessageEvent<FromWorker>} event */
  worker.onmessage = ({ data }) => {
    if ("failure" in data) {
      fail(data.failure);
    } else if ("progress" in data) {
      for (const { onProgress } of pending.values()) onProgress?.(data.progress);
    } else {
      pending.get(data.id)?.resolve(data.json);
      pending.delete(data.id);
    }
  };
  post({ manifest });
  return (request, onProgress) =>
    new Promise((resolve, reject) => {
      pending.set(++asked, { resolve: (json) => resolve(JSON.parse(json)), reject, onProgress });
      post({ id: asked, json: JSON.stringify(request) });
    });
}

/**
 * @param {string} root
 * @param {() => void} onFailure
 */
async function connect(root, onFailure) {
  if (location.protocol === "file:") throw new AskError("file");
  const manifest = await fetchManifest(root);
  return manifest.engine === "server" ? askServer(root) : askWorker(root, manifest, onFailure);
}

/**
 * For the site whose top is `root`. It fails with an `AskError`.
 * @param {string} root
 * @returns {Ask}
 */
export function askFromSite(root) {
  /** @type {Promise<Ask> | null} */
  let connection = null;
  const forget = () => (connection = null);
  return async (request, onProgress) => {
    if (!connection) {
      onProgress?.({ stage: "runtime", done: 0 });
      connection = connect(root, forget);
      connection.catch(forget);
    }
    return (await connection)(request, onProgress);
  };
}
