// Keeps a socket to the server open, through lost networks, sleep and restarts.

/** The server pings every 3 seconds. */
const SILENT_MS = 8000;
const DOUBTFUL_MS = 4000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #heardAt = 0;
  #isOver = false;
  #hello;
  #listener;

  /**
   * @param {object} hello The first message of each connection.
   * @param {{receive: (message: import("./types.js").Message) => void, lost: () => void}} listener
   */
  constructor(hello, listener) {
    this.#hello = hello;
    this.#listener = listener;
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#checkSoon());
    document.addEventListener("visibilitychange", () => {
      this.send({ away: document.hidden });
      if (!document.hidden) this.#check();
    });
    this.#connect();
  }

  /** @param {object} message Dropped while there is no connection. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    const address = new URL("socket", location.href);
    this.#socket = new WebSocket(address.href.replace("http", "ws"));
    this.#socket.onopen = () => {
      this.send(this.#hello);
      if (document.hidden) this.send({ away: true });
    };
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#retry();
    this.#heard();
  }

  /** @param {import("./types.js").Message} message */
  #receive(message) {
    this.#heard();
    if (message.ping) this.send({ pong: message.ping });
    if (message.frame) this.#failures = 0;
    if (message.bye) {
      this.#isOver = true;
      this.#drop();
    }
    this.#listener.receive(message);
  }

  #heard() {
    this.#heardAt = Date.now();
    this.#later(SILENT_MS, () => this.#retry());
  }

  /** At random times, so that after a restart the pages do not all come at once. */
  #retry() {
    this.#drop();
    this.#listener.lost();
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, SLOWEST_RETRY_MS);
    this.#later(longest * (0.5 + Math.random() / 2), () => this.#connect());
  }

  /** A phone that has slept may hold a socket that is long dead. */
  #check() {
    if (this.#isOver || (this.#socket && Date.now() - this.#heardAt < DOUBTFUL_MS)) return;
    this.#failures = 0;
    this.#retry();
  }

  /** The browser's word is not proof: a server on this machine is still there. */
  #checkSoon() {
    if (this.#socket) this.#later(this.#heardAt + DOUBTFUL_MS - Date.now(), () => this.#retry());
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} delay @param {() => void} callback */
  #later(delay, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, delay);
  }
}
