// How the built site asks Python: Pyodide in a worker, or the server, as the manifest says.
// Nothing is fetched before the first question, and after a failure the next one starts afresh.

const PATIENCE_MS = 60_000;
const WHY = {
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
export class EngineError extends Error {
  constructor(kind, detail = "") {
    super(WHY[kind === "download" && !navigator.onLine ? "offline" : kind]);
    this.detail = detail;
  }
}

async function request(address, options, kind) {
  try {
    return await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    throw new EngineError(kind, error.message);
  }
}

async function fetchManifest(root) {
  const response = await request(`${root}runtime/manifest.json`, { cache: "no-store" }, "download");
  const manifest = response.ok && (await response.json().catch(() => null));
  if (manifest) return manifest;
  const kind = response.ok || response.status === 404 ? "missing" : "download";
  throw new EngineError(kind, `manifest.json: ${response.ok ? "unreadable" : response.status}`);
}

export function overHttp(root) {
  return async (message) => {
    const headers = { "Content-Type": "application/json" };
    const options = { method: "POST", headers, body: JSON.stringify(message) };
    const response = await request(`${root}api/engine`, options, "server");
    const reply = await response.json().catch(() => null);
    if (response.ok && reply) return reply;
    if (reply?.error) throw new EngineError("refused", reply.error);
    throw new EngineError("server", `error ${response.status}`);
  };
}

function inWorker(root, manifest, onFailure) {
  // A new address each time: a cache may hold an older worker, or the error of the last try.
  const worker = new Worker(`${root}runtime/worker.js?at=${Date.now()}`, { type: "module" });
  const waiting = new Map();
  let asked = 0;
  const fail = ({ kind, detail }) => {
    worker.terminate();
    onFailure();
    for (const { reject } of waiting.values()) reject(new EngineError(kind, detail));
    waiting.clear();
  };
  worker.onerror = ({ message }) =>
    fail(message ? { kind: "crash", detail: message } : { kind: "download", detail: "worker.js" });
  worker.onmessage = ({ data: { id, json, progress, failure } }) => {
    if (failure) return fail(failure);
    if (progress) return waiting.forEach(({ onProgress }) => onProgress(progress));
    waiting.get(id).resolve(JSON.parse(json));
    waiting.delete(id);
  };
  worker.postMessage({ manifest });
  return (message, onProgress) =>
    new Promise((resolve, reject) => {
      waiting.set(++asked, { resolve, reject, onProgress });
      worker.postMessage({ id: asked, json: JSON.stringify(message) });
    });
}

async function connect(root, onFailure) {
  if (location.protocol === "file:") throw new EngineError("file");
  const manifest = await fetchManifest(root);
  return manifest.engine === "server" ? overHttp(root) : inWorker(root, manifest, onFailure);
}

/**
 * `ask(message, onProgress)` for the site whose top is `root`. It promises Python's reply, or
 * fails with an `EngineError`. `onProgress({ stage, done })` hears of any loading on the way.
 */
export function siteEngine(root) {
  let connection = null;
  const forget = () => (connection = null);
  return async (message, onProgress = () => {}) => {
    if (!connection) {
      onProgress({ stage: "runtime", done: 0 });
      connection = connect(root, forget);
      connection.catch(forget);
    }
    return (await connection)(message, onProgress);
  };
}
