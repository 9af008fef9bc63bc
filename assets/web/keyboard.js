// The board and the cards are each one stop for Tab. Arrows move within them, and so does typing a name.

import { set } from "./dom.js";

/** Keys that follow each other this closely spell one name. */
const TYPING_MS = 800;
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {ParentNode} group @returns {HTMLElement[]} Its spaces or cards. */
function named(group) {
  return [...group.querySelectorAll("button")].filter((each) => each.dataset.name);
}

/** Call it after a group has changed. @param {HTMLElement} group */
export function keepOneStop(group) {
  const all = named(group);
  const focused = all.find((each) => each === document.activeElement);
  const stop = focused ?? all.find((each) => each.getAttribute("tabindex") === "0") ?? all[0];
  for (const each of all) set(each, { tabindex: each === stop ? 0 : -1 });
}

/** @param {HTMLElement} group */
export function focusOn(group) {
  named(group)
    .find((each) => each.tabIndex === 0)
    ?.focus();
}

/** @param {HTMLElement[]} groups */
export function listenToKeys(groups) {
  for (const group of groups) {
    group.addEventListener("focusin", () => keepOneStop(group));
    group.addEventListener("keydown", (event) => {
      const direction = DIRECTIONS[event.key];
      if (!(direction && event.target instanceof HTMLElement) || event.altKey) return;
      event.preventDefault();
      nearest(event.target, named(group), direction)?.focus();
    });
  }
  let [typed, typedAt] = ["", 0];
  addEventListener("keydown", (event) => {
    // A key that is held down must not press the button that comes next.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    const key = /^\w$/.test(event.key) ? event.key.toUpperCase() : "";
    const longer = key && event.timeStamp - typedAt < TYPING_MS ? typed + key : key;
    const all = groups.flatMap(named);
    typed = all.some((each) => each.dataset.name?.startsWith(longer)) ? longer : key;
    typedAt = event.timeStamp;
    all.find((each) => each.dataset.name === typed)?.focus();
  });
}

/** @param {HTMLElement} from @param {HTMLElement[]} others @param {[number, number]} direction */
function nearest(from, others, [dx, dy]) {
  const start = from.getBoundingClientRect();
  const ahead = others.flatMap((element) => {
    const { left, top } = element.getBoundingClientRect();
    const [x, y] = [left - start.left, top - start.top];
    const [forward, aside] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    return forward > 1 && (dy || aside < 1) ? { element, cost: forward + 2 * aside } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.element;
}
