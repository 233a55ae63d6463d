// A still table with a caption.
import { fill, h } from "../ui/dom.js";
import { TextRenderer } from "../ui/text.js";
import { Table } from "./table.js";
/** @import { PositionData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * @param {HTMLElement} el
 * @param {PositionData} data
 * @param {Host} host
 */
export function mountPosition(el, { scene, say, rules }, { root, signal }) {
  const table = new Table({ signal });
  const caption = new TextRenderer(rules, root).paragraph("p", say);
  fill(el, table.el, caption && h("div.words", {}, caption));
  table.show(scene);
}
