// The middle of the table.
import { CARD_RATIO, TOUCH_SIZE, layRows, shifted } from "./rows.js";
/** @import { Zone } from "../../frames.js" */
/** @import { Space, ZoneBox } from "./layout.js" */
/** @import { Place } from "./rows.js" */

const CAPTION_LINE = 14;
const SPREAD_TOP = 12;
const HEAP_ANGLES = [-13, 9, -3];

/**
 * Measured from the corner of the zone's box.
 * @typedef {object} ZoneLayout
 * @property {Place[]} places
 * @property {number} height
 * @property {{ x: number, y: number, size: number } | null} [slot] The outline of an empty place.
 * @property {number} [captionTop]
 */

/** @typedef {(zone: Zone, space: Space) => ZoneLayout} LayZone */

/**
 * @param {Place[]} places
 * @param {number} x
 * @param {number} size
 * @returns {ZoneLayout}
 */
function sideZone(places, x, size) {
  const captionTop = size * CARD_RATIO + 5;
  const slot = places.length ? null : { x, y: 0, size };
  return { places, slot, captionTop, height: captionTop + CAPTION_LINE * 3 };
}

/** @type {LayZone} */
function layStock(zone, { width, sizes, selectable }) {
  const [card] = zone.cards;
  const size = selectable.includes(card) ? Math.max(sizes.side, TOUCH_SIZE) : sizes.side;
  const x = (width - size * (card ? 1.72 : 1)) / 2;
  /** @type {Place[]} */
  const places = [];
  if (card) places.push({ card, x: x + size * (zone.backs ? 0.52 : 0.36), y: 0, size, angle: 90 });
  for (const i of zone.backs ? [2, 1, 0] : [])
    places.push({ card: null, x: x + i - 2, y: i * 1.5 - 2, size, angle: 0 });
  return sideZone(places, x, size);
}

/** @type {LayZone} */
function layHeap(zone, { width, sizes: { side: size } }) {
  const x = (width - size) / 2;
  const cards = [...(zone.backs ? HEAP_ANGLES.map(() => null) : []), ...zone.cards];
  const places = cards.map((card, i) => ({ card, x, y: 0, size, angle: HEAP_ANGLES[i % 3] }));
  return sideZone(places, x, size);
}

/** @type {LayZone} */
function layPairs(zone, { width, sizes, selectable }) {
  const count = zone.cards.length;
  const pressable = zone.cards.some((card) => selectable.includes(card));
  const smallest = Math.max(sizes.side, pressable ? TOUCH_SIZE : 0);
  const size = Math.max(smallest, Math.min(sizes.middle, width / count / 1.15));
  // A cover leaves the index showing: beside it if there is room, and otherwise above it.
  const roomy = count * size * 1.42 <= width;
  const [dx, dy] = roomy ? [size * 0.36, size * 0.3] : [size * 0.1, size * 0.72];
  const rows = layRows(zone.cards, {
    width,
    size,
    selectable,
    idealGap: size * 1.2 + dx,
    minGap: pressable ? size + dx : size * 0.55,
    overhang: dx,
    rowGap: size * CARD_RATIO + dy + 4,
  });
  const height = Math.max(rows.height + dy, sizes.middle * 2);
  const places = shifted(rows.places, 0, (height - rows.height - dy) / 2).flatMap((under) => {
    const on = under.card;
    const card = on && zone.covers?.[on];
    if (!card) return [under];
    const over = { card, on, x: under.x + dx, y: under.y + dy, angle: roomy ? 5 : 2 };
    return [under, { ...under, ...over }].map((place) => ({ ...place, paired: true }));
  });
  return { places, height };
}

/** @type {LayZone} */
function laySpread(zone, { width, sizes: { middle: size }, selectable }) {
  const rows = layRows(zone.cards, { width, size, idealGap: size * 0.5, selectable });
  const places = shifted(rows.places, 0, SPREAD_TOP);
  const slot = places.length ? null : { x: (width - size) / 2, y: SPREAD_TOP, size };
  const captionTop = SPREAD_TOP + rows.height + 4;
  return { places, slot, captionTop, height: captionTop + CAPTION_LINE };
}

const ZONE_LAYOUTS = { stock: layStock, heap: layHeap, pairs: layPairs, spread: laySpread };

/**
 * Zones from left to right: packs keep to their own width, and the others share the rest.
 * @param {Zone[]} zones
 * @param {Space} space
 * @returns {ZoneBox[]}
 */
export function layZones(zones, space) {
  const { width, compact, sizes } = space;
  const roomy = width > 440;
  /** @type {Partial<Record<Zone["layout"], number>>} */
  const fixedWidths = {
    stock: sizes.side * (roomy ? 2.3 : compact ? 2.05 : 1.85),
    heap: sizes.side * (roomy ? 2.3 : compact ? 1.6 : 1.45),
  };
  const spare = zones.reduce((left, zone) => left - (fixedWidths[zone.layout] ?? 0), width);
  const sharers = zones.filter((zone) => !fixedWidths[zone.layout]).length;
  let x = sharers ? 0 : spare / 2;
  return zones.map((zone) => {
    const own = fixedWidths[zone.layout] ?? spare / sharers;
    const layout = ZONE_LAYOUTS[zone.layout](zone, { ...space, width: own });
    x += own;
    return { ...layout, id: zone.id, zone, x: x - own, y: 0, width: own };
  });
}
