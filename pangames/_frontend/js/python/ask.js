// How the built site asks Python: Pyodide in a worker, the server, or whichever can answer.
// Nothing is fetched before the first request, and after a failure the next one starts afresh.
import { siteTop } from "../page/edition.js";
import { AskError } from "./ask-error.js";
import { askServer, fetchManifest } from "./network.js";
import { missingFeature, PythonWorker } from "./python-worker.js";
/** @import { Ask } from "../host.js" */

/** @typedef {{ ask: Ask, worker?: PythonWorker }} Connection */

/**
 * The server answers until the worker is ready, and each stands in when the other fails.
 * A request changes nothing, so it does no harm to send it to both.
 * @param {Ask} server
 * @param {PythonWorker} worker
 * @returns {Ask}
 */
function askEither(server, worker) {
  return (request, onProgress) => {
    if (worker.failure) return server(request);
    const askWorker = () => worker.ask(request, onProgress);
    if (worker.isReady)
      return askWorker().catch((error) => server(request).catch(() => Promise.reject(error)));
    return new Promise((resolve, reject) => {
      let isWaiting = true;
      const turnToWorker = () => {
        if (isWaiting) askWorker().then(resolve, reject);
        isWaiting = false;
      };
      server(request).then((reply) => {
        if (isWaiting) resolve(reply);
        isWaiting = false;
      }, turnToWorker);
      worker.ready.then(turnToWorker); // on a weak signal the server may never answer
    });
  };
}

/**
 * @param {string} root
 * @param {boolean} isRetry
 * @returns {Promise<Connection>}
 */
async function connect(root, isRetry) {
  if (location.protocol === "file:") throw new AskError("file");
  const { manifest, hasServer } = await fetchManifest(root);
  const server = askServer(root);
  const missing = missingFeature();
  if (manifest.engine === "server" || (missing && hasServer)) return { ask: server };
  if (missing) throw missing;
  const worker = new PythonWorker(`${siteTop(root)}runtime/`, manifest, isRetry);
  return { ask: hasServer ? askEither(server, worker) : worker.ask, worker };
}

/**
 * For the edition whose top is `root`. It fails with an `AskError`.
 * @param {string} root
 * @returns {Ask}
 */
export function askFromSite(root) {
  /** @type {Promise<Connection> | null} */
  let connection = null;
  let tries = 0;
  return async (request, onProgress) => {
    if (!connection) {
      onProgress?.({ stage: "runtime", done: 0 });
      connection = connect(root, tries++ > 0);
      connection.catch(() => (connection = null));
    }
    const used = connection;
    const { ask, worker } = await used;
    try {
      return await ask(request, onProgress);
    } catch (error) {
      if (worker?.failure && connection === used) connection = null;
      throw error;
    }
  };
}
