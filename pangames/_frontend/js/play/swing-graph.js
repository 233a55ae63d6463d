// The review's graph of how the deal swung. It is also a slider over the player's moves.
import { tr, trIn } from "../language.js";
import { h, setText, svg } from "../ui/dom.js";
import { focusWithoutScroll, hasModifier } from "../ui/focus.js";
/** @import { SwingPoint } from "../../frames.js" */

const LEAP = 10; // points, for Page Up and Page Down
const CROWDED = 40; // points, above which their dots are small
const INVITATION = tr("Tap the graph to go to a move.");

/** @param {number} chance */
function heightOf(chance) {
  return `${100 - 100 * chance}%`;
}

/** @param {boolean} proved */
function basis(proved) {
  return proved ? "proved" : "estimate";
}

/**
 * A line is solid only between two proved points.
 * @param {SwingPoint[]} points
 * @param {(index: number) => string} xOf
 */
function drawPoints(points, xOf) {
  const lines = points.flatMap(({ before, after, proved, mistake }, i) => {
    const [x, last] = [xOf(i), points[i - 1]];
    const arrival = last && {
      x1: xOf(i - 1),
      y1: heightOf(last.after),
      y2: heightOf(before),
      "data-basis": basis(proved && last.proved),
    };
    const drop = before > after && {
      x1: x,
      y1: heightOf(before),
      y2: heightOf(after),
      "data-basis": basis(proved),
      "data-mistake": mistake,
    };
    return [arrival, drop].map((line) => line && svg("line", { ...line, x2: x }));
  });
  const dots = points.map(({ after, proved, mistake }, i) =>
    svg("circle", {
      cx: xOf(i),
      cy: heightOf(after),
      r: mistake ? 5 : points.length > CROWDED ? 1.5 : 3.5,
      "data-basis": basis(proved),
      "data-mistake": mistake,
    }),
  );
  return [lines, dots];
}

/**
 * Only of what the graph has.
 * @param {SwingPoint[]} points
 */
function drawLegend(points) {
  const items = [false, true]
    .filter((proved) => points.some((point) => point.proved === proved))
    .map((proved) => {
      const look = { "data-basis": basis(proved) };
      const line = svg("line", { ...look, x1: 0, x2: 28, y1: 6, y2: 6 });
      const sample = svg("svg", {}, line, svg("circle", { ...look, cx: 14, cy: 6, r: 3.5 }));
      return h("span", {}, sample, proved ? trIn("graph", "proved") : trIn("graph", "estimate"));
    });
  const drop = svg("line", { "data-mistake": true, x1: 22, x2: 22, y1: 0, y2: 12 });
  const mistake =
    points.some((point) => point.mistake) &&
    h("span", {}, svg("svg", {}, drop), trIn("graph", "mistake"));
  return h("div.swing-legend", { "aria-hidden": "true" }, items, mistake);
}

export class SwingGraph {
  /** The point that is marked, or -1 before the first. */
  index = -1;
  dragging = false;
  cursor = svg("line", { class: "pg-swing-cursor", y1: "-8%", y2: "108%" });
  caption = h("p.swing-caption", { "aria-hidden": "true" });

  /**
   * @param {SwingPoint[]} points Two or more.
   * @param {(index: number) => void} onChoose
   */
  constructor(points, onChoose) {
    this.points = points;
    this.onChoose = onChoose;
    const grid = [1, 0.5, 0]
      .map(heightOf)
      .map((y) => svg("line", { class: "pg-swing-grid", x1: 0, x2: "100%", y1: y, y2: y }));
    const drawn = drawPoints(points, (index) => this.xOf(index));
    this.plot = svg("svg", { "aria-hidden": "true" }, grid, this.cursor, drawn);
    const scale = [trIn("graph", "Win"), trIn("graph", "Even"), trIn("graph", "Loss")].map((word) =>
      h("span", {}, word),
    );
    this.slider = h(
      "div.swing-plot",
      {
        role: "slider",
        tabindex: 0,
        "aria-label": tr("How the deal swung, move by move"),
        "aria-valuemin": 1,
        "aria-valuemax": points.length,
        onkeydown: (event) => this.onKey(event),
        onpointerdown: (event) => this.startDrag(event),
        onpointermove: (event) => this.dragging && this.mark(this.indexAt(event)),
        onpointerup: (event) => this.endDrag(this.indexAt(event)),
        onpointercancel: () => this.endDrag(),
        // Choosing scrolls the page, so the click that follows a tap would land on something else.
        ontouchend: (event) => event.cancelable && event.preventDefault(),
      },
      h("div.swing-scale", { "aria-hidden": "true" }, scale),
      this.plot,
    );
    const title = h("p.heading", { "aria-hidden": "true" }, tr("How the deal swung"));
    const head = h("div.swing-head", {}, title, drawLegend(points));
    this.el = h("div.swing", {}, head, this.slider, this.caption);
    this.mark(-1);
  }

  /** @param {number} index */
  xOf(index) {
    return `${(100 * index) / (this.points.length - 1)}%`;
  }

  /** @param {number} index */
  nearest(index) {
    return Math.max(0, Math.min(this.points.length - 1, Math.round(index)));
  }

  /** @param {PointerEvent} event */
  indexAt({ clientX }) {
    const { left, width } = this.plot.getBoundingClientRect();
    return this.nearest(((clientX - left) / width) * (this.points.length - 1));
  }

  /**
   * A drag moves only the mark, since a move in another part must be fetched.
   * @param {PointerEvent} event
   */
  startDrag({ button, pointerId }) {
    if (button !== 0) return;
    this.dragging = true;
    this.beforeDrag = this.index;
    this.slider.setPointerCapture(pointerId);
  }

  /** @param {number} [index] None, if the finger went on to scroll the page. */
  endDrag(index) {
    if (!this.dragging) return;
    this.dragging = false;
    if (index === undefined) return this.mark(this.beforeDrag ?? -1);
    focusWithoutScroll(this.slider);
    this.choose(index);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { index } = this;
    const to = {
      ArrowLeft: index - 1,
      ArrowDown: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index + 1,
      PageDown: index - LEAP,
      PageUp: index + LEAP,
      Home: 0,
      End: this.points.length,
    }[event.key];
    if (to === undefined || hasModifier(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.choose(this.nearest(to));
  }

  /** @param {number} index */
  choose(index) {
    this.mark(index);
    this.onChoose(index);
  }

  /** @param {number} index */
  mark(index) {
    this.index = index;
    const say = this.points[index]?.say;
    this.cursor.setAttribute("visibility", say ? "visible" : "hidden");
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, this.xOf(Math.max(0, index)));
    this.slider.setAttribute("aria-valuenow", String(Math.max(0, index) + 1));
    this.slider.setAttribute("aria-valuetext", say ?? tr("Before the first move that is judged"));
    setText(this.caption, say ?? INVITATION);
  }
}
