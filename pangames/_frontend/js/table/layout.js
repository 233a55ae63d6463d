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
const BADGE_ROOM = 4; // above a tight plate, whose count stands on its edge
const LINE_GAP = 10; // between two lines of opponents
const ARROW_ROOM = 60; // between the two opponents of the nearer line
const LIFT = 14; // room for a selected card to rise

/**
 * @typedef {{
 *   id: string, x: number, y: number, width: number, height: number, places: Place[]
 * }} BaseBox
 */
/**
 * A `narrow` plate has room only for the name and the count, and a `tight` one only for the name.
 * `arrowRoom` is the width, to the box's right, of the arrow that shows the way round the table.
 * @typedef {BaseBox & {
 *   hand: Hand, plateTop: number, plateLeft?: number, own?: boolean, narrow?: boolean,
 *   tight?: boolean, arrowRoom?: number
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
 * Opponents side by side, in the middle of the table's width.
 * @param {Hand[]} hands
 * @param {number} seat The width that each may take.
 * @param {number} narrowest The narrowest seat at the table, so that all are drawn alike.
 * @param {Space} space
 * @returns {HandBox[]}
 */
function layLine(hands, seat, narrowest, { width, compact, sizes, selectable }) {
  const plate = { narrow: narrowest < 200, tight: narrowest < 110, plateTop: 0 };
  const faceSize = sizes.far * (narrowest < 130 && !compact ? 0.86 : 1);
  const inset = (width - hands.length * seat) / 2;
  const y = plate.tight ? BADGE_ROOM : 0;
  return hands.map((hand, i) => {
    const size = faceSize * (compact && !hand.cards.length ? 0.7 : 1);
    const tagged = !compact || (hand.tag && cardsOf(hand).length);
    const top = PLATE_LINE + (plate.narrow && tagged ? TAG_LINE : 0);
    const rows = layFarCards(hand, seat - 8, size, selectable);
    const places = shifted(rows.places, 4, top + 2);
    const height = top + rows.height + (compact ? 2 : 6);
    return { id: hand.id, hand, ...plate, places, x: inset + i * seat, y, width: seat, height };
  });
}

/**
 * Clockwise from the viewer. If one line is too short, the first and the last sit nearer, at the
 * sides, and an arrow between them shows the way round.
 * @param {Hand[]} hands
 * @param {Space} space
 * @returns {HandBox[]}
 */
function layOpponents(hands, space) {
  const { width, compact } = space;
  if (compact && hands.length === 1) return [layOpponentInLine(hands[0], space)];
  const share = width / hands.length;
  if (hands.length <= 3 || share >= 120) return layLine(hands, share, share, space);
  const side = (width - ARROW_ROOM) / 2;
  const seat = Math.min(side, width / (hands.length - 2));
  const far = layLine(hands.slice(1, -1), seat, seat, space);
  const [first, last] = layLine([hands[0], hands[hands.length - 1]], side, seat, space);
  const y = bottomOf(far) + LINE_GAP;
  return [{ ...first, x: 0, y, arrowRoom: ARROW_ROOM }, ...far, { ...last, x: width - side, y }];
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
