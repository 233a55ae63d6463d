// The middle of the table. Each layout gives `{ places, height }` within its zone's box, and may
// give `slot`, the outline of an empty place, and `caption`, how far down its words begin.
import { CARD_RATIO, TARGET, layRows } from "./rows.js";

const CAPTION_LINE = 14;
const SPREAD_TOP = 12;
const HEAP_TURNS = [-13, 9, -3];

function sideZone(zone, places, x, size) {
  const caption = size * CARD_RATIO + 5;
  const slot = places.length ? null : { x, y: 0, size };
  return { places, slot, caption, height: caption + CAPTION_LINE * 3 };
}

function layStock(zone, { width, sizes, selectable }) {
  const [card] = zone.cards;
  const size = selectable.includes(card) ? Math.max(sizes.side, TARGET) : sizes.side;
  const x = (width - size * (card ? 1.72 : 1)) / 2;
  const places = card
    ? [{ card, x: x + size * (zone.backs ? 0.52 : 0.36), y: 0, size, turn: 90 }]
    : [];
  if (zone.backs)
    for (const i of [2, 1, 0])
      places.push({ card: null, x: x + i - 2, y: i * 1.5 - 2, size, turn: 0 });
  return sideZone(zone, places, x, size);
}

function layHeap(zone, { width, sizes: { side: size } }) {
  const x = (width - size) / 2;
  const cards = [...(zone.backs ? HEAP_TURNS.map(() => null) : []), ...zone.cards];
  const places = cards.map((card, i) => ({ card, x, y: 0, size, turn: HEAP_TURNS[i % 3] }));
  return sideZone(zone, places, x, size);
}

function layPairs(zone, { width, sizes, selectable }) {
  const count = zone.cards.length;
  const pressable = zone.cards.some((card) => selectable.includes(card));
  const smallest = Math.max(sizes.side, pressable ? TARGET : 0);
  const size = Math.max(smallest, Math.min(sizes.middle, width / count / 1.15));
  // A cover leaves the index showing: beside it if there is room, and otherwise above it.
  const roomy = count * size * 1.42 <= width;
  const [dx, dy] = roomy ? [size * 0.36, size * 0.3] : [size * 0.1, size * 0.72];
  const rowStep = size * CARD_RATIO + dy + 4;
  const ease = size * 1.2 + dx;
  const row = layRows(zone.cards, {
    width,
    size,
    ease,
    selectable,
    least: pressable ? size + dx : size * 0.55,
    overhang: dx,
    rowStep,
  });
  const height = Math.max(row.height + dy, sizes.middle * 2);
  const top = (height - row.height - dy) / 2;
  const places = row.places.flatMap((place) => {
    const cover = zone.covers?.[place.card];
    const under = { ...place, y: place.y + top, paired: Boolean(cover) };
    if (!cover) return [under];
    const over = {
      card: cover,
      on: place.card,
      x: under.x + dx,
      y: under.y + dy,
      turn: roomy ? 5 : 2,
    };
    return [under, { ...under, ...over }];
  });
  return { places, height };
}

function laySpread(zone, { width, sizes: { middle: size }, selectable }) {
  const row = layRows(zone.cards, { width, size, ease: size * 0.5, selectable });
  const places = row.places.map((place) => ({ ...place, y: place.y + SPREAD_TOP }));
  const slot = places.length ? null : { x: (width - size) / 2, y: SPREAD_TOP, size };
  const caption = SPREAD_TOP + row.height + 4;
  return { places, slot, caption, height: caption + CAPTION_LINE };
}

const ZONE_LAYOUTS = { stock: layStock, heap: layHeap, pairs: layPairs, spread: laySpread };

/** Zones from left to right: packs keep to their own width, and the others share the rest. */
export function layZones(zones, { width, sizes, selectable }) {
  const roomy = width > 440;
  const packs = {
    stock: sizes.side * (roomy ? 2.3 : 1.85),
    heap: sizes.side * (roomy ? 2.3 : 1.45),
  };
  const spare = zones.reduce((left, zone) => left - (packs[zone.layout] ?? 0), width);
  const sharers = zones.filter((zone) => !packs[zone.layout]).length;
  let x = sharers ? 0 : spare / 2;
  return zones.map((zone) => {
    const own = packs[zone.layout] ?? spare / sharers;
    const laid = ZONE_LAYOUTS[zone.layout](zone, { width: own, sizes, selectable });
    x += own;
    return { ...laid, id: zone.id, zone, x: x - own, width: own };
  });
}
