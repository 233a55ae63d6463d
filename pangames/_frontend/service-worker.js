// Answers the site's requests from the kept copy. Only js/offline/page.js registers it.
//
// A page is pinned to one build when it opens, and all that it asks for comes from that one. So
// a new build can come at any time, and is seen by the next page to open.
import { FROM_HOST, fetchBuild } from "./js/offline/downloads.js";
import { KeptCopy } from "./js/offline/kept-copy.js";
import { Pins } from "./js/offline/pins.js";
/** @import { Build } from "./frames.js" */
/** @import { HostedBuild } from "./js/offline/downloads.js" */

const SERVER_WAIT_MS = 5000;
const OFFLINE_PAGE = "offline.html";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const top = worker.registration.scope;
/** @type {Promise<Pins> | undefined} */
let loadedPins;
/** @type {Promise<void> | undefined} */
let upkeep;

/**
 * From the top of the site.
 * @param {Request} request
 */
function pathOf(request) {
  return new URL(request.url).pathname.slice(new URL(top).pathname.length);
}

/**
 * Some hosts take "index.html" or ".html" off an address, and so it is in the reader's bookmarks.
 * @param {Build | undefined} build
 * @param {string} wanted
 */
function fileFor(build, wanted) {
  const paths = [wanted, `${wanted}.html`, `${wanted}index.html`];
  return build?.files.find(({ path }) => paths.includes(encodeURI(path)));
}

/**
 * For a page that cannot be fetched, in a language that the copy does not have.
 * @param {HostedBuild | undefined} build
 * @param {Request} request
 */
function fallbackPage(build, request) {
  const [code, ...rest] = pathOf(request).split("/");
  const page = build?.editions?.[code]?.fallback;
  if (!page || build.languages?.includes(code)) return Response.error();
  const english = top + encodeURI(fileFor(build, rest.join("/"))?.path ?? "");
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(
    page.replace("{english}", () => english),
    { headers },
  );
}

/**
 * The build for a page that opens now. `pangames serve` is asked first, so it is never stale.
 * @param {KeptCopy} copy
 */
async function buildToOpen(copy) {
  const kept = await copy.current();
  if (!kept?.served) return kept;
  const hosted = await fetchBuild(top, kept.languages, SERVER_WAIT_MS).catch(() => kept);
  return hosted.id === kept.id ? kept : undefined;
}

/**
 * Fetch a new build, and delete old ones. What fails is tried again when the next page opens.
 * @param {KeptCopy} copy
 * @param {Pins} pins
 */
async function keepUp(copy, pins) {
  pins.forgetClosed((await worker.clients.matchAll({ type: "all" })).map(({ id }) => id));
  await pins.save(copy);
  await copy.sweep(() => pins.builds());
  if (await copy.current()) await copy.update();
}

/**
 * @param {FetchEvent} event
 * @param {KeptCopy} copy
 * @param {Pins} pins
 */
async function openPage(event, copy, pins) {
  const build = await buildToOpen(copy);
  const file = fileFor(build, pathOf(event.request));
  const kept = file && (await copy.respond(file).catch(() => null));
  pins.pin(event.resultingClientId, kept && build ? build.id : null);
  await pins.save(copy);
  // The offline page does its own updating, where the reader can watch.
  if (file?.path.split("/").pop() !== OFFLINE_PAGE) {
    upkeep ??= keepUp(copy, pins).finally(() => (upkeep = undefined));
    event.waitUntil(upkeep.catch(() => {}));
  }
  return kept ?? fetch(event.request).catch(() => fallbackPage(build, event.request));
}

/**
 * @param {FetchEvent} event
 * @param {KeptCopy} copy
 * @param {Pins} pins
 */
async function answerPage({ request, clientId, resultingClientId }, copy, pins) {
  const pinned = pins.buildOf(clientId);
  const build = await (pinned === undefined ? copy.current() : copy.build(pinned));
  if (request.destination === "worker") {
    pins.pin(resultingClientId, build?.id ?? null);
    await pins.save(copy);
  }
  const file = fileFor(build, pathOf(request));
  // The page for playing friends fetches itself, to see from a header whether the server is there.
  const seeksServer = build?.served && request.cache === "no-store" && file?.path.endsWith(".html");
  return file && !seeksServer ? copy.respond(file) : fetch(request);
}

/** @param {FetchEvent} event */
async function answer(event) {
  const copy = await KeptCopy.find(top).catch(() => null);
  if (!copy) return fetch(event.request);
  const pins = await (loadedPins ??= Pins.load(copy));
  return (event.request.mode === "navigate" ? openPage : answerPage)(event, copy, pins);
}

// It holds no build of its own, so a newer one can take over at once.
worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(top) && !new URL(url).searchParams.has(FROM_HOST))
    event.respondWith(answer(event));
});
