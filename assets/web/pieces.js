// The pieces as the pictures draw them. Each colour has a mark, so that colour is never the only signal.

import { svg } from "./dom.js";

/** @type {Record<string, string>} Within a radius of about 100. */
const MARKS = {
  red: "M-92 0a92 92 0 1 0 184 0a92 92 0 1 0-184 0",
  yellow: "M0-108 29-32 110-28 48 23 68 102 0 58-68 102-48 23-110-28-29-32z",
  green: "M0-102 102 78H-102z",
  blue: "M-34-100h68v66h66v68H34v66h-68V34h-66v-68h66z",
  black: "M0-112 86 0 0 112-86 0z",
};
/** @type {Record<string, {width: number, height: number, pips: number}>} */
const SIZES = {
  small: { width: 70, height: 66, pips: 1 },
  medium: { width: 108, height: 80, pips: 2 },
  large: { width: 146, height: 94, pips: 3 },
};
const SQUAT = 0.62;

/** @param {string} colour @param {number} x @param {number} y @param {number} radius */
function mark(colour, x, y, radius) {
  return svg("path", {
    class: "mark",
    d: MARKS[colour],
    transform: `translate(${x} ${y}) scale(${radius / 100})`,
  });
}

/** 100 across, around the origin. @param {string} colour */
export function disc(colour) {
  return svg(
    "g",
    { class: colour },
    svg("circle", { class: "shade outlined", r: 46, cy: 2.5 }),
    svg("circle", { class: "face outlined", r: 46, cy: -2.5 }),
    mark(colour, 0, -2.5, 24),
  );
}

/** @param {string} code Such as `large-red`. */
function sizeOf(code) {
  const size = SIZES[code.split("-")[0] ?? ""];
  if (!size) throw new Error(`No such pyramid: ${code}`);
  return size;
}

/** @param {string} code @param {boolean} [squat] */
export function pyramidHeight(code, squat) {
  return sizeOf(code).height * (squat ? SQUAT : 1);
}

/** Standing on the origin. @param {string} code @param {boolean} [squat] For a tall stack. */
export function pyramid(code, squat) {
  const [{ width, pips }, colour = ""] = [sizeOf(code), code.split("-")[1]];
  const [apex, half, side, radius] = [
    `M0 ${-pyramidHeight(code, squat)}`,
    width / 2,
    width * 0.11,
    squat ? 8 : 10,
  ];
  return svg(
    "g",
    { class: colour },
    svg("path", { class: "shade outlined", d: `${apex}L${-half} 0H${half - side}L${half} -7z` }),
    svg("path", { class: "face", d: `${apex}L${-half} 0H${half - side}z` }),
    ...Array.from({ length: pips }, (_, pip) =>
      mark(colour, (pip - (pips - 1) / 2) * radius * 2.7 - side * 0.4, -radius * 1.3, radius),
    ),
  );
}
