// A crib's picture of the table. It is laid out at one size, so that paper shows what a screen does.
import { tr } from "../language.js";
import { drawBox, drawPlace } from "../table/draw.js";
import { bandHeights, layTable } from "../table/layout.js";
import { fill, h } from "../ui/dom.js";
/** @import { Scene } from "../../frames.js" */

const ROOM = { width: 288, compact: true }; // the narrowest phone's column

/**
 * @param {HTMLElement} el
 * @param {Scene} scene
 */
export function mountCribPicture(el, scene) {
  const view = { scene };
  const { boxes, height } = layTable(view, ROOM, bandHeights([view], ROOM));
  const groups = boxes.map((box) =>
    drawBox(
      box,
      box.places.map((place) => drawPlace(place, view)),
    ),
  );
  const table = h(
    "div.table",
    { role: "group", "aria-label": tr("The table during a deal") },
    groups,
  );
  table.style.width = `${ROOM.width}px`;
  table.style.height = `${height}px`;
  fill(el, table);
}
