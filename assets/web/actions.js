// The player's actions that the server has not answered yet, and how the table looks with them.

import { allows } from "./frames.js";
import { randomText } from "./session.js";

/** @import { Frame, Words } from "./types.js" */

/** An older action is not sent again, since its player no longer expects it. */
const RESEND_MS = 15000;
const MOST_WAITING = 6;
/** The server queues what follows one of these, so that a move need not wait for the race. */
const CALL = /^(stop|dead-end|card )/;

/**
 * @typedef {object} Action
 * @property {string} do
 * @property {number} at
 * @property {string} [piece] The one that it moves.
 * @property {{id: string, do: string, table: string, seen: number}} [message] Once it has been sent.
 */

export class Actions {
  /** @type {Action[]} */
  #waiting = [];
  #send;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string} action @param {Frame} frame The server's. @param {Frame} shown */
  add(action, frame, shown) {
    if (this.#waiting.length >= MOST_WAITING || this.#waiting.some((each) => each.do === action)) return;
    const [verb, source = ""] = action.split(" ");
    const piece = verb === "move" ? shown.board?.[source]?.at(-1) : undefined;
    this.#waiting.push({ do: action, at: Date.now(), piece });
    this.#sendNext(frame);
  }

  /**
   * What was to follow a refused action is forgotten with it.
   * @param {string} id @param {boolean} isRefused @param {Frame} frame
   * @returns {boolean} Whether it was still awaited.
   */
  answer(id, isRefused, frame) {
    const at = this.#waiting.findIndex((each) => each.message?.id === id);
    if (at < 0) return false;
    this.#waiting.splice(at, isRefused ? Infinity : 1);
    this.#sendNext(frame);
    return true;
  }

  /** After a reconnection, with the same ids, which the server applies only once. */
  resend() {
    if (this.#waiting.some((each) => Date.now() - each.at > RESEND_MS)) this.#waiting = [];
    for (const { message } of this.#waiting) if (message) this.#send(message);
  }

  /** @param {Frame} frame @param {Words} words @returns {Frame} */
  predict(frame, words) {
    return this.#waiting.reduce((shown, action) => withAction(shown, action, words), frame);
  }

  /** Any other action changes the stamp, so the next waits for it, and is then checked again.
   * @param {Frame} frame */
  #sendNext(frame) {
    for (const [at, action] of this.#waiting.entries()) {
      if (!action.message) {
        if (at === 0 && !allows(frame, action.do)) {
          this.#waiting = [];
          return;
        }
        action.message = { id: randomText(12), do: action.do, table: frame.table, seen: frame.stamp };
        this.#send(action.message);
      }
      if (!CALL.test(action.do)) return;
    }
  }
}

/** @param {Frame} frame @param {Action} action @param {Words} words @returns {Frame} */
function withAction(frame, action, words) {
  const [verb, source = "", target = ""] = action.do.split(" ");
  if (verb === "card")
    return { ...frame, marked: Number(source), moving: true, usable: [], marks: {}, arrows: [] };
  const board = frame.board ?? {};
  // The frame may have the move already, if it has overtaken the answer.
  if (!action.piece || board[source]?.at(-1) !== action.piece) return frame;
  const moved = {
    ...board,
    [source]: board[source].slice(0, -1),
    [target]: [...(board[target] ?? []), action.piece],
  };
  return { ...frame, board: moved, moves: words.ways ?? [] };
}
