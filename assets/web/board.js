// Draws a board: a button for each space, and over them the pieces, which glide to where they belong.

import { fill, html, set, svg } from "./dom.js";
import { targetsOf } from "./frames.js";

/** @import { Frame, Look, Plan, Spot, Words } from "./types.js" */
/** @typedef {{code: string, space: string, element: SVGElement, spot?: Spot}} Piece */

const GLIDE = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };
const LIFT = 1.12;
/** A piece that is let go this near a space lands on it. */
const REACH = 24;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #spaces;
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Plan | null} */
  #plan = null;
  #lines = svg("g", {});
  #pieceLayer = svg("g", {});
  #drawing = svg("svg", { "aria-hidden": true }, this.#lines, this.#pieceLayer);
  #element;
  #look;
  #words;

  /** @param {HTMLElement} element @param {Look} look @param {Words} words */
  constructor(element, look, words) {
    this.#element = element;
    this.#look = look;
    this.#words = words;
    this.#spaces = new Map(
      words.spaces.map((space) => [space, html("button", { type: "button", "data-name": space })]),
    );
    element.replaceChildren(...this.#spaces.values(), this.#drawing);
  }

  /**
   * @param {Frame} frame @param {DOMRectReadOnly} room
   * @param {{space: string, point?: {x: number, y: number}} | null} held The point is a drag's, on the screen.
   * @returns {boolean} Whether a piece has gone to another space.
   */
  show(frame, room, held) {
    const plan = this.#look.plan(frame, this.#words, room.height / (room.width || 1));
    const unit = Math.min(room.width / plan.width, room.height / plan.height);
    this.#plan = plan;
    this.#element.style.cssText = `width:${plan.width * unit}px;height:${plan.height * unit}px;--unit:${unit}px`;
    set(this.#drawing, { viewBox: `0 0 ${plan.width} ${plan.height}` });
    fill(this.#lines, plan.lines);
    const targets = held ? targetsOf(frame, held.space) : [];
    for (const [space, element] of this.#spaces) {
      const { x = 0, y = 0, width = 0, height = 0 } = plan.boxes[space] ?? {};
      element.style.cssText = `left:${x * unit}px;top:${y * unit}px;width:${width * unit}px;height:${height * unit}px`;
      const [isTarget, isSource] = [targets.includes(space), frame.moving && canLift(frame, space)];
      const name = describeStack(frame, this.#words, space) || `${space}: ${this.#words.texts.empty}`;
      set(element, {
        class: ["space", frame.marks?.[space], isTarget && "target", isSource && "source"]
          .filter(Boolean)
          .join(" "),
        "aria-label": isTarget ? `${name}; ${this.#words.texts["can-go"]}` : name,
        "aria-pressed": space === held?.space || undefined,
      });
    }
    return this.#placePieces(frame, plan, held);
  }

  /** @param {{x: number, y: number}} point On the screen. */
  spaceAt(point) {
    const { x, y } = this.#inUnits(point);
    const distances = Object.entries(this.#plan?.boxes ?? {}).map(([space, box]) => ({
      space,
      far: Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height),
    }));
    return distances.sort((a, b) => a.far - b.far).find((each) => each.far < REACH)?.space;
  }

  /** @param {{x: number, y: number}} point */
  #inUnits(point) {
    const bounds = this.#element.getBoundingClientRect();
    const units = (this.#plan?.width ?? 0) / bounds.width;
    return { x: (point.x - bounds.left) * units, y: (point.y - bounds.top) * units };
  }

  /** @param {Frame} frame @param {Plan} plan @param {Parameters<Board["show"]>[2]} held */
  #placePieces(frame, plan, held) {
    const wanted = Object.entries(frame.board ?? {}).flatMap(([space, stack]) =>
      stack.map((code, level) => ({
        space,
        code,
        level,
        isHeld: space === held?.space && level === stack.length - 1,
      })),
    );
    const old = new Set(this.#pieces);
    /** @param {(piece: Piece) => boolean} fits */
    const take = (fits) => [...old].find((piece) => fits(piece) && old.delete(piece));
    // Of two alike, the one that has stayed keeps its place, and so the other is the one that glides.
    const stayed = wanted.map(({ space, code }) =>
      take((piece) => piece.space === space && piece.code === code),
    );
    const placed = wanted.map(({ space, code, level, isHeld }, at) => {
      const piece = stayed[at] ??
        take((each) => each.code === code) ?? { code, space, element: svg("g", {}) };
      const hasMoved = piece.space !== space;
      const spot = plan.spot(space, level);
      if (isHeld) Object.assign(spot, held?.point && this.#inUnits(held.point), { scale: spot.scale * LIFT });
      piece.space = space;
      this.#place(piece, spot, !(isHeld && held?.point));
      return { piece, hasMoved, order: isHeld ? 100 : level + (hasMoved ? 0.5 : 0) };
    });
    this.#pieces = placed.sort((a, b) => a.order - b.order).map((each) => each.piece);
    this.#pieceLayer.replaceChildren(...this.#pieces.map((piece) => piece.element));
    return placed.some((each) => each.hasMoved);
  }

  /** @param {Piece} piece @param {Spot} spot @param {boolean} glides */
  #place(piece, spot, glides) {
    const { element, spot: before } = piece;
    if (!before || before.squat !== spot.squat)
      element.replaceChildren(this.#look.piece(piece.code, spot.squat));
    piece.spot = spot;
    if (before && transform(before) === transform(spot)) return;
    const from = before && glides && !reducedMotion.matches && getComputedStyle(element).transform;
    for (const animation of element.getAnimations()) animation.cancel();
    element.style.transform = transform(spot);
    if (from) element.animate({ transform: [from, transform(spot)] }, GLIDE);
  }
}

/** @param {Spot} spot */
function transform({ x, y, scale }) {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @param {Frame} frame @param {string} space */
export function canLift(frame, space) {
  return Boolean(frame.board?.[space]?.length) && targetsOf(frame, space).length > 0;
}

/** As the pictures' alt text has it; empty for an empty space.
 * @param {Frame} frame @param {Words} words @param {string} space */
export function describeStack(frame, words, space) {
  const names = (frame.board?.[space] ?? []).map((code) => words.pieces[code]);
  return names.length ? `${space}: ${names.join(", ")}` : "";
}
