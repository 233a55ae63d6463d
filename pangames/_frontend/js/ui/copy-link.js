// Links for other people: the address that they should have, and a button that copies one.
import { tr } from "../language.js";
import { LinkError } from "../links.js";
import { button, icon } from "./controls.js";
import { fill, h } from "./dom.js";
import { focusWithoutScroll, hasFocus } from "./focus.js";
/** @import { Child } from "./dom.js" */

const LOOPBACK = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const SERVER_WAIT_MS = 2000; // a browser lets a page copy only soon after a press

/**
 * The server marks each page with a header, which no static host does. Its value is "here", or the
 * book's address for other machines. Promises null if there is no server.
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ publicAddress?: string } | null>}
 */
export async function findServer(signal) {
  if (location.protocol === "file:") return null;
  const response = await fetch(location.pathname, { cache: "no-store", signal });
  await response.text();
  if (!response.ok) throw new Error(`error ${response.status}`);
  const header = response.headers.get("pangames-tables");
  if (!header) return null;
  return header === "here" ? {} : { publicAddress: header };
}

/**
 * @param {string} link To a page of this book.
 * @param {string} [publicAddress] The book's, for other machines, if this page's own will not do.
 */
export function sharedLink(link, publicAddress) {
  const { pathname, search, hash } = new URL(link);
  return publicAddress ? new URL(pathname + search + hash, publicAddress).href : link;
}

/**
 * It asks each time, since the server may have been restarted for the network.
 * @param {string} link
 */
export async function bestLink(link) {
  if (!LOOPBACK.test(new URL(link).hostname)) return link;
  const timeout = new AbortController(); // Safari 15 has no AbortSignal.timeout
  setTimeout(() => timeout.abort(), SERVER_WAIT_MS);
  const server = await findServer(timeout.signal).catch(() => null);
  return sharedLink(link, server?.publicAddress);
}

/**
 * Nothing, if other machines can open the link.
 * @param {string} link
 * @param {string} advice Leads up to the command that serves the book to the network.
 */
export function drawLoopbackWarning(link, advice) {
  const { protocol, hostname } = new URL(link);
  if (protocol !== "file:" && !LOOPBACK.test(hostname)) return null;
  return h(
    "p.loopback-warning",
    { role: "note" },
    h("b", {}, tr("This link works on this machine only."), " "),
    advice,
    h("code", { dir: "ltr" }, "pangames serve --host 0.0.0.0"),
  );
}

/**
 * Returns the button, `status` to place near it, and `clear` for when the link goes stale.
 * Plain HTTP has no clipboard object, so there are two fallbacks.
 * @param {string} label
 * @param {() => string | Promise<string>} link If it throws a `LinkError`, `status` says why.
 * @param {object} [options]
 * @param {boolean} [options.onShow] The link is on show beside the button, already with the shared
 *   address or its warning, and is copied as it stands.
 */
export function linkCopier(label, link, { onShow = false } = {}) {
  const status = h("div.copied", { role: "status" });
  /**
   * @param {string} value
   * @param {Child} warning
   */
  const copyByField = (value, warning) => {
    const field = h("input", {
      type: "text",
      dir: "ltr",
      readonly: true,
      value,
      "aria-label": tr("Link to copy"),
    });
    fill(status, tr("Copy this link:"), field, warning);
    focusWithoutScroll(field);
    field.select();
    return document.execCommand("copy");
  };
  /** @param {unknown} error */
  const refuse = (error) => {
    if (!(error instanceof LinkError)) throw error;
    fill(status, h("span", { "data-notice": error.id }, error.message));
  };
  const copy = async () => {
    const made = link();
    const own = typeof made === "string" ? made : await made;
    const value = onShow ? own : await bestLink(own);
    const advice = tr(
      "For others on your network, start the book as below, and copy the link again.",
    );
    const warning = !onShow && drawLoopbackWarning(value, advice);
    const written = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    if (!written && !copyByField(value, warning)) return;
    focusWithoutScroll(el);
    fill(status, h("span", {}, tr("Link copied.")), warning);
  };
  const clear = () => {
    if (hasFocus(status)) focusWithoutScroll(el);
    fill(status);
  };
  const el = button("quiet", () => copy().catch(refuse), icon("link"), label);
  return { el, status, clear };
}
