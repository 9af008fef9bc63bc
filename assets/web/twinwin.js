// How Twin Win looks: nine spaces with the ways between them, and the goals.

import { button, format, html, svg } from "./dom.js";
import { allows } from "./frames.js";
import { pyramid, pyramidHeight } from "./pieces.js";

/** @import { Box, Frame, Look, Plan, Words } from "./types.js" */

const COLUMNS = 3;
const [TILE_WIDTH, GUTTER, FLOOR, HEADROOM] = [204, 38, 16, 8];
const [LOWEST_TILE, TALLEST_TILE, LOWEST_ROW] = [140, 220, 88];
/** From one pyramid's foot to the next. */
const [WIDEST_PITCH, UPRIGHT_PITCH, CLOSEST_PITCH] = [42, 28, 22];
const CHEVRON = "M-5-12 6 0-5 12";
const ARROW = "M-27-6H4v-13L27 0 4 19V6h-31z";

/** @type {Look} */
export const twinwin = { plan, piece: pyramid, holdings: goals, describeCards: () => [] };

/** @param {Frame} frame @param {Words} words @param {number} tallness @returns {Plan} */
function plan(frame, words, tallness) {
  const width = COLUMNS * TILE_WIDTH + 2 * GUTTER;
  const tile = Math.min(Math.max((width * tallness - 2 * GUTTER) / 3, LOWEST_TILE), TALLEST_TILE);
  const stacks = words.spaces.map((space) => frame.board?.[space] ?? []);
  const rows = rowHeights(stacks, tile);
  /** @param {string} space @returns {Box} */
  const box = (space) => {
    const at = words.spaces.indexOf(space);
    const row = Math.floor(at / COLUMNS);
    const y = rows.slice(0, row).reduce((top, height) => top + height + GUTTER, 0);
    return { x: (at % COLUMNS) * (TILE_WIDTH + GUTTER), y, width: TILE_WIDTH, height: rows[row] ?? 0 };
  };
  /** @param {[string, string]} way @param {string} kind @param {string} outline */
  const arrow = ([source, target], kind, outline) => {
    const isTwoWay = words.ways?.some((way) => way[0] === target && way[1] === source);
    return svg("path", { class: kind, d: outline, transform: between(box(source), box(target), isTwoWay) });
  };
  return {
    width,
    height: rows.reduce((sum, height) => sum + height, 2 * GUTTER),
    boxes: Object.fromEntries(words.spaces.map((space) => [space, box(space)])),
    spot(space, level) {
      const { x, y, height } = box(space);
      const { pitch, squat } = build(frame.board?.[space] ?? [], height - FLOOR - HEADROOM);
      return { x: x + TILE_WIDTH / 2, y: y + height - FLOOR - level * pitch, scale: 1, squat };
    },
    lines: [
      ...words.spaces.map((space) =>
        svg("text", { class: "name", x: box(space).x + 13, y: box(space).y + 35 }, space),
      ),
      ...Object.entries(frame.captions ?? {}).map(([space, text]) =>
        svg("text", { class: "caption", x: box(space).x + TILE_WIDTH - 13, y: box(space).y + 32 }, text),
      ),
      ...(words.ways ?? []).map((way) =>
        frame.arrows?.some((played) => played.join() === way.join())
          ? arrow(way, "played", ARROW)
          : arrow(way, "way", CHEVRON),
      ),
    ],
  };
}

/** Equal rows, unless a tall stack must borrow from the others. @param {string[][]} stacks @param {number} tile */
function rowHeights(stacks, tile) {
  const needs = [0, 1, 2].map((row) => {
    const tallest = Math.max(
      ...stacks.slice(row * COLUMNS, (row + 1) * COLUMNS).map((stack) => stack.length),
    );
    const room = pyramidHeight("large", true) + CLOSEST_PITCH * (tallest - 1);
    return { row, height: Math.max(LOWEST_ROW, room + FLOOR + HEADROOM) };
  });
  let left = 3 * tile;
  [...needs]
    .sort((a, b) => b.height - a.height)
    .forEach((need, served) => {
      need.height = Math.max(need.height, left / (3 - served));
      left -= need.height;
    });
  return needs.map((need) => need.height);
}

/** The most open way to draw a stack in this height. @param {string[]} stack @param {number} room */
function build(stack, room) {
  const [top = "small", gaps] = [stack.at(-1), Math.max(1, stack.length - 1)];
  const pitch = (room - pyramidHeight(top)) / gaps;
  if (pitch >= UPRIGHT_PITCH) return { pitch: Math.min(pitch, WIDEST_PITCH), squat: false };
  return { pitch: Math.min((room - pyramidHeight(top, true)) / gaps, UPRIGHT_PITCH), squat: true };
}

/** Where there is a way back, each arrow keeps to its own side.
 * @param {Box} source @param {Box} target @param {boolean} [isTwoWay] */
function between(source, target, isTwoWay) {
  const [dx, dy] = [Math.sign(target.x - source.x), Math.sign(target.y - source.y)];
  const aside = isTwoWay ? Math.min(32, source.height / 4) : 0;
  const x = source.x + source.width / 2 + (dx * (source.width + GUTTER)) / 2 + dy * aside;
  const y = source.y + source.height / 2 + (dy * (source.height + GUTTER)) / 2 - dx * aside;
  return `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
}

/** The player's own, and at the end everybody's. @param {Frame} frame @param {Words} words */
function goals(frame, words) {
  return Object.entries(frame.goals ?? {}).map(([seat, codes]) => {
    const owner = frame.phase === "ended" ? frame.names[seat] : undefined;
    return html(
      "section",
      { class: "goals", "aria-label": [words.buttons.goals, owner].filter(Boolean).join(": ") },
      ...(owner ? [html("h2", {}, owner)] : []),
      ...codes.map((code, slot) => goal(frame, words, code, slot)),
    );
  });
}

/** @param {Frame} frame @param {Words} words @param {string} code @param {number} slot */
function goal(frame, words, code, slot) {
  const { name = "", stack = [] } = words.goals?.[code] ?? {};
  const drawing = stack.map((each, level) =>
    svg("g", { transform: `translate(0 ${-34 * level})` }, pyramid(each)),
  );
  const label = { "aria-label": format(words.texts.swap ?? "", { goal: name }) };
  const swap = button(`swap ${slot}`, allows(frame, `swap ${slot}`), label, words.buttons.swap ?? "");
  return html(
    "div",
    { class: frame.built?.includes(code) ? "goal lit" : "goal" },
    svg("svg", { viewBox: "-78 -166 156 170", "aria-hidden": true, "data-key": code }, ...drawing),
    html("p", {}, name),
    ...(frame.phase === "playing" ? [swap] : []),
  );
}
