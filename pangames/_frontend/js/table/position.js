// A still table with a caption.
import { fill, h } from "./dom.js";
import { Table } from "./table/table.js";
import { Writer } from "./text.js";

export function mountPosition(el, { scene, say, rules }, host) {
  const table = new Table(host);
  const caption = new Writer(rules, host.root).paragraph("p", say);
  fill(el, table.el, caption && h("div.words", {}, caption));
  table.show(scene);
}
