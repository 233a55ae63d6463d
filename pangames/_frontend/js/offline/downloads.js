// Fetching a build's list and files from the host, past every cache, and checking them.
/** @import { Build, BuildFile } from "../../frames.js" */

/** A request with this in its query is for the host, and never for the kept copy. */
export const FROM_HOST = "from-host";
const FORMAT = 1;
const STALL_MS = 30_000;

/**
 * A build as a host offers it. It is `served` if that host is `pangames serve`.
 * Its `files` and `id` are those of a copy with these `languages` beside English.
 * @typedef {Build & { served: boolean, languages?: string[] }} HostedBuild
 */

export class DownloadError extends Error {
  /**
   * @param {"unreachable" | "unlisted" | "mismatch"} kind
   * @param {string} path
   */
  constructor(kind, path) {
    super(path);
    this.kind = kind;
  }
}

/**
 * Null if the host says that it has no such file.
 * @param {string} top The address of the top of the site.
 * @param {string} path
 * @param {number} stallMs How long to wait for the next bytes.
 * @param {(bytes: number) => void} [count]
 */
async function fetchFromHost(top, path, stallMs, count) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), stallMs);
  let timer = watch();
  try {
    const address = `${top}${path}?${FROM_HOST}=${Date.now()}`;
    const response = await fetch(address, { cache: "no-store", signal: stall.signal });
    if (response.status === 404) return null;
    if (!response.ok || !response.body) throw new Error(`error ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; count?.(part.value.length)) {
      chunks.push(part.value);
      clearTimeout(timer);
      timer = watch();
    }
    return { headers: response.headers, blob: new Blob(chunks) };
  } catch {
    throw new DownloadError("unreachable", path);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} top
 * @param {string[]} wanted The codes of the translated editions that the copy is to have.
 * @returns {Promise<HostedBuild>}
 */
export async function fetchBuild(top, wanted = [], stallMs = STALL_MS) {
  const path = "edition.json";
  const found = await fetchFromHost(top, path, stallMs);
  const build = await new Response(found?.blob).json().catch(() => null);
  if (!found || build?.format !== FORMAT) throw new DownloadError("unlisted", path);
  const languages = Object.keys(build.editions ?? {}).filter((code) => wanted.includes(code));
  return {
    ...build,
    id: [build.id, ...languages].join("-"),
    files: [build, ...languages.map((code) => build.editions[code])].flatMap(({ files }) => files),
    languages,
    served: found.headers.has("pangames-server"),
  };
}

/** @param {Blob} blob */
async function sha256(blob) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} top
 * @param {BuildFile} file
 * @param {(bytes: number) => void} [count]
 */
export async function fetchFile(top, { path, digest }, count) {
  const found = await fetchFromHost(top, path, STALL_MS, count);
  if (found && (await sha256(found.blob)).startsWith(digest)) return found.blob;
  throw new DownloadError("mismatch", path);
}
