// A link that holds a deal file: `#deal=...&moves=3&v=1`. It is public: see docs/links.md.
import { tr } from "./language.js";
import { LinkError, allowOnly, damagedLink, readLink, writeLink } from "./links.js";
import { pageAddress } from "./page/edition.js";

/** The least that HTTP recommends every program to accept, in characters. */
const LONGEST_LINK = 8000;
const LARGEST_FILE = 1_000_000; // in bytes, as for any deal file

/**
 * @typedef {object} LinkedDeal
 * @property {string} file A deal file's text. A position is one without moves.
 * @property {number} [moves] How many of them have been made in the position to open at.
 */

/**
 * Promises null, and stops, once there are more than `LARGEST_FILE` bytes.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} transform
 */
async function transformed(bytes, transform) {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > LARGEST_FILE) return reader.cancel().then(() => null);
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function tooLong() {
  const message = tr("This deal is too long for a link. Download it, and send the file instead.");
  return new LinkError("link-too-long", message);
}

/** @param {string} file */
async function pack(file) {
  const bytes = new TextEncoder().encode(file);
  const packed =
    bytes.length <= LARGEST_FILE && (await transformed(bytes, new CompressionStream("deflate")));
  if (!packed) throw tooLong();
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const zipped = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    const bytes = await transformed(zipped, new DecompressionStream("deflate"));
    if (bytes) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw damagedLink(tr("a part of its deal is missing or has been changed"));
  }
  throw new LinkError(
    "link-too-large",
    tr("This link holds more than a deal file may: over 1 MB."),
  );
}

/**
 * An address for this browser to go to, however long.
 * @param {LinkedDeal} deal
 * @param {string} [page] From this page, which is the default.
 */
export async function dealAddress({ file, moves }, page) {
  return writeLink({ deal: await pack(file), ...(moves !== undefined && { moves }) }, page);
}

/**
 * A link for other people. It throws a `LinkError` if the deal is too long for one.
 * @param {LinkedDeal} deal
 * @param {string} [page]
 */
export async function writeDealLink(deal, page) {
  const link = await dealAddress(deal, page);
  if (link.length > LONGEST_LINK) throw tooLong();
  return link;
}

/**
 * The deal in the page's address, or null if it is an ordinary one. It throws a `LinkError`.
 * Only Python can tell whether the file is a deal, and has so many moves.
 * @returns {Promise<LinkedDeal | null>}
 */
export async function readDealLink() {
  const pairs = readLink();
  if (!pairs) return null;
  allowOnly(pairs, ["deal", "moves"]);
  const [packed, moves] = [pairs.get("deal"), pairs.get("moves")];
  if (!packed) throw damagedLink(tr("it holds no deal"));
  if (moves === undefined) return { file: await unpack(packed) };
  if (!/^\d{1,5}$/.test(moves)) throw damagedLink(tr("its number of moves has been changed"));
  return { file: await unpack(packed), moves: Number(moves) };
}

/**
 * The address of a game's board, open at a position.
 * @param {string} root The top of the edition.
 * @param {string} game Its id.
 * @param {LinkedDeal} deal
 */
export function boardAddress(root, game, deal) {
  return dealAddress(deal, pageAddress(root, `${game}/analyse.html`));
}
