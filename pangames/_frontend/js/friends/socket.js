// The connection to the server (see _server/visits.py). It mends itself for as long as it is wanted.

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 4000;
const PING_MS = 20_000;
const SILENCE_MS = 10_000; // a phone that changes network never hears its old connection close

export class Line {
  /** Each new connection starts with `hello()`. `onDown(reason)` hears of each one that fails. */
  constructor({ root, signal }, { hello, onMessage, onDown }) {
    Object.assign(this, { hello, onMessage, onDown, wait: FIRST_WAIT_MS });
    this.address = new URL(`${root}api/tables`, location.href).href.replace(/^http/, "ws");
    const check = () => (this.socket ? this.send({ do: "ping" }) : this.connect());
    const pings = setInterval(check, PING_MS);
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
    window.addEventListener("online", check, { signal });
    window.addEventListener("pagehide", () => this.hangUp(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      this.hangUp();
    });
    this.connect();
  }

  connect() {
    this.hangUp();
    const socket = (this.socket = new WebSocket(this.address));
    this.expectReply();
    socket.onopen = () => this.send(this.hello());
    socket.onclose = ({ reason }) => this.lose(reason);
    socket.onmessage = ({ data }) => {
      clearTimeout(this.timer);
      this.timer = null;
      this.wait = FIRST_WAIT_MS;
      this.onMessage(JSON.parse(data));
    };
  }

  expectReply() {
    this.timer ??= setTimeout(() => this.lose(""), SILENCE_MS);
  }

  /** Returns whether it was sent. Nothing is kept to be sent later, when it might not be meant. */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    this.expectReply();
    return true;
  }

  lose(reason) {
    this.hangUp();
    this.timer = setTimeout(() => this.connect(), this.wait * (0.75 + Math.random() / 2));
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT_MS);
    this.onDown(reason);
  }

  hangUp() {
    clearTimeout(this.timer);
    if (this.socket)
      Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = this.timer = null;
  }
}
