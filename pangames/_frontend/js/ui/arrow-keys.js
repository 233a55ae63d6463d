// The arrow keys, Home and End: which way they lead, and moving among cards with them.
import { hasModifier } from "./focus.js";

const SAME_ROW = 20; // pixels: a fan bends, but by less than this

/** @type {Record<string, string | undefined>} */
const MIRRORED = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/**
 * The key that would mean the same if `node` were read from left to right.
 * @param {string} key
 * @param {Element} node
 */
export function leftToRightKey(key, node) {
  return (getComputedStyle(node).direction === "rtl" && MIRRORED[key]) || key;
}

/**
 * The index of the nearest button in another row, if there is one.
 * @param {HTMLElement[]} buttons
 * @param {number} at The index to start from.
 * @param {-1 | 1} direction Up or down.
 */
function inNextRow(buttons, at, direction) {
  const from = buttons[at];
  const [nearest] = buttons
    .map((node, index) => ({
      index,
      dx: node.offsetLeft - from.offsetLeft,
      dy: direction * (node.offsetTop - from.offsetTop),
    }))
    .filter(({ dy }) => dy > SAME_ROW)
    .sort((a, b) => Math.hypot(2 * a.dy, a.dx) - Math.hypot(2 * b.dy, b.dx));
  return nearest?.index;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} buttons In reading order, and positioned within one parent.
 */
export function moveFocusByArrows(event, buttons) {
  const at = buttons.findIndex((node) => node === event.target);
  const to = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: inNextRow(buttons, at, -1),
    ArrowDown: inNextRow(buttons, at, 1),
    Home: 0,
    End: -1,
  }[event.key];
  if (to === undefined || hasModifier(event)) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}
