// The connection to the server. It mends itself for as long as it is wanted.
import { LANGUAGE, tr } from "../language.js";
import { siteTop } from "../page/edition.js";
/** @import { ClientMessage, ServerMessage } from "../../frames.js" */
/** @import { Host } from "../host.js" */

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 4000;
const TRY_AGAIN_LATER = 1013; // a WebSocket's close code
const PING_MS = 20_000;
const SILENCE_MS = 10_000; // a phone that changes network never hears its old connection close

export class Socket {
  /** @type {WebSocket | null} */
  webSocket = null;
  /**
   * Until the next try, or until silence counts as a lost connection.
   * @type {number | undefined}
   */
  timer;
  retryMs = FIRST_WAIT_MS;

  /**
   * @param {Host} host
   * @param {object} options
   * @param {() => ClientMessage} options.firstMessage Starts each new connection.
   * @param {(message: ServerMessage) => void} options.onMessage
   * @param {(reason: string) => void} options.onLost
   */
  constructor({ root, signal }, { firstMessage, onMessage, onLost }) {
    this.firstMessage = firstMessage;
    this.onMessage = onMessage;
    this.onLost = onLost;
    this.address = new URL(`${siteTop(root ?? "")}api/tables`, location.href).href.replace(
      /^http/,
      "ws",
    );
    const check = () => (this.webSocket ? this.send({ do: "ping" }) : this.connect());
    const pings = setInterval(check, PING_MS);
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
    window.addEventListener("online", check, { signal });
    window.addEventListener("pagehide", () => this.disconnect(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      this.disconnect();
    });
    this.connect();
  }

  connect() {
    this.disconnect();
    this.webSocket = new WebSocket(this.address);
    this.expectReply();
    this.webSocket.onopen = () => this.send({ ...this.firstMessage(), language: LANGUAGE.code });
    let answered = false;
    this.webSocket.onclose = ({ code, reason }) => {
      // A full server closes at once, before it has been told the language.
      const full = code === TRY_AGAIN_LATER && !answered;
      this.retryLater(full ? tr("The server has too many connections.") : reason);
    };
    this.webSocket.onmessage = ({ data }) => {
      answered = true;
      this.clearTimer();
      this.retryMs = FIRST_WAIT_MS;
      this.onMessage(JSON.parse(data));
    };
  }

  expectReply() {
    this.timer ??= setTimeout(() => this.retryLater(""), SILENCE_MS);
  }

  clearTimer() {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /**
   * Returns whether it was sent. Nothing is kept to be sent later, when it might not be meant.
   * @param {ClientMessage} message
   */
  send(message) {
    if (this.webSocket?.readyState !== WebSocket.OPEN) return false;
    this.webSocket.send(JSON.stringify(message));
    this.expectReply();
    return true;
  }

  /** @param {string} reason */
  retryLater(reason) {
    this.disconnect();
    this.timer = setTimeout(() => this.connect(), this.retryMs * (0.75 + Math.random() / 2));
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_WAIT_MS);
    this.onLost(reason);
  }

  disconnect() {
    this.clearTimer();
    if (!this.webSocket) return;
    this.webSocket.onopen = this.webSocket.onclose = this.webSocket.onmessage = null;
    this.webSocket.close();
    this.webSocket = null;
  }
}
