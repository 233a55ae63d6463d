// Cards glide by the difference between two layouts.
import { drawCard } from "./draw.js";
import { CARD_RATIO } from "./rows.js";

const GLIDE = { duration: 460, easing: "cubic-bezier(.3, .1, .2, 1)", fill: "backwards" };
const STAGGER = 55;
const MOST_STAGGERED = 8;

/** The keyframe that makes the card at `place` seem to lie at `other`. */
function seeming(place, other) {
  const grown = (other.size - place.size) / 2;
  return {
    translate: `${other.x - place.x + grown}px ${other.y - place.y + grown * CARD_RATIO}px`,
    scale: other.size / place.size,
    rotate: `${other.turn}deg`,
  };
}

/** Where an unseen card enters or leaves a box: its top back, or else its middle. */
function doorway(box, size) {
  const middle = {
    x: box.x + (box.width - size) / 2,
    y: box.y + (box.height - size * CARD_RATIO) / 2,
  };
  return box.places.findLast((place) => !place.card) ?? { ...middle, size, turn: 0 };
}

/** The box at the far end of a flow. Given a choice, cards that lie together go to a heap. */
function farEnd(place, flows, boxes) {
  const ends = flows
    .filter(([near]) => near === place.home)
    .flatMap(([, far]) => boxes.filter((box) => box.id === far));
  return ends.find((box) => (box.zone?.layout === "heap") === Boolean(place.paired)) ?? ends[0];
}

function placesByKey(boxes) {
  return new Map(boxes.flatMap((box) => box.places.map((place) => [place.key, place])));
}

/** Animate from the boxes `before` to those `after`. Departing cards are drawn in `layer`. */
export function glide(before, after, flows, layer) {
  const [was, now] = [placesByKey(before), placesByKey(after)];
  const backwards = flows.map(([from, to]) => [to, from]);
  const inHeap = (place) => after.some((box) => box.id === place.home && box.zone && !place.card);
  let travellers = 0;
  const inTurn = () => ({ ...GLIDE, delay: STAGGER * Math.min(travellers++, MOST_STAGGERED) });

  for (const place of was.values()) {
    const end = place.card && !now.has(place.key) && farEnd(place, flows, after);
    if (!end) continue;
    const ghost = layer.appendChild(drawCard(place));
    const frames = [
      { opacity: 1, offset: 0.75 },
      { ...seeming(place, doorway(end, place.size)), opacity: 0 },
    ];
    ghost.animate(frames, { ...GLIDE, duration: 560 }).onfinish = () => ghost.remove();
  }

  for (const place of now.values()) {
    const old = was.get(place.key);
    const start = !old && !inHeap(place) && farEnd(place, backwards, before);
    if (old) {
      if (["x", "y", "size", "turn"].every((measure) => old[measure] === place[measure])) continue;
      const timing = old.home === place.home ? GLIDE : inTurn();
      place.node.animate([{ ...seeming(place, old), offset: 0 }], timing);
    } else if (start) {
      const first = { ...seeming(place, doorway(start, place.size)), opacity: 0, offset: 0 };
      place.node.animate([first, { opacity: 1, offset: 0.12 }], inTurn());
    } else {
      place.node.animate([{ opacity: 0, offset: 0 }], { ...GLIDE, duration: 280 });
    }
  }
}
