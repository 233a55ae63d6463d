// The card table. It draws a `Scene` and reports which cards are selected; it knows no rule.
import { fill, focusQuietly, h, hasFocus, isPlainKey, wantsStillness } from "../dom.js";
import { drawBox } from "./draw.js";
import { glide } from "./glide.js";
import { bandHeights, layTable } from "./layout.js";
import { TableOptions } from "./options.js";

const UNMEASURED_WIDTH = 330;
const SAME_ROW = 20; // pixels: a fan bends, but by less than this

/** The index of the nearest button above (-1) or below (1) the one at `at`, if there is one. */
function inNextRow(buttons, at, way) {
  const from = buttons[at];
  const down = (node) => way * (node.offsetTop - from.offsetTop);
  const distance = (node) => Math.hypot(2 * down(node), node.offsetLeft - from.offsetLeft);
  const beyond = buttons.filter((node) => down(node) > SAME_ROW);
  const [nearest] = beyond.sort((a, b) => distance(a) - distance(b));
  return nearest && buttons.indexOf(nearest);
}

export class Table {
  /**
   * Aborting `signal` lets go of the page. `label` is the table's spoken name. With `oneStop`,
   * Tab passes all the cards at once, and the arrow keys move among them.
   */
  constructor({ signal, label = "Card table", oneStop = false }) {
    this.oneStop = oneStop;
    this.boxes = [];
    this.expected = [];
    this.chosen = new Set();
    this.width = UNMEASURED_WIDTH;
    this.cards = h("div", {
      onclick: (event) => this.press(event.target.closest("button")?.dataset.card),
      onkeydown: (event) => this.moveFocus(event),
      onfocusin: (event) => this.setTabStop(event.target),
    });
    this.ghosts = h("div.ghosts", { "aria-hidden": "true" });
    this.options = new TableOptions(signal);
    const attributes = { role: "group", "aria-label": label, tabindex: -1 };
    this.el = h("div.table", attributes, this.cards, this.ghosts, this.options.el);
    // Redrawing changes the table's height, so the width is watched on something with none.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.refit()));
    observer.observe(this.cards);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Keep room for each of these `{ scene, selectable }`, so that the height holds steady.
   * Beyond that the table grows when it must, and shrinks only at the next `reserve`.
   */
  reserve(views) {
    this.expected = views;
    this.bands = null;
  }

  /**
   * Draw `scene`, with cards gliding from where they were.
   *
   * `selectable` cards become buttons, `selected` ones start raised, `single` allows one at a
   * time, and `onSelect(cards)` hears each change. `flows` replaces the scene's own, `still`
   * skips the glide, and `lastMove` is a sentence that a blind reader can ask for.
   */
  show(
    scene,
    { selectable = [], selected = [], flows = scene.flows, still, lastMove, ...more } = {},
  ) {
    const before = this.boxes;
    this.view = { scene, selectable, ...more };
    this.chosen = new Set(selected);
    this.options.offer(lastMove ? { "Last move": lastMove, ...scene.spoken } : scene.spoken);
    this.draw();
    if (before.length && !still && !wantsStillness()) glide(before, this.boxes, flows, this.ghosts);
  }

  /** The selected cards, in the order of `selectable`. */
  get selected() {
    return this.view.selectable.filter((card) => this.chosen.has(card));
  }

  /** Change the selection without telling `onSelect`. */
  select(cards) {
    this.chosen = new Set(cards);
    for (const node of this.buttons()) {
      node.setAttribute("aria-pressed", String(this.chosen.has(node.dataset.card)));
    }
  }

  buttons() {
    return [...this.cards.querySelectorAll("button")];
  }

  press(card) {
    if (!card) return;
    const others = this.view.single ? [] : this.selected.filter((other) => other !== card);
    this.select(this.chosen.has(card) ? others : [...others, card]);
    this.view.onSelect?.(this.selected);
  }

  setTabStop(stop) {
    if (this.oneStop) for (const node of this.buttons()) node.tabIndex = node === stop ? 0 : -1;
  }

  moveFocus(event) {
    const buttons = this.buttons();
    const at = buttons.indexOf(event.target);
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: inNextRow(buttons, at, -1),
      ArrowDown: inNextRow(buttons, at, 1),
      Home: 0,
      End: -1,
    }[event.key];
    if (to === undefined || !isPlainKey(event)) return;
    event.preventDefault();
    buttons.at(to % buttons.length).focus();
  }

  refit() {
    if (this.view && this.el.clientWidth && this.el.clientWidth !== this.width) this.draw();
  }

  draw() {
    const width = this.el.clientWidth || this.width;
    if (width !== this.width || !this.bands) this.bands = bandHeights(this.expected, width);
    this.width = width;
    this.bands = bandHeights([this.view], width, this.bands);
    const { boxes, height } = layTable(this.view.scene, this.view.selectable, width, this.bands);
    const focused = hasFocus(this.cards) && document.activeElement;
    const position = this.buttons().indexOf(focused);
    this.boxes = boxes;
    this.el.style.height = `${height}px`;
    fill(this.ghosts);
    fill(
      this.cards,
      boxes.map((box) => drawBox(box, this.view)),
    );
    this.select(this.selected);
    this.setTabStop(this.cards.lastChild?.querySelector("button")); // in the viewer's hand
    if (!focused) return;
    const buttons = this.buttons();
    const same = buttons.find((node) => node.dataset.card === focused.dataset.card);
    focusQuietly(same ?? buttons[position] ?? buttons.at(-1) ?? this.el);
  }
}
