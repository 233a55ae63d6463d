// The engine in a Web Worker: Pyodide, running the same Python as everywhere else.
//
// In: `{ manifest }` once, then `{ id, json }`. Out: `{ progress }`, `{ id, json }`, or
// `{ failure }`, after which the page ends this worker. See js/live/engine.js.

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
const addressOf = (name) => new URL(name, self.location).href;
let manifest, python, bridge;

class DownloadError extends Error {}

function fail(error) {
  const kind = error instanceof DownloadError ? "download" : "crash";
  postMessage({ failure: { kind, detail: `${error?.message ?? error}`.trim().split("\n").pop() } });
}

/** Nothing is stale: our files have the build's version in their address, and all are checked. */
async function downloadOne({ file, size }, count, signal) {
  const address = addressOf(RUNTIME.includes(file) ? file : `${file}?v=${manifest.version}`);
  const chunks = [];
  try {
    const response = await overNetwork(address, { cache: "no-cache", signal });
    if (!response.ok) throw new Error(`error ${response.status}`);
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; count(part.value.length))
      chunks.push(part.value);
  } catch (error) {
    throw new DownloadError(`${file}: ${error.message}`);
  }
  const blob = new Blob(chunks);
  if (blob.size !== size) throw new DownloadError(`${file}: not the right size`);
  return blob;
}

async function download(files, stage) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const stall = new AbortController();
  let loaded = 0;
  let timer;
  const count = (bytes) => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error("the connection stalled")), STALL_MS);
    postMessage({ progress: { stage, done: (loaded += bytes) / total } });
  };
  count(0);
  const blobs = await Promise.all(files.map((file) => downloadOne(file, count, stall.signal)));
  clearTimeout(timer);
  postMessage({ progress: { stage: "start" } });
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
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports).catch(fail);
  const { loadPyodide } = await import(addressOf("pyodide.mjs"));
  python = await loadPyodide({ indexURL: addressOf(".") });
  held.clear();
  python.unpackArchive(await engine.arrayBuffer(), "zip");
  bridge = python.runPython(BRIDGE);
}

/** A reply is a JSON object. Anything else is the path of a solved table that Python missed. */
async function answer(json) {
  const reply = bridge(json);
  if (reply.startsWith("{")) return reply;
  const wanted = manifest.data.find(({ path }) => reply.endsWith(path));
  if (!wanted) throw new Error(`${reply} is not part of this book`);
  const [table] = await download([wanted], "table");
  python.FS.writeFile(reply, new Uint8Array(await table.arrayBuffer()));
  return answer(json);
}

async function receive({ id, json, ...setup }) {
  if (setup.manifest) {
    manifest = setup.manifest;
    await start();
  } else {
    postMessage({ id, json: await answer(json) });
  }
}

let queue = Promise.resolve();
self.onmessage = ({ data }) => {
  queue = queue.then(() => receive(data));
  queue.catch(fail);
};
