// The two things that a page itself fetches for Python: the manifest, and the server's replies.
import { LANGUAGE } from "../language.js";
import { siteTop } from "../page/edition.js";
import { AskError } from "./ask-error.js";
/** @import { Manifest, Request } from "../../frames.js" */
/** @import { Ask } from "../host.js" */

const TIMEOUT_MS = 60_000;

/**
 * Python answers in the page's language.
 * @param {Request} request
 */
export function requestJson(request) {
  return JSON.stringify(LANGUAGE.pages ? { ...request, language: LANGUAGE.code } : request);
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @param {"download" | "server"} failure
 */
async function fetchJson(address, options, failure) {
  const timeout = new AbortController(); // Safari 15 has no AbortSignal.timeout
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(address, { ...options, signal: timeout.signal });
    return { response, body: await response.json().catch(() => null) };
  } catch (error) {
    throw new AskError(failure, error instanceof Error ? error.message : "");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} root
 * @returns {Promise<{ manifest: Manifest, hasServer: boolean }>}
 */
export async function fetchManifest(root) {
  const address = `${siteTop(root)}runtime/manifest.json`;
  const { response, body } = await fetchJson(address, { cache: "no-store" }, "download");
  if (response.ok && body)
    return { manifest: body, hasServer: response.headers.has("pangames-engine") };
  const kind = response.ok || response.status === 404 ? "missing" : "download";
  throw new AskError(kind, `manifest.json: ${response.ok ? "unreadable" : response.status}`);
}

/**
 * @param {string} root
 * @returns {Ask}
 */
export function askServer(root) {
  return async (request) => {
    const headers = { "Content-Type": "application/json", "Content-Language": LANGUAGE.code };
    const options = { method: "POST", headers, body: requestJson(request) };
    const { response, body } = await fetchJson(`${siteTop(root)}api/engine`, options, "server");
    if (response.ok && body) return body;
    if (body?.error) throw new AskError("refused", body.error);
    throw new AskError("server", `error ${response.status}`);
  };
}
