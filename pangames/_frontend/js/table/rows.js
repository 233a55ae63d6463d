// Laying cards side by side so that each can be read, and pressed if it is selectable.

export const CARD_RATIO = 1.4;
export const TOUCH_SIZE = 45; // a finger's 44 px, with room for rounding
const FAN_MARGIN = 24; // the corners of a fan stick out beyond its cards' places
const INDEX_WIDTH = 0.39; // the part of a card that must show beside its neighbour, ...
const INDEX_HEIGHT = 0.51; // ... or above the next row

/**
 * Where one card lies, in pixels.
 * @typedef {object} Place
 * @property {string | null} card Null for a back.
 * @property {number} x
 * @property {number} y
 * @property {number} size Its width.
 * @property {number} angle In degrees.
 * @property {string} [on] The card that it covers.
 * @property {boolean} [paired] Whether it covers a card or is covered.
 */

/**
 * A card, and how much of its width must show.
 * @typedef {{ card: string | null, minGap: number }} RowItem
 */

/** @param {number[]} numbers */
function total(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/**
 * The fewest even rows that fit.
 * @param {RowItem[]} items
 * @param {number} room
 */
function breakRows(items, room) {
  /** @param {RowItem[]} row */
  const fits = (row) => total(row.slice(0, -1).map((item) => item.minGap)) <= room;
  for (let count = 1; ; count++) {
    const size = Math.ceil(items.length / count);
    const rows = [];
    for (let i = 0; i < items.length; i += size) rows.push(items.slice(i, i + size));
    if (size <= 1 || rows.every(fits)) return rows;
  }
}

/**
 * How far each item lies from the next: `idealGap` if there is room, and never under its `minGap`.
 * @param {RowItem[]} row
 * @param {number} room
 * @param {number} idealGap
 */
function gapsOf(row, room, idealGap) {
  let gap = idealGap;
  const gaps = () => row.slice(0, -1).map((item) => Math.max(item.minGap, gap));
  while (gap > 0 && total(gaps()) > room) gap -= 0.5;
  return gaps();
}

/**
 * Place cards in centred rows. `minGap`, `overhang` and `rowGap` make room for what lies on them.
 * @param {Array<string | null>} cards
 * @param {object} options
 * @param {number} options.width Of the box that holds them.
 * @param {number} options.size A card's width.
 * @param {number} options.idealGap From one card's edge to the next one's, when there is room.
 * @param {string[]} options.selectable
 * @param {number} [options.bend] Fans a single row.
 * @param {number} [options.minGap]
 * @param {number} [options.overhang]
 * @param {number} [options.rowGap]
 * @returns {{ places: Place[], height: number }}
 */
export function layRows(cards, { width, idealGap, selectable, bend = 0, ...options }) {
  const pressable = cards.some((card) => card && selectable.includes(card));
  const size = Math.max(options.size, pressable ? TOUCH_SIZE : 0);
  const {
    minGap = size * INDEX_WIDTH,
    overhang = 0,
    rowGap = Math.max(size * CARD_RATIO * INDEX_HEIGHT, pressable ? TOUCH_SIZE : 0),
  } = options;
  const items = cards.map((card) => ({
    card,
    minGap: card ? Math.max(minGap, selectable.includes(card) ? TOUCH_SIZE : 0) : 1,
  }));
  const room = width - size - overhang;
  const rows = breakRows(items, room);
  const places = rows.flatMap((row, line) => {
    const gaps = gapsOf(row, bend ? room - FAN_MARGIN : room, idealGap);
    const span = total(gaps);
    // A turned card would eat into its neighbour's target, unless they lie well apart.
    const flat = rows.length > 1 || (pressable && Math.min(...gaps) < TOUCH_SIZE + 3);
    const arc = flat ? 0 : bend * Math.min(1, (row.length - 1) / 4, (room - span + 4) / FAN_MARGIN);
    return row.map(({ card }, i) => {
      const along = total(gaps.slice(0, i));
      const side = span ? (2 * along) / span - 1 : 0;
      const y = line * rowGap + (side * side - 0.5) * arc * (size / 55);
      return { card, x: (room - span) / 2 + along, y, size, angle: side * arc };
    });
  });
  return { places, height: size * CARD_RATIO + Math.max(0, rows.length - 1) * rowGap };
}

/**
 * @param {Place[]} places
 * @param {number} dx
 * @param {number} dy
 */
export function shifted(places, dx, dy) {
  return places.map((place) => ({ ...place, x: place.x + dx, y: place.y + dy }));
}
