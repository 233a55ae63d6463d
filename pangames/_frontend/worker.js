// Pyodide in a Web Worker, running the same Python as everywhere else. js/python/ask.js starts it.
/** @import { DataFile, PyodideManifest } from "./frames.js" */
/** @import { FromWorker, Progress, ToWorker } from "./js/python/worker-messages.js" */

/**
 * The part of Pyodide that is used here.
 * @typedef {object} Pyodide
 * @property {(archive: ArrayBuffer, format: "zip") => void} unpackArchive
 * @property {(code: string) => (json: string) => string} runPython
 * @property {{ writeFile(path: string, bytes: Uint8Array): void }} FS
 */

/** @typedef {Pick<DataFile, "file" | "size">} Download */

const STALL_MS = 30_000;
const ENGINE = "engine.zip";
const RUNTIME = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
const BRIDGE = `
from pangames._live import answer_json

def bridge(message):
    try:
        return answer_json(message)
    except FileNotFoundError as missing:
        return str(missing.filename)

bridge
`;

const overNetwork = self.fetch.bind(self);
/** @type {PyodideManifest} */
let manifest;
/** @type {Pyodide} */
let python;
/** @type {(json: string) => string} */
let bridge;

class DownloadError extends Error {}

/** @param {string} name */
function addressOf(name) {
  return new URL(name, self.location.href).href;
}

/** @param {FromWorker} message */
function post(message) {
  self.postMessage(message);
}

/** @param {unknown} error */
function messageOf(error) {
  return String(error instanceof Object && "message" in error ? error.message : error);
}

/** @param {unknown} error */
function fail(error) {
  const kind = error instanceof DownloadError ? "download" : "crash";
  post({ failure: { kind, detail: messageOf(error).trim().split("\n").pop() ?? "" } });
}

/**
 * Nothing is stale: our files have the build's version in their address, and all are checked.
 * @param {Download} download
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function downloadOne({ file, size }, count, signal) {
  const address = addressOf(RUNTIME.includes(file) ? file : `${file}?v=${manifest.version}`);
  const chunks = [];
  try {
    const response = await overNetwork(address, { cache: "no-cache", signal });
    if (!response.ok || !response.body) throw new Error(`error ${response.status}`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; count(part.value.length))
      chunks.push(part.value);
  } catch (error) {
    throw new DownloadError(`${file}: ${messageOf(error)}`);
  }
  const blob = new Blob(chunks);
  if (blob.size !== size) throw new DownloadError(`${file}: not the right size`);
  return blob;
}

/**
 * @param {Download[]} files
 * @param {Progress["stage"]} stage
 */
async function download(files, stage) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const stall = new AbortController();
  let loaded = 0;
  let timer = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error("the connection stalled")), STALL_MS);
    post({ progress: { stage, done: (loaded += bytes) / total } });
  };
  count(0);
  const blobs = await Promise.all(files.map((file) => downloadOne(file, count, stall.signal)));
  clearTimeout(timer);
  post({ progress: { stage: "start" } });
  return blobs;
}

async function start() {
  const files = [ENGINE, ...RUNTIME].map((file) => ({ file, size: manifest.sizes[file] }));
  const [engine, ...blobs] = await download(files, "runtime");
  // Pyodide fetches its own files, so it is handed those just downloaded. If its WebAssembly
  // will not run it only logs a warning, and waits for ever.
  const held = new Map(RUNTIME.map((name, i) => [addressOf(name), blobs[i]]));
  self.fetch = async (address) => new Response(held.get(String(address)));
  WebAssembly.instantiateStreaming = async (response, imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports).catch((error) => {
      fail(error);
      throw error;
    });
  const { loadPyodide } = await import(addressOf("pyodide.mjs"));
  python = await loadPyodide({ indexURL: addressOf(".") });
  held.clear();
  python.unpackArchive(await engine.arrayBuffer(), "zip");
  bridge = python.runPython(BRIDGE);
}

/**
 * A reply is a JSON object. Anything else is the path of a data file that Python missed.
 * @param {string} json
 * @returns {Promise<string>}
 */
async function answer(json) {
  const reply = bridge(json);
  if (reply.startsWith("{")) return reply;
  const wanted = manifest.data.find(({ path }) => reply.endsWith(path));
  if (!wanted) throw new Error(`${reply} is not part of this book`);
  const [blob] = await download([wanted], "data");
  python.FS.writeFile(reply, new Uint8Array(await blob.arrayBuffer()));
  return answer(json);
}

/** @param {ToWorker} message */
async function receive(message) {
  if ("manifest" in message) {
    manifest = message.manifest;
    await start();
  } else {
    post({ id: message.id, json: await answer(message.json) });
  }
}

let queue = Promise.resolve();
self.onmessage = ({ data }) => {
  queue = queue.then(() => receive(data));
  queue.catch(fail);
};
