// Where everything lies on a table of a given width. Pure arithmetic, in pixels.
//
// The table has three bands: the opponents, the zones and the viewer. A band is made of boxes,
// one for each hand or zone.
import { layRows, shifted } from "./rows.js";
import { layZones } from "./zones.js";
/** @import { Hand, Scene, Zone } from "../../frames.js" */
/** @import { Place } from "./rows.js" */
/** @import { ZoneLayout } from "./zones.js" */

const EDGE = 8;
const PLATE_LINE = 28; // a name plate above an opponent's cards
const TAG_LINE = 14; // the second line of a plate in a narrow seat
const PLATE_BESIDE = 124; // the width of a plate that stands beside its cards
const OWN_PLATE = { roomy: 42, compact: 34 }; // the strip under the viewer's cards
const LIFT = 14; // room for a selected card to rise

/**
 * @typedef {{
 *   id: string, x: number, y: number, width: number, height: number, places: Place[]
 * }} BaseBox
 */
/**
 * @typedef {BaseBox & {
 *   hand: Hand, plateTop: number, plateLeft?: number, own?: boolean, narrow?: boolean
 * }} HandBox
 */
/** @typedef {BaseBox & ZoneLayout & { zone: Zone }} ZoneBox */
/** @typedef {HandBox | ZoneBox} Box */

/**
 * The table's width, and whether it must leave most of a phone's screen to the words.
 * @typedef {{ width: number, compact: boolean }} Room
 */

/**
 * What a band or a zone is laid out in.
 * @typedef {Room & { sizes: ReturnType<typeof cardSizes>, selectable: string[] }} Space
 */

/**
 * A scene, and those of its cards that need room for a finger.
 * @typedef {{ scene: Scene, selectable?: string[] }} TableView
 */

/** @param {Room} room */
function cardSizes({ width, compact }) {
  // Beyond a phone's width the cards grow slowly, since a laptop's screen is no taller.
  const scale = Math.min(1.25, Math.max(0.9, Math.min(width / 330, 0.58 + width / 780)));
  if (compact) return { own: 51 * scale, middle: 44 * scale, side: 34 * scale, far: 31 * scale };
  return { own: 54 * scale, middle: 47 * scale, side: 38 * scale, far: 35 * scale };
}

/** @param {Hand} hand */
function cardsOf(hand) {
  return [...Array.from({ length: hand.hidden }, () => null), ...hand.cards];
}

/** @param {Box[]} boxes */
function bottomOf(boxes) {
  return Math.max(0, ...boxes.map((box) => box.y + box.height));
}

/**
 * @param {Hand} hand
 * @param {number} width
 * @param {number} size
 * @param {string[]} selectable
 */
function layFarCards(hand, width, size, selectable) {
  const idealGap = size * (hand.cards.length ? 0.66 : 0.4);
  return layRows(cardsOf(hand), { width, size, idealGap, selectable, bend: -5 });
}

/**
 * A lone opponent on a compact table: the cards, and the plate beside them.
 * @param {Hand} hand
 * @param {Space} space
 * @returns {HandBox}
 */
function layOpponentInLine(hand, { width, sizes, selectable }) {
  const rows = layFarCards(hand, width - PLATE_BESIDE - 4, sizes.far, selectable);
  const plateLeft = width - PLATE_BESIDE;
  const right = Math.max(0, ...rows.places.map(({ x, size }) => x + size));
  // The cards lie in the middle of the table for as long as that keeps them clear of the plate.
  const places = shifted(rows.places, Math.min(PLATE_BESIDE / 2, plateLeft - right), 0);
  const plate = { narrow: true, plateTop: 2, plateLeft };
  return { id: hand.id, hand, ...plate, places, x: 0, y: 0, width, height: rows.height + 2 };
}

/**
 * @param {Hand[]} hands
 * @param {Space} space
 * @returns {HandBox[]}
 */
