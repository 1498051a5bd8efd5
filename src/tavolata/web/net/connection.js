// One table's socket, kept open. A request is sent again after every reconnect until it is answered.

/** @typedef {import("../types/table.js").Notice} Notice */
/** @typedef {import("../types/table.js").Error} Refusal */

const OPEN = 1;
const STAY_AWAY = 4000;
// Together under the 10 seconds in which a cluster replaces a frozen node.
const QUIET_MS = 4000;
const PONG_MS = 4000;
const WAKE_MS = 2000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, {message: object, answer: (refusal: Refusal | null) => void}>} */
  #unanswered = new Map();
  #timer = 0;
  #failures = 0;
  #isOver = false;

  /**
   * @param {() => WebSocket} open
   * @param {string | null} token
   * @param {{heard: (notice: Notice) => void, dropped: (isForGood: boolean) => void}} listener
   */
  constructor(open, token, listener) {
    this.open = open;
    this.token = token;
    this.listener = listener;
    this.#dial();
  }

  /** Whether a request is waiting for its answer. */
  get isAsking() {
    return this.#unanswered.size > 0;
  }

  /** The phone has woken or its network has changed: finds out soon whether the socket is alive. */
  check() {
    if (this.#isOver) return;
    if (this.#socket) this.#probe(WAKE_MS);
    else this.#dial();
  }

  close() {
    this.#isOver = true;
    this.#hangUp();
  }

  /** Starts again as another device. @param {string | null} token */
  become(token) {
    this.token = token;
    this.#dial();
  }

  /** @type {(request: import("../games/contract.js").Request) => Promise<Refusal | null>} */
  ask(request) {
    const message = { ...request, id: crypto.getRandomValues(new Uint32Array(2)).join("-") };
    this.tell(message);
    return new Promise((answer) => this.#unanswered.set(message.id, { message, answer }));
  }

  /** Lost if the line is down. @param {object} message */
  tell(message) {
    if (this.#socket?.readyState === OPEN) this.#socket.send(JSON.stringify(message));
  }

  #dial() {
    this.#hangUp();
    const socket = this.open();
    this.#socket = socket;
    socket.onopen = () => {
      this.tell({ type: "hello", token: this.token });
      for (const { message } of this.#unanswered.values()) this.tell(message);
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => this.#drop(code === STAY_AWAY);
    this.#after(PONG_MS * Math.min(3, 1 + this.#failures / 4), () => this.#drop());
  }

  /** @param {Notice} notice */
  #hear(notice) {
    this.#after(QUIET_MS, () => this.#probe());
    if (notice.type === "welcome") this.token = notice.token;
    if (notice.type === "update") this.#failures = 0;
    this.listener.heard(notice);
    if (notice.type === "update") this.#answer(notice.ack, null);
    if (notice.type === "error") this.#answer(notice.id, notice);
  }

  /** @param {string | null | undefined} id @param {Refusal | null} refusal */
  #answer(id, refusal) {
    if (!id) return;
    this.#unanswered.get(id)?.answer(refusal);
    this.#unanswered.delete(id);
  }

  // A socket that died while the phone slept still looks open.
  #probe(patience = PONG_MS) {
    this.tell({ type: "ping" });
    this.#after(patience, () => this.#drop());
  }

  #drop(isForGood = false) {
    this.#hangUp();
    this.#isOver = isForGood;
    // The chance keeps a whole party from calling a restarted server at once.
    const delay = Math.min(4000, 250 * 2 ** this.#failures++) * (0.5 + Math.random());
    if (!isForGood) this.#after(delay, () => this.#dial());
    this.listener.dropped(isForGood);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
