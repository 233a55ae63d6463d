// The pack, drawn on a card 60 wide and 84 high. The index keeps to the left third and the top
// half, so that a card can be read under its neighbour. Ranks are strokes, and need no font.
import { svg } from "../ui/dom.js";
import { rankOf, suitOf } from "./names.js";
/** @import { Child } from "../ui/dom.js" */

// Each in a box of 20 by 20. css/20-inline.css masks with the same outlines.
/** @type {Record<string, string>} */
export const SUIT_SHAPES = {
  c: "M6.5 20C8 18.5 9 16.3 9.1 13.6A4.5 4.5 0 1 1 7.2 8.1A4.5 4.5 0 1 1 12.8 8.1A4.5 4.5 0 1 1 10.9 13.6C11 16.3 12 18.5 13.5 20z",
  d: "M10 0Q13.5 5.6 18 10Q13.5 14.4 10 20Q6.5 14.4 2 10Q6.5 5.6 10 0z",
  h: "M10 19.5C7 14.5 .8 11.5 .8 6.4C.8 .5 8.2-.4 10 5C11.8-.4 19.2 .5 19.2 6.4C19.2 11.5 13 14.5 10 19.5z",
  s: "M10 0C7 4.5 1 7.5 1 12C1 16.5 6.8 17.2 9.1 13.8C9 16.5 8 18.5 6.5 20h7C12 18.5 11 16.5 10.9 13.8C13.2 17.2 19 16.5 19 12C19 7.5 13 4.5 10 0z",
};

// Each in a box of 11 by 16.
/** @type {Record<string, string>} */
export const RANK_STROKES = {
  2: "M1 4C1.3-1.3 10.3-1.3 10.2 4.4C10.1 8 3 11.5 .8 16h9.8",
  3: "M1.2 0h8.6l-5 6.3C12.5 5.8 12 16 5.2 16Q2.2 16 .7 13.7",
  4: "M8.3 16V0L0 11.4h11.3",
  5: "M9.6 0H2.3L1.5 7.2C6 4.3 10.5 6.8 10.4 11C10.3 16.8 3 17.3 .8 13.7",
  6: "M8.2 0C3.5 1.2 .7 5.5 .7 11a4.9 5 0 0 0 9.8 0a4.9 5 0 0 0-9.8 0",
  7: "M.6 0h9.9C7 5 5 10 4.3 16",
  8: "M5.5 7.2a4 3.6 0 0 1 0-7.2a4 3.6 0 0 1 0 7.2a4.8 4.4 0 0 0 0 8.8a4.8 4.4 0 0 0 0-8.8",
  9: "M2.8 16C7.5 14.8 10.3 10.5 10.3 5a4.9 5 0 0 0-9.8 0a4.9 5 0 0 0 9.8 0",
  10: "M-.6 0v16M4.3 3.8a3.8 3.8 0 0 1 7.6 0v8.4a3.8 3.8 0 0 1-7.6 0z",
  J: "M4.5 0H9v11.5C9 17.5 1.3 17.3 1.2 12.3",
  Q: "M.3 5a5.1 5 0 0 1 10.2 0v6a5.1 5 0 0 1-10.2 0zM6.3 11.7l5 5.3",
  K: "M1.2 0v16M10 0 1.2 9.5M4.6 6.2 10.5 16",
  A: "M0 16 5.5 0 11 16M2 11.4h7",
};

const GOLD = "#e3ac38";
const SKIN = "#f8dcbc";
const DARK = "#3a2c28";
const ROBE = ["currentColor", "M-17 80V63q0-10 12-13H5q12 3 12 13v13q0 4-4 4z"];
const HEAD = [SKIN, "M-4 44h8v7l-4 4-4-4zM-8.5 28h17v10a8.5 9.5 0 0 1-17 0z"];
const EYES = [DARK, "M-5 35.5a1.2 1.3 0 1 0 0-.01M2.6 35.5a1.2 1.3 0 1 0 0-.01"];

