// How Triovision looks: sixteen spaces in a frame, and the cards on the table or in hands.

import { button, format, html, svg } from "./dom.js";
import { allows } from "./frames.js";
import { disc } from "./pieces.js";

/** @import { Frame, Look, Plan, Words } from "./types.js" */

const COLUMNS = 4;
const [SIDE, FRAME, CELL, GAP, PIECE] = [360, 28, 81, 4, 62];

/** @type {Look} */
export const triovision = { plan, piece: disc, holdings, describeCards };

/** @param {Frame} frame @param {Words} words @returns {Plan} */
function plan(frame, words) {
  /** @param {string} space */
  const middle = (space) => {
    const at = words.spaces.indexOf(space);
    return { x: FRAME + ((at % COLUMNS) + 0.5) * CELL, y: FRAME + (Math.floor(at / COLUMNS) + 0.5) * CELL };
  };
  const tile = CELL - GAP;
  const diagonal = words.spaces.filter((_, at) => at % (COLUMNS + 1) === 0);
  return {
    width: SIDE,
    height: SIDE,
    boxes: Object.fromEntries(
      words.spaces.map((space) => {
        const { x, y } = middle(space);
        return [space, { x: x - tile / 2, y: y - tile / 2, width: tile, height: tile }];
      }),
    ),
    spot: (space) => ({ ...middle(space), scale: PIECE / 100 }),
    lines: [
      ...diagonal.flatMap((space) => [
        svg("text", { class: "edge", x: middle(space).x, y: FRAME - 6 }, space.slice(0, 1)),
        svg("text", { class: "edge", x: FRAME / 2 + 1, y: middle(space).y + 7 }, space.slice(1)),
      ]),
      ...(frame.arrows ?? []).map(([source, target]) => arrow(middle(source), middle(target), frame.missed)),
    ],
  };
}

/** @param {{x: number, y: number}} from @param {{x: number, y: number}} to @param {boolean} [missed] */
function arrow(from, to, missed) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(dx, dy) - (missed ? 0 : PIECE / 2 + 2);
  const transform = `translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg(
    "g",
    { class: missed ? "path tried" : "path", transform },
    svg("line", { x2: tip - 18 }),
    svg("circle", { r: 7.5 }),
    svg("path", { d: `M${tip} 0l-20 12v-24z` }),
  );
}

/** @param {Frame} frame @param {Words} words */
function cardsOf(frame, words) {
  return Object.entries(frame.cards ?? {}).map(([number, code]) => {
    const colours = [...code.slice(0, 3)].map((letter) => words.letters?.[letter] ?? "");
    const side = code.charAt(3);
    const names = colours.map((colour) => words.pieces[colour]).join(", ");
    const text = format(words.cards?.[side] ?? "", { number, colours: names });
    return { number, code, colours, side, owner: code.slice(4), text };
  });
}

/** @param {Frame} frame @param {Words} words */
function describeCards(frame, words) {
  return cardsOf(frame, words).map((each) => each.text);
}

/** @param {Frame} frame @param {Words} words */
function holdings(frame, words) {
  if (frame.phase !== "playing") return [];
  const cards = cardsOf(frame, words);
  if (frame.places) {
    const places = Array.from({ length: frame.places }, (_, at) => {
      const found = cards.find((each) => Number(each.number) === at + 1);
      return found ? card(frame, found) : html("div", { class: "place" });
    });
    return [html("div", { class: "cards" }, ...places)];
  }
  const seats = frame.seats
    .map((each) => each.seat)
    .sort((a, b) => Number(b === frame.me) - Number(a === frame.me));
  return seats.flatMap((seat) => {
    const hand = cards.filter((each) => each.owner === String(seat)).map((each) => card(frame, each));
    const isOwn = seat === frame.me;
    const heading = format(words.texts[isOwn ? "own-hand" : "hand"] ?? "", {
      player: frame.names[seat] ?? "",
    });
    if (!hand.length) return [];
    return html(
      "section",
      { class: isOwn ? "hand own" : "hand" },
      html("h2", {}, heading),
      html("div", { class: "cards" }, ...hand),
    );
  });
}

/** Its number stands in a corner that its pieces leave free.
 * @param {Frame} frame @param {ReturnType<typeof cardsOf>[number]} card */
function card(frame, { number, code, colours, side, text }) {
  const [walk, turn] = side === "l" ? [1, 0] : [0, 1];
  const cells = [0, 1, 2].flatMap((x) =>
    [0, 1].map((y) => svg("rect", { x: x * 100 + 4, y: y * 100 + 4, width: 92, height: 92, rx: 16 })),
  );
  const pieces = colours.map((colour, at) =>
    svg(
      "g",
      { transform: `translate(${at * 100 + 50} ${(at < 2 ? walk : turn) * 100 + 50}) scale(.96)` },
      disc(colour),
    ),
  );
  const label = svg("text", { x: 50, y: turn * 100 + 72 }, number);
  const face = svg(
    "svg",
    { viewBox: "0 0 300 200", "aria-hidden": true, "data-key": code },
    ...cells,
    ...pieces,
    label,
  );
  const action = `${frame.verb ?? "card"} ${number}`;
  const kind = frame.marked === Number(number) ? "card lit" : "card";
  return button(
    action,
    allows(frame, action),
    { class: kind, "aria-label": text, "data-name": number },
    face,
  );
}
