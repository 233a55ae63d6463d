// The build that each open page or worker began with, and so goes on with. A service worker is
// stopped whenever it is idle, so this is written to the kept copy.
/** @import { KeptCopy } from "./kept-copy.js" */

const KEY = "pins";
/** A page that has been left is not listed as open, yet Back can wake it for a while. */
const GRACE_MS = 60 * 60_000;

/**
 * @typedef {object} Pin
 * @property {string | null} edition The build's id, under the name that it is stored with. Null for
 *   a page that came from the host.
 * @property {number} [goneAt] When it was first missed.
 */

export class Pins {
  /** @param {Map<string, Pin>} byClient */
  constructor(byClient) {
    this.byClient = byClient;
  }

  /** @param {KeptCopy} copy */
  static async load(copy) {
    return new Pins(new Map(await copy.read(KEY)));
  }

  /** @param {KeptCopy} copy */
  async save(copy) {
    try {
      await copy.write(KEY, [...this.byClient]);
    } catch {
      // Pages must still open when storage is full.
    }
  }

  /**
   * Undefined if it has no pin. A browser that does not name a new worker has it pinned as "".
   * @param {string} client
   */
  buildOf(client) {
    return (this.byClient.get(client) ?? this.byClient.get(""))?.edition;
  }

  /**
   * @param {string} client
   * @param {string | null} build
   */
  pin(client, build) {
    this.byClient.set(client, { edition: build });
  }

  /** @param {string[]} open The clients that are open now. */
  forgetClosed(open) {
    for (const [client, pin] of this.byClient) {
      if (open.includes(client)) delete pin.goneAt;
      else if (Date.now() - (pin.goneAt ??= Date.now()) > GRACE_MS) this.byClient.delete(client);
    }
  }

  builds() {
    return [...this.byClient.values()].map(({ edition }) => edition);
  }
}
