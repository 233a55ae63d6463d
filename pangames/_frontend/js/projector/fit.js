// Making a table and its words as large as their parts of the screen allow.
/** @import { Table } from "../table/table.js" */

const TABLE_WIDTHS = { least: 380, most: 1200, step: 10 }; // in pixels, before it is enlarged
const SMALLEST_TYPE = 10;

/**
 * The table is laid out as narrow as will fit the shape of `box`, and then enlarged to fill it.
 * @param {Table} table
 * @param {HTMLElement} box
 */
export function fitTable(table, { clientWidth, clientHeight }) {
  let width = TABLE_WIDTHS.least;
  const fits = () => (table.heightAt(width) * clientWidth) / width <= clientHeight;
  while (width < TABLE_WIDTHS.most && !fits()) width += TABLE_WIDTHS.step;
  const scale = Math.min(clientWidth / width, clientHeight / table.heightAt(width));
  table.el.style.width = `${width}px`;
  table.el.style.scale = String(scale);
  table.refit();
}

/**
 * The words keep the size that the style sheet gives them, unless they need a smaller one.
 * @param {HTMLElement} words
 * @param {HTMLElement} box
 */
export function fitWords(words, box) {
  words.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(words).fontSize);
  while (size > SMALLEST_TYPE && words.offsetHeight > box.clientHeight) {
    size *= 0.96;
    words.style.fontSize = `${size}px`;
  }
}
