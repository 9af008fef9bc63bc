// Keeps a tap from reaching a button that its player has not seen yet.

import { set } from "./dom.js";

/** The usual limit of a double click, and too short to read a new button and aim at it. */
const HOLD_MS = 500;

/** @type {Map<Element, number>} Each held button's timer. */
const held = new Map();

/**
 * Runs a change to the page. Every button that it adds, moves, uncovers or gives a new meaning is then
 * disabled for a moment. The others, and the board, stay as quick as ever.
 * @param {() => void} change
 */
export function holdingChangedButtons(change) {
  const before = survey();
  change();
  for (const [button, { meaning, box }] of before.size ? survey() : []) {
    const old = before.get(button);
    if (old?.meaning !== meaning || !holdsMiddleOf(old.box, box)) hold(button);
  }
  for (const button of held.keys()) disable(button);
}

/** Call it for a button that has been pressed, so that a double tap presses it once. @param {Element} button */
export function hold(button) {
  clearTimeout(held.get(button));
  held.set(button, setTimeout(release, HOLD_MS, button));
  disable(button);
}

/** @param {Element} button */
export function isHeld(button) {
  return held.has(button);
}

/** Drawing a button resets its attributes, so `data-held` is there only while nothing else disables it.
 * @param {Element} button */
function disable(button) {
  if (!button.hasAttribute("aria-disabled")) set(button, { "aria-disabled": true, "data-held": "" });
}

/** @param {Element} button */
function release(button) {
  held.delete(button);
  if (button.hasAttribute("data-held")) set(button, { "aria-disabled": undefined, "data-held": undefined });
}

/** The buttons that can be reached now. A card's or a goal's label tells it from the one that replaces it. */
function survey() {
  const reachable = document.querySelector("dialog[open]") ?? document.querySelector("main:not([hidden])");
  return new Map(
    [...(reachable?.querySelectorAll("[data-do], [data-dialog]") ?? [])].map((button) => {
      const meaning = ["data-do", "data-dialog", "aria-label"]
        .map((name) => button.getAttribute(name))
        .join();
      return [button, { meaning, box: button.getBoundingClientRect() }];
    }),
  );
}

/** @param {DOMRect} box @param {DOMRect} other */
function holdsMiddleOf(box, other) {
  const [x, y] = [other.x + other.width / 2, other.y + other.height / 2];
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}
