// Where everything lies on a table of a given width. Pure arithmetic, in pixels.
//
// The table has three bands: the opponents, the zones and the viewer. A band is made of boxes,
// `{ id, x, y, width, height, places }`, one for each hand or zone.
import { layRows } from "./rows.js";
import { layZones } from "./zones.js";

const EDGE = 8;
const PLATE_LINE = 28; // a name plate above an opponent's cards
const TAG_LINE = 14; // the second line of a plate in a narrow seat
const OWN_PLATE = 42; // the strip under the viewer's cards
const LIFT = 14; // room for a selected card to rise

function cardSizes(width) {
  // Beyond a phone's width the cards grow slowly, since a laptop's screen is no taller.
  const scale = Math.min(1.25, Math.max(0.9, Math.min(width / 330, 0.58 + width / 780)));
  return { own: 54 * scale, middle: 47 * scale, side: 38 * scale, far: 35 * scale };
}

function cardsOf(hand) {
  return [...Array(hand.hidden).fill(null), ...hand.cards];
}

function layOpponents(hands, { width, sizes, selectable }) {
  const lines = hands.length > 3 && width / hands.length < 120 ? 2 : 1;
  const seat = width / Math.ceil(hands.length / lines);
  const narrow = seat < 200;
  const size = sizes.far * (seat < 130 ? 0.86 : 1);
  const top = PLATE_LINE + (narrow ? TAG_LINE : 0);
  const boxes = hands.map((hand) => {
    const ease = size * (hand.cards.length ? 0.66 : 0.4);
    const laid = layRows(cardsOf(hand), { width: seat - 8, size, ease, selectable, bend: -5 });
    const places = laid.places.map((place) => ({ ...place, x: place.x + 4, y: place.y + top + 2 }));
    return {
      id: hand.id,
      hand,
      narrow,
      plate: 0,
      places,
      width: seat,
      height: top + laid.height + 6,
    };
  });
  // Clockwise from the viewer: with two lines, the first and the last sit nearer, at the sides.
  const far = lines === 2 ? boxes.slice(1, -1) : boxes;
  const inset = (width - far.length * seat) / 2;
  far.forEach((box, i) => Object.assign(box, { x: inset + i * seat, y: 0 }));
  if (lines === 2) {
    const y = depth(far);
    Object.assign(boxes[0], { x: 0, y });
    Object.assign(boxes.at(-1), { x: width - seat, y });
  }
  return boxes;
}

function layViewer(hand, { width, sizes: { own: size }, selectable }) {
  const ease = Math.max(size * 0.76, hand.cards.some((card) => selectable.includes(card)) ? 49 : 0);
  const laid = layRows(cardsOf(hand), { width, size, ease, selectable, bend: 7 });
  const places = laid.places.map((place) => ({ ...place, y: place.y + LIFT }));
  const plate = LIFT + laid.height + 10;
  return {
    id: hand.id,
    hand,
    own: true,
    places,
    plate,
    x: 0,
    width,
    height: LIFT + laid.height + OWN_PLATE,
  };
}

function depth(boxes) {
  return Math.max(0, ...boxes.map((box) => (box.y ?? 0) + box.height));
}

function layBands(scene, selectable, width) {
  const room = { width: width - 2 * EDGE, sizes: cardSizes(width), selectable };
  return [
    layOpponents(scene.hands.slice(1), room),
    layZones(scene.zones, room),
    scene.hands.slice(0, 1).map((hand) => layViewer(hand, room)),
  ];
}

/** The height of each band that has room for all these `{ scene, selectable }`. */
export function bandHeights(views, width, least = [0, 0, OWN_PLATE]) {
  return views.reduce(
    (most, { scene, selectable = [] }) =>
      layBands(scene, selectable, width).map((band, i) => Math.max(most[i], depth(band))),
    least,
  );
}

/** The boxes and the table's height. Places come out measured from the table's corner. */
export function layTable(scene, selectable, width, [top, middle, bottom]) {
  const [opponents, zones, viewer] = layBands(scene, selectable, width);
  const gap = width > 440 ? 16 : 10;
  const height = Math.ceil(EDGE + top + gap + middle + (gap - 10) + bottom);
  for (const box of opponents) box.y += EDGE;
  for (const box of zones) box.y = EDGE + top + gap + (middle - box.height) / 2;
  for (const box of viewer) box.y = height - box.height;
  const boxes = [...opponents, ...zones, ...viewer];
  for (const box of boxes) {
    box.x += EDGE;
    box.places = box.places.map((place, i) => ({
      ...place,
      x: place.x + box.x,
      y: place.y + box.y,
      home: box.id,
      key: place.card ?? `${box.id} ${i}`,
    }));
  }
  return { boxes, height };
}