function layOpponents(hands, space) {
  const { width, compact, sizes, selectable } = space;
  if (compact && hands.length === 1) return [layOpponentInLine(hands[0], space)];
  const lines = hands.length > 3 && width / hands.length < 120 ? 2 : 1;
  const seat = width / Math.ceil(hands.length / lines);
  const narrow = seat < 200;
  const faceSize = sizes.far * (seat < 130 && !compact ? 0.86 : 1);
  const boxes = hands.map((hand) => {
    const size = faceSize * (compact && !hand.cards.length ? 0.7 : 1);
    const tagged = !compact || (hand.tag && cardsOf(hand).length);
    const top = PLATE_LINE + (narrow && tagged ? TAG_LINE : 0);
    const rows = layFarCards(hand, seat - 8, size, selectable);
    const places = shifted(rows.places, 4, top + 2);
    const height = top + rows.height + (compact ? 2 : 6);
    return { id: hand.id, hand, narrow, plateTop: 0, places, x: 0, y: 0, width: seat, height };
  });
  // Clockwise from the viewer: with two lines, the first and the last sit nearer, at the sides.
  const far = lines === 2 ? boxes.slice(1, -1) : boxes;
  const inset = (width - far.length * seat) / 2;
  far.forEach((box, i) => (box.x = inset + i * seat));
  if (lines === 2) {
    const [first, last] = [boxes[0], boxes[boxes.length - 1]];
    first.y = last.y = bottomOf(far);
    last.x = width - seat;
  }
  return boxes;
}

/**
 * @param {Hand} hand
 * @param {Space} space
 * @returns {HandBox}
 */
function layViewer(hand, { width, compact, sizes: { own: size }, selectable }) {
  const pressable = hand.cards.some((card) => selectable.includes(card));
  const idealGap = Math.max(size * 0.76, pressable ? 49 : 0);
  const rows = layRows(cardsOf(hand), { width, size, idealGap, selectable, bend: 7 });
  const places = shifted(rows.places, 0, LIFT);
  const plateTop = LIFT + rows.height + (compact ? 5 : 10);
  const height = LIFT + rows.height + OWN_PLATE[compact ? "compact" : "roomy"];
  return { id: hand.id, hand, own: true, plateTop, places, x: 0, y: 0, width, height };
}

/**
 * @param {TableView} view
 * @param {Room} room
 * @returns {Box[][]}
 */
function layBands({ scene, selectable = [] }, room) {
  const space = { ...room, width: room.width - 2 * EDGE, sizes: cardSizes(room), selectable };
  return [
    layOpponents(scene.hands.slice(1), space),
    layZones(scene.zones, space),
    scene.hands.slice(0, 1).map((hand) => layViewer(hand, space)),
  ];
}

/**
 * The height of each band that has room for all these views.
 * @param {TableView[]} views
 * @param {Room} room
 * @param {number[]} least
 */
export function bandHeights(views, room, least = [0, 0, OWN_PLATE.roomy]) {
  return views.reduce((most, view) => {
    const needed = layBands(view, room).map(bottomOf);
    const [top, middle, bottom] = needed.map((height, i) => Math.max(most[i], height));
    if (!room.compact) return [top, middle, bottom];
    // A long pile and a big hand seldom come together, so the zones may borrow the viewer's room.
    return [top, Math.max(most[1] + most[2], needed[1] + needed[2]) - bottom, bottom];
  }, least);
}

/**
 * The boxes and the table's height. Places come out measured from the table's corner.
 * @param {TableView} view
 * @param {Room} room
 * @param {number[]} heights Of the bands.
 */
export function layTable(view, room, [top, middle, bottom]) {
  const [opponents, zones, viewer] = layBands(view, room);
  const gap = room.compact ? 6 : room.width > 440 ? 16 : 10;
  const height = Math.ceil(EDGE + top + gap + middle + (gap - 10) + bottom);
  for (const box of opponents) box.y += EDGE;
  const zonesHeight = Math.max(middle, bottomOf(zones));
  for (const box of zones) box.y = EDGE + top + gap + (zonesHeight - box.height) / 2;
  for (const box of viewer) box.y = height - box.height;
  const boxes = [...opponents, ...zones, ...viewer];
  for (const box of boxes) {
    box.x += EDGE;
    box.places = shifted(box.places, box.x, box.y);
  }
  return { boxes, height };
}
