// Cards glide by the difference between two layouts.
import { drawCard } from "./draw.js";
import { CARD_RATIO } from "./rows.js";
/** @import { Scene } from "../../frames.js" */
/** @import { Box } from "./layout.js" */
/** @import { Place } from "./rows.js" */

/** @type {KeyframeAnimationOptions} */
const GLIDE = { duration: 460, easing: "cubic-bezier(.3, .1, .2, 1)", fill: "backwards" };
const STAGGER_MS = 55;
const MOST_STAGGERED = 8;

/** @typedef {{ place: Place, box: Box }} PlaceInBox */

/**
 * The keyframe that shows the card at `place` as if it lay at `other`.
 * @param {Place} place
 * @param {Place} other
 */
function keyframeAt(place, other) {
  const grown = (other.size - place.size) / 2;
  return {
    translate: `${other.x - place.x + grown}px ${other.y - place.y + grown * CARD_RATIO}px`,
    scale: other.size / place.size,
    rotate: `${other.angle}deg`,
  };
}

/**
 * Where an unseen card enters or leaves a box: its top back, or else its middle.
 * @param {Box} box
 * @param {number} size
 * @returns {Place}
 */
function hiddenPlace(box, size) {
  const x = box.x + (box.width - size) / 2;
  const y = box.y + (box.height - size * CARD_RATIO) / 2;
  return box.places.findLast((place) => !place.card) ?? { card: null, x, y, size, angle: 0 };
}

/**
 * The box at the far end of a flow. Given a choice, cards that lie together go to a heap.
 * @param {PlaceInBox} from
 * @param {Scene["flows"]} flows
 * @param {Box[]} boxes
 * @returns {Box | undefined}
 */
function farEnd(from, flows, boxes) {
  const ends = flows
    .filter(([near]) => near === from.box.id)
    .flatMap(([, far]) => boxes.filter((box) => box.id === far));
  const paired = Boolean(from.place.paired);
  return ends.find((box) => ("zone" in box && box.zone.layout === "heap") === paired) ?? ends[0];
}

/**
 * Each place by its card, or for a back by its position in its box.
 * @param {Box[]} boxes
 * @returns {Map<string, PlaceInBox>}
 */
function placesByKey(boxes) {
  return new Map(
    boxes.flatMap((box) =>
      box.places.map((place, i) => [place.card ?? `${box.id} ${i}`, { place, box }]),
    ),
  );
}

/**
 * @param {Place} one
 * @param {Place} other
 */
function samePlace(one, other) {
  return (
    one.x === other.x && one.y === other.y && one.size === other.size && one.angle === other.angle
  );
}

/** @param {Scene["flows"]} flows */
export function reversedFlows(flows) {
  return flows.map(([from, to]) => [to, from]);
}

/**
 * @param {Box[]} before
 * @param {Box[]} after
 * @param {object} options
 * @param {Scene["flows"]} options.flows
 * @param {Map<Place, HTMLElement>} options.nodes The element at each place of `after`.
 * @param {HTMLElement} options.leavingLayer Where cards that go out of sight are drawn.
 */
export function glide(before, after, { flows, nodes, leavingLayer }) {
  const [was, now] = [placesByKey(before), placesByKey(after)];
  let moving = 0;
  const staggered = () => ({ ...GLIDE, delay: STAGGER_MS * Math.min(moving++, MOST_STAGGERED) });

  for (const [key, { place, box }] of was) {
    const end = place.card && !now.has(key) && farEnd({ place, box }, flows, after);
    if (!end) continue;
    const node = leavingLayer.appendChild(drawCard(place));
    const keyframes = [
      { opacity: 1, offset: 0.75 },
      { ...keyframeAt(place, hiddenPlace(end, place.size)), opacity: 0 },
    ];
    node.animate(keyframes, { ...GLIDE, duration: 560 }).onfinish = () => node.remove();
  }

  for (const [key, { place, box }] of now) {
    const node = nodes.get(place);
    const old = was.get(key);
    const backInZone = "zone" in box && !place.card;
    const start = !old && !backInZone && farEnd({ place, box }, reversedFlows(flows), before);
    if (old) {
      if (samePlace(old.place, place)) continue;
      const timing = old.box.id === box.id ? GLIDE : staggered();
      node?.animate([{ ...keyframeAt(place, old.place), offset: 0 }], timing);
    } else if (start) {
      const first = { ...keyframeAt(place, hiddenPlace(start, place.size)), opacity: 0, offset: 0 };
      node?.animate([first, { opacity: 1, offset: 0.12 }], staggered());
    } else {
      node?.animate([{ opacity: 0, offset: 0 }], { ...GLIDE, duration: 280 });
    }
  }
}
