// A part of a widget that comes and goes, and whose listeners must go with it.
/** @import { Host } from "../host.js" */

export class Scope {
  /** @type {AbortController | undefined} */
  controller;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * Close the last part, and give the host for the next. Its signal aborts with `close`, or when
   * the widget's does.
   * @returns {Host}
   */
  open() {
    this.close();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.host.signal.addEventListener("abort", () => this.close(), { signal });
    return { ...this.host, signal };
  }

  close() {
    this.controller?.abort();
  }
}
