// Turns taps, drags and key presses on the board into moves.

import { canLift } from "./board.js";
import { targetsOf } from "./frames.js";

/** @import { Frame } from "./types.js" */
/** @typedef {{x: number, y: number}} Point */

const DRAG_PIXELS = 8;
/** As `buttons` and `button` number them. */
const [MAIN_BUTTON, RIGHT_BUTTON] = [1, 2];
/** A browser may follow a short drag with a click. */
const CLICK_AFTER_DRAG_MS = 100;

export class Gestures {
  /** @type {{space: string, point?: Point} | null} The piece in hand, and where it is being dragged. */
  held = null;
  /** @type {{space: string, pointer: number, start: Point} | null} */
  #press = null;
  #droppedAt = -Infinity;
  #table;

  /**
   * @param {HTMLElement} board
   * @param {object} table
   * @param {() => Frame} table.frame
   * @param {(point: Point) => string | undefined} table.spaceAt
   * @param {(action: string) => void} table.act
   * @param {() => void} table.needsCard
   * @param {() => void} table.changed
   */
  constructor(board, table) {
    this.#table = table;
    board.addEventListener("click", (event) => {
      const space = spaceOf(event);
      const isByKey = event.detail === 0;
      if (space && (isByKey || event.timeStamp - this.#droppedAt > CLICK_AFTER_DRAG_MS)) this.#tap(space);
    });
    board.addEventListener("pointerdown", (event) => {
      this.#droppedAt = -Infinity;
      const space = spaceOf(event);
      if (space && event.isPrimary && event.button === 0) {
        this.#press = { space, pointer: event.pointerId, start: { x: event.clientX, y: event.clientY } };
      }
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#drop(event));
    addEventListener("pointercancel", () => this.letGo());
    addEventListener("contextmenu", (event) => this.#cancelByMouse(event));
    addEventListener("keydown", (event) => event.key === "Escape" && this.letGo());
  }

  /** Let go of a piece that can no longer be moved. @param {Frame} frame */
  follow(frame) {
    if (this.held && !(frame.moving && canLift(frame, this.held.space))) this.held = this.#press = null;
  }

  /** @param {string} space */
  #tap(space) {
    if (this.#moveTo(space)) return;
    const frame = this.#table.frame();
    if (canLift(frame, space) && !frame.moving) this.#table.needsCard();
    this.#hold(frame.moving && canLift(frame, space) && space !== this.held?.space ? { space } : null);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.#press?.pointer !== event.pointerId) return;
    // A second button comes as a move, and so does the first one's release while that is down.
    if (event.pointerType === "mouse" && event.buttons !== MAIN_BUTTON) return this.#cancelDrag();
    const [{ space, start }, point] = [this.#press, { x: event.clientX, y: event.clientY }];
    const frame = this.#table.frame();
    const isFar = Math.hypot(point.x - start.x, point.y - start.y) > DRAG_PIXELS;
    if (!((isFar || this.held?.point) && canLift(frame, space))) return;
    // A finger that slips while it taps a target still means that target.
    if (this.#isTarget(space) && this.#table.spaceAt(point) === space) return;
    if (frame.moving) this.#hold({ space, point });
    else this.#table.needsCard();
  }

  /** @param {PointerEvent} event */
  #drop(event) {
    if (this.#press?.pointer !== event.pointerId) return;
    this.#press = null;
    if (!this.held?.point) return;
    this.#droppedAt = event.timeStamp;
    const [source, target] = [this.held.space, this.#table.spaceAt({ x: event.clientX, y: event.clientY })];
    if (!(target && this.#moveTo(target))) this.#hold(target === source ? { space: source } : null);
  }

  /** @param {string} space */
  #isTarget(space) {
    return this.held !== null && targetsOf(this.#table.frame(), this.held.space).includes(space);
  }

  /** @param {string} target */
  #moveTo(target) {
    if (!this.#isTarget(target)) return false;
    const action = `move ${this.held?.space} ${target}`;
    this.held = null;
    this.#table.act(action);
    return true;
  }

  /** A finger's long press is no right click. @param {MouseEvent} event */
  #cancelByMouse(event) {
    if (event.button !== RIGHT_BUTTON || !(this.held || this.#droppedAt === Infinity)) return;
    event.preventDefault();
    this.#cancelDrag();
  }

  /** The release may still come as a click, which must not lift the piece again. */
  #cancelDrag() {
    this.#droppedAt = Infinity;
    this.letGo();
  }

  letGo() {
    this.#press = null;
    this.#hold(null);
  }

  /** @param {Gestures["held"]} held */
  #hold(held) {
    this.held = held;
    this.#table.changed();
  }
}

/** @param {Event} event */
function spaceOf(event) {
  return event.target instanceof HTMLElement ? event.target.dataset.name : undefined;
}
