// Pyodide in a Web Worker, running the same Python as everywhere else. The page's end of it is
// js/python/python-worker.js. Every file is read as bytes, so the host's MIME types do not matter.
/** @import { Download, PyodideManifest } from "./frames.js" */
/** @import { Envelope, FromWorker, Progress, Start } from "./js/python/worker-messages.js" */

/**
 * The part of Pyodide that is used here.
 * @typedef {object} Pyodide
 * @property {(code: string) => (json: string) => string} runPython
 * @property {{ writeFile(path: string, bytes: Uint8Array): void, mkdirTree(path: string): void }} FS
 */

const STALL_MS = 30_000;
const STORE = `pangames-runtime ${addressOf(".")}`;
const ENGINE = "/engine";
const BRIDGE = `
import gc, os, sys

sys.path.insert(0, "${ENGINE}")
gc.disable()  # importing makes many objects and little garbage
from pangames._live import answer_json
gc.freeze()
gc.enable()

# All of the archive is now imported. Data files are looked for in a folder of the same name.
os.remove("${ENGINE}")

def bridge(message):
    try:
        return answer_json(message)
    except FileNotFoundError as missing:
        return str(missing.filename)

bridge
`;

const overNetwork = self.fetch.bind(self);
/** Unlike the HTTP cache, it works whatever a host's headers say. Plain HTTP has none. */
const store = self.caches?.open(STORE).catch(() => undefined);
/** @type {Map<string, Promise<void>>} */
const dataOnItsWay = new Map();
/** @type {PyodideManifest} */
let manifest;
/** @type {Pyodide} */
let python;
/** @type {(json: string) => string} */
let bridge;

class DownloadError extends Error {}
/** The host has a newer build, so only a new worker can go on. */
class GoneError extends DownloadError {}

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
 * @param {Response | undefined} response
 * @param {Download} download
 * @param {(bytes: number) => void} count Told how many have come so far.
 */
async function read(response, { file, size }, count) {
  if (response?.status === 404) throw new GoneError(`${file}: error 404`);
  if (!response?.ok || !response.body) throw new Error(`error ${response?.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let part, bytes = 0; !(part = await reader.read()).done; count((bytes += part.value.length)))
    chunks.push(part.value);
  const blob = new Blob(chunks);
  if (blob.size !== size) throw new Error("not the right size");
  const gzipped = file.endsWith(".bin");
  const content = gzipped ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  const bytes = await new Response(content).arrayBuffer().catch(() => {
    throw new Error("damaged");
  });
  return { blob, bytes };
}

/**
 * A file is named after its content, so any whole copy will do, however old.
 * @param {Download} download
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function downloadOne(download, count, signal) {
  const address = addressOf(download.file);
  const kept = await store;
  /** @param {RequestCache} cache */
  const fromHost = async (cache) => {
    const response = await overNetwork(address, { cache, signal });
    const { blob, bytes } = await read(response, download, count);
    kept?.put(address, new Response(blob)).catch(() => {}); // it may be full
    return bytes;
  };
  const fromStore = async () => (await read(await kept?.match(address), download, count)).bytes;
  return fromStore()
    .catch(() => fromHost("force-cache"))
    .catch(() => fromHost("reload"))
    .catch((error) => {
      if (error instanceof GoneError) throw error;
      throw new DownloadError(`${download.file}: ${messageOf(error)}`);
    });
}

/**
 * @param {Download[]} files
 * @param {Progress["stage"]} stage
 */
async function download(files, stage) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const loaded = files.map(() => 0);
  const stall = new AbortController();
  let timer = 0;
  const report = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error("the connection stalled")), STALL_MS);
    post({ progress: { stage, done: loaded.reduce((sum, bytes) => sum + bytes) / total } });
  };
  /** @param {number} index */
  const counter = (index) => (/** @type {number} */ bytes) => {
    loaded[index] = bytes;
    report();
  };
  report();
  const all = files.map((file, index) => downloadOne(file, counter(index), stall.signal));
  const contents = await Promise.all(all).finally(() => clearTimeout(timer));
  post({ progress: { stage: "start" } });
  return contents;
}

async function forgetOtherBuilds() {
  const downloads = [manifest.start, manifest.data, ...Object.values(manifest.languages)].flatMap(
    Object.values,
  );
  const addresses = downloads.map(({ file }) => addressOf(file));
  const kept = await store;
  for (const { url } of (await kept?.keys()) ?? [])
    if (!addresses.includes(url)) await kept?.delete(url);
}

/** @param {ArrayBuffer} source */
async function importBytes(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

/** @param {Start} message */
async function start(message) {
  manifest = message.manifest;
  // Pyodide avoids a crash in iOS 18. It tells an iPad from a Mac by this, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: message.touchPoints });
  forgetOtherBuilds().catch(() => {}); // they only take up room
  const files = manifest.start;
  const words = manifest.languages[message.language] ?? {};
  const [wasm, glue, loader, lock, stdlib, engine, ...data] = await download(
    [
      files.wasm,
      files.glue,
      files.loader,
      files.lock,
      files.stdlib,
      files.engine,
      ...Object.values(words),
    ],
    "runtime",
  );
  // Pyodide fetches two files itself, so it is handed them.
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? stdlib : null);
  const compiling = WebAssembly.compile(wasm); // while its scripts are being read
  compiling.catch(fail);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  // If its WebAssembly will not run it only logs the error, and waits for ever.
  const { warn } = console;
  console.warn = (said) => (said instanceof Error ? fail(said) : warn(said));
  const [{ loadPyodide }, emscripten] = await Promise.all([loader, glue].map(importBytes));
  python = await loadPyodide({
    indexURL: addressOf("."),
    createPyodideModule: emscripten.default,
    lockFileContents: new TextDecoder().decode(lock),
  });
  console.warn = warn;
  self.fetch = overNetwork;
  Reflect.deleteProperty(WebAssembly, "instantiateStreaming"); // which holds on to the bytes
  python.FS.writeFile(ENGINE, new Uint8Array(engine));
  bridge = python.runPython(BRIDGE);
  Object.keys(words).forEach((path, index) => writeData(`${ENGINE}/${path}`, data[index]));
  post({ ready: true });
}

/**
 * @param {string} path
 * @param {ArrayBuffer} bytes
 */
function writeData(path, bytes) {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, new Uint8Array(bytes));
}

/** @param {string} path */
async function installData(path) {
  const wanted = manifest.data[path.slice(`${ENGINE}/`.length)];
  if (!wanted) throw new Error(`${path} is not part of this book`);
  const [bytes] = await download([wanted], "data");
  writeData(path, bytes);
}

/**
 * A request that waits for a data file holds up no other, and fails alone.
 * @param {Envelope} request
 * @returns {Promise<FromWorker>}
 */
async function answer({ id, json }) {
  const reply = bridge(json);
  // A reply is a JSON object. Anything else is the path of a data file that Python missed.
  if (reply.startsWith("{")) return { id, json: reply };
  try {
    if (!dataOnItsWay.has(reply)) dataOnItsWay.set(reply, installData(reply));
    await dataOnItsWay.get(reply);
  } catch (error) {
    if (error instanceof GoneError || !(error instanceof DownloadError)) throw error;
    return { id, lacks: error.message };
  } finally {
    dataOnItsWay.delete(reply);
  }
  return answer({ id, json });
}

let started = Promise.resolve();
self.onmessage = ({ data }) => {
  if ("manifest" in data) (started = start(data)).catch(fail);
  else started.then(() => answer(data).then(post)).catch(fail);
};
