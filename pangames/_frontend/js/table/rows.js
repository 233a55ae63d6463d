// Laying cards side by side so that each can be read, and pressed if it is selectable.

export const CARD_RATIO = 1.4;
export const TARGET = 45; // a finger's 44 px, with room for rounding
const FAN_MARGIN = 24; // the corners of a fan reach out beyond its cards' places
const INDEX_WIDTH = 0.39; // the part of a card that must show beside its neighbour, ...
const INDEX_HEIGHT = 0.51; // ... or above the next row

function total(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** The fewest even rows that fit. An item's `least` is how much of it must show. */
function breakRows(items, room) {
  for (let count = 1; ; count++) {
    const size = Math.ceil(items.length / count);
    const rows = [];
    for (let i = 0; i < items.length; i += size) rows.push(items.slice(i, i + size));
    const fits = (row) => total(row.slice(0, -1).map((item) => item.least)) <= room;
    if (size <= 1 || rows.every(fits)) return rows;
  }
}

/** How far each item lies from the next: `ease` if there is room, and never under its `least`. */
function spacing(row, room, ease) {
  const at = (step) => row.slice(0, -1).map((item) => Math.max(item.least, step));
  let step = ease;
  while (step > 0 && total(at(step)) > room) step -= 0.5;
  return at(step);
}

/**
 * Place `cards` (null for a back) in centred rows, within a box `width` wide.
 *
 * `size` is a card's width and `ease` its spacing when there is room. `bend` fans a single row.
 * `least`, `overhang` and `rowStep` make room for what lies on the cards.
 * Returns `{ places, height }`, where a place is `{ card, x, y, size, turn }`.
 */
export function layRows(cards, { width, size, ease, selectable, bend = 0, ...more }) {
  const pressable = cards.some((card) => selectable.includes(card));
  if (pressable) size = Math.max(size, TARGET);
  const { least = size * INDEX_WIDTH, overhang = 0 } = more;
  const rowStep =
    more.rowStep ?? Math.max(size * CARD_RATIO * INDEX_HEIGHT, pressable ? TARGET : 0);
  const items = cards.map((card) => ({
    card,
    least: card ? Math.max(least, selectable.includes(card) ? TARGET : 0) : 1,
  }));
  const room = width - size - overhang;
  const rows = breakRows(items, room);
  const places = rows.flatMap((row, line) => {
    const steps = spacing(row, bend ? room - FAN_MARGIN : room, ease);
    const span = total(steps);
    // A turned card would eat into its neighbour's target, unless they lie well apart.
    const flat = rows.length > 1 || (pressable && Math.min(...steps) < TARGET + 3);
    const arc = flat ? 0 : bend * Math.min(1, (row.length - 1) / 4, (room - span + 4) / FAN_MARGIN);
    return row.map(({ card }, i) => {
      const along = total(steps.slice(0, i));
      const side = span ? (2 * along) / span - 1 : 0;
      const y = line * rowStep + (side * side - 0.5) * arc * (size / 55);
      return { card, x: (room - span) / 2 + along, y, size, turn: side * arc };
    });
  });
  return { places, height: size * CARD_RATIO + Math.max(0, rows.length - 1) * rowStep };
}