// Busts, as layers of [colour, outline] about the line x = 0.
/** @type {Record<string, string[][]>} */
const COURTS = {
  J: [
    ROBE,
    ["#a5622c", "M-11 28h22v11q2 6-4 6H-7q-6 0-4-6z"],
    HEAD,
    [GOLD, "M-5 49 0 55l-7 4-5-7zM5 49 0 55l7 4 5-7zM1 24Q2 10 16 8q0 13-15 16z"],
    ["currentColor", "M-11 30q-8-9 6-11.5T12 30z"],
    [GOLD, "M-11 28h23v3h-23z"],
    EYES,
    ["#b5523f", "M-3 41q3 1.5 6 0-3 4-6 0z"],
  ],
  Q: [
    ["#7a4426", "M-11 28q11-9 22 0c3 9 0 13 4 21q1 7-8 7H-7q-9 0-8-7c4-8 1-12 4-21z"],
    ROBE,
    [GOLD, "M-9 51h18Q8 61 0 61t-9-10z"],
    [SKIN, "M-6 50H6Q5 58 0 58t-6-8z"],
    HEAD,
    ["#7a4426", "M-9 26H9v9Q3 33 0 29q-3 4-9 6z"],
    [GOLD, "M-9 27l-3-9q6 5 8 3l4-7 4 7q2 2 8-3l-3 9q-9-3-18 0z"],
    [
      "currentColor",
      "M-2.2 12.5a2.2 2.2 0 1 0 0-.01M-13.7 16.5a1.7 1.7 0 1 0 0-.01M10.3 16.5a1.7 1.7 0 1 0 0-.01",
    ],
    EYES,
    ["#c73a45", "M-2.7 42Q0 40 2.7 42 0 45-2.7 42z"],
  ],
  K: [
    ROBE,
    [GOLD, "M-15 56q3-5 10-6H5q7 1 10 6Q0 66-15 56z"],
    ["#8d8f99", "M-11 28h22l1 16h-24z"],
    HEAD,
    ["#8d8f99", "M-9 37q2 5 5 3.5T0 40q1-1 4 .5T9 37q2 14-9 20-11-6-9-20z"],
    [SKIN, "M-2.5 43.5h5q-2.5 3-5 0z"],
    [GOLD, "M-11 30l-3-18 8 7 6-11 6 11 8-7-3 18z"],
    ["currentColor", "M0 19.5l2.8 4-2.8 4-2.8-4z"],
    EYES,
  ],
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size, fill = "currentColor") {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 20})`;
  return svg("path", { d: SUIT_SHAPES[suit], transform, fill });
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if (rank === "A") {
    const ring = { cx: 36, cy: 58, r: 19, fill: "none", stroke: GOLD };
    return [
      svg("circle", { ...ring, "stroke-width": 1.2 }),
      svg("circle", { ...ring, r: 16.5, "stroke-width": 0.5 }),
      pip(suit, 36, suit === "h" ? 59 : 57.5, 24),
    ];
  }
  if (!COURTS[rank]) return pip(suit, 37, 60, 33);
  const layers = COURTS[rank].map(([fill, d]) => svg("path", { fill, d }));
  return svg("g", { transform: "translate(39 0)" }, layers, pip(suit, 0, 70.5, 12, "#fff"));
}

/** @param {...Child} children */
function canvas(...children) {
  return svg("svg", { viewBox: "0 0 60 84", "aria-hidden": "true" }, children);
}

/** @param {string} card */
export function drawFace(card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const index = { class: "pg-rank", d: RANK_STROKES[rank], transform: "translate(5.2 6)" };
  return canvas(picture(rank, suit), svg("path", index), pip(suit, 10.7, 33.5, 14.5));
}

const LATTICE = Array.from({ length: 54 }, (_, i) => {
  const [x, y] = [10 + (i % 6) * 8, 6 + Math.floor(i / 6) * 8];
  return `M${x} ${y}l4 4-4 4-4-4z`;
}).join("");

export function drawBack() {
  const star = { x: 22, y: 34, width: 16, height: 16, fill: GOLD };
  return canvas(
    svg("rect", { x: 3, y: 3, width: 54, height: 78, rx: 3.5, fill: "currentColor" }),
    svg("path", {
      d: `${LATTICE}M6 6h48v72H6z`,
      fill: "none",
      stroke: "#e9c88a",
      "stroke-width": 0.5,
    }),
    svg("circle", { cx: 30, cy: 42, r: 14.5, fill: "currentColor", stroke: GOLD }),
    svg("rect", star),
    svg("rect", { ...star, transform: "rotate(45 30 42)" }),
    svg("circle", { cx: 30, cy: 42, r: 4.5, fill: "currentColor" }),
  );
}
