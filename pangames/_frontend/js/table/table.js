// The card table. It draws a `Scene` and reports which cards are selected; it knows no rule.
import { tr } from "../language.js";
import { moveFocusByArrows } from "../ui/arrow-keys.js";
import { closestTo, fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus, prefersReducedMotion } from "../ui/focus.js";
import { onPhone } from "../ui/phone.js";
import { drawBox, drawPlace } from "./draw.js";
import { glide } from "./glide.js";
import { bandHeights, layTable } from "./layout.js";
import { TableOptions } from "./options.js";
/** @import { Scene } from "../../frames.js" */
/** @import { Box, TableView } from "./layout.js" */

const UNMEASURED_WIDTH = 330;

/**
 * @typedef {object} ShowOptions
 * @property {string[]} [selectable] These cards become buttons.
 * @property {string[]} [selected] These start raised.
 * @property {boolean} [single] Allows one selected card at a time.
 * @property {(cards: string[]) => void} [onSelect]
 * @property {Scene["flows"]} [flows] Replaces the scene's own.
 * @property {boolean} [still] Skips the glide.
 * @property {string} [lastMove] A sentence that a blind reader can ask for.
 */

export class Table {
  room = { width: UNMEASURED_WIDTH, compact: false };
  /** @type {(TableView & ShowOptions) | null} */
  view = null;
  /** @type {Box[]} */
  boxes = [];
  /** @type {TableView[]} */
  reserved = [];
  /** @type {number[] | null} */
  bands = null;
  /** @type {Set<string | undefined>} */
  chosen = new Set();
  cards = h("div");
  leavingLayer = h("div.leaving-cards", { "aria-hidden": "true" });

  /**
   * @param {object} options
   * @param {AbortSignal} options.signal Aborting it lets go of the page.
   * @param {string} [options.label] The table's spoken name.
   * @param {boolean} [options.oneTabStop] Tab passes all the cards at once, and the arrow keys move
   *   among them.
   */
  constructor({ signal, label = tr("Card table"), oneTabStop = false }) {
    this.oneTabStop = oneTabStop;
    this.cards.addEventListener("click", (event) =>
      this.press(closestTo(event, "button")?.dataset.card),
    );
    this.cards.addEventListener("keydown", (event) => moveFocusByArrows(event, this.buttons()));
    this.cards.addEventListener("focusin", ({ target }) => this.setTabStop(target));
    this.options = new TableOptions(signal);
    const attributes = { role: "group", "aria-label": label, tabindex: -1 };
    this.el = h("div.table", attributes, this.cards, this.leavingLayer, this.options.el);
    // Redrawing changes the table's height, so the width is watched on something with none.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.refit()));
    observer.observe(this.cards);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Keep room for each of these views, so that the height holds steady. Beyond that the table grows
   * when it must, and shrinks only at the next `reserve`.
   * @param {TableView[]} views
   */
  reserve(views) {
    this.reserved = views;
    this.bands = null;
  }

  /**
   * Draw `scene`, with cards gliding from where they were.
   * @param {Scene} scene
   * @param {ShowOptions} options
   */
  show(scene, options = {}) {
    const { selected, flows = scene.flows, still, lastMove } = options;
    const before = this.boxes;
    this.view = { ...options, scene };
    this.chosen = new Set(selected);
    this.options.offer(lastMove ? { [tr("Last move")]: lastMove, ...scene.spoken } : scene.spoken);
    const nodes = this.draw(this.view);
    if (before.length && !still && !prefersReducedMotion())
      glide(before, this.boxes, { flows, nodes, leavingLayer: this.leavingLayer });
  }

  /** The selected cards, in the order of `selectable`. */
  get selected() {
    return this.view?.selectable?.filter((card) => this.chosen.has(card)) ?? [];
  }

  /**
   * Change the selection without calling `onSelect`.
   * @param {string[]} cards
   */
  select(cards) {
    this.chosen = new Set(cards);
    for (const node of this.buttons())
      node.setAttribute("aria-pressed", String(this.chosen.has(node.dataset.card)));
  }

  buttons() {
    return [...this.cards.querySelectorAll("button")];
  }

  /** @param {string | undefined} card */
  press(card) {
    if (!card || !this.view) return;
    const others = this.view.single ? [] : this.selected.filter((other) => other !== card);
    this.select(this.chosen.has(card) ? others : [...others, card]);
    this.view.onSelect?.(this.selected);
  }

  /** @param {EventTarget | null | undefined} target */
  setTabStop(target) {
    if (!this.oneTabStop) return;
    for (const node of this.buttons()) node.tabIndex = node === target ? 0 : -1;
  }

  /** Returns whether the room has changed. */
  measure() {
    const { width, compact } = this.room;
    this.room = { width: this.el.clientWidth || width, compact: onPhone() };
    const changed = this.room.width !== width || this.room.compact !== compact;
    if (changed) this.bands = null;
    return changed;
  }

  /**
   * How tall it would be at this width.
   * @param {number} width
   */
  heightAt(width) {
    const room = { ...this.room, width };
    if (!this.view) return 0;
    return layTable(this.view, room, bandHeights([...this.reserved, this.view], room)).height;
  }

  refit() {
    if (this.view && this.measure()) this.draw(this.view);
  }

  /**
   * Returns the element at each place.
   * @param {TableView} view
   */
  draw(view) {
    this.measure();
    this.bands = bandHeights(
      [view],
      this.room,
      this.bands ?? bandHeights(this.reserved, this.room),
    );
    const { boxes, height } = layTable(view, this.room, this.bands);
    const places = boxes.flatMap((box) => box.places);
    const nodes = new Map(places.map((place) => [place, drawPlace(place, view)]));
    const groups = boxes.map((box) =>
      drawBox(
        box,
        box.places.map((place) => nodes.get(place)),
      ),
    );
    const oldButtons = this.buttons();
    const focusedAt = oldButtons.findIndex(hasFocus);
    this.boxes = boxes;
    this.el.style.height = `${height}px`;
    fill(this.leavingLayer);
    fill(this.cards, groups);
    this.select(this.selected);
    this.setTabStop(groups.at(-1)?.querySelector("button")); // in the viewer's hand
    if (focusedAt >= 0) this.restoreFocus(oldButtons[focusedAt].dataset.card, focusedAt);
    return nodes;
  }

  /**
   * Focus the same card, or else whichever has taken its position.
   * @param {string | undefined} card
   * @param {number} position
   */
  restoreFocus(card, position) {
    const buttons = this.buttons();
    const same = buttons.find((node) => node.dataset.card === card);
    focusWithoutScroll(same ?? buttons[position] ?? buttons.at(-1) ?? this.el);
  }
}
