// The hands and the other places on the felt. Each is a button that shows what lies there.
import { countCards } from "../cards/names.js";
import { digits, tr } from "../language.js";
import { drawPicturedCard } from "../referee/picture.js";
import { fill, h } from "../ui/dom.js";
import { cardsIn } from "./arrangement.js";
/** @import { ArrangementData, PlaceFrame } from "../../frames.js" */

const MOST_IN_A_ROW = 3;

export class EditorPlaces {
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  el = h("div.table.editor-places", { role: "group", "aria-label": tr("Where the cards go") });

  /** @param {(id: string) => void} onChoose */
  constructor(onChoose) {
    this.onChoose = onChoose;
  }

  /**
   * As at the table: the first player nearest, and the others clockwise beyond the middle.
   * @param {PlaceFrame[]} places
   */
  seat(places) {
    this.buttons.clear();
    /** @param {PlaceFrame[]} some */
    const row = (some) => {
      const buttons = some.map(({ id }) => {
        const onclick = () => this.onChoose(id);
        const node = h("button.place", { type: "button", "data-place": id, onclick });
        this.buttons.set(id, node);
        return node;
      });
      return buttons.length && h("div", {}, buttons);
    };
    const [own, ...others] = places.filter(({ seat }) => seat !== null);
    const far = others.length > MOST_IN_A_ROW ? others.splice(1, others.length - 2) : [];
    const middle = places.filter(({ seat }) => seat === null);
    fill(this.el, [far, others, middle, [own]].map(row));
  }

  /**
   * @param {ArrangementData} laid
   * @param {PlaceFrame[]} places
   * @param {PlaceFrame} chosen
   * @param {string[]} faulty
   */
  draw(laid, places, chosen, faulty) {
    if (places.length !== this.buttons.size) this.seat(places);
    for (const place of places) {
      const node = this.buttons.get(place.id);
      if (!node) continue;
      const cards = cardsIn(laid, place).map((card) =>
        drawPicturedCard({ card, lit: false, faulty: faulty.includes(card) }),
      );
      const label = h(
        "span.place-label",
        {},
        h("bdi.name", { translate: place.seat !== null && "no" }, place.label),
        !place.single &&
          cards.length > 0 &&
          h("span.count", { role: "img", "aria-label": countCards(cards.length) }, [
            digits(cards.length),
          ]),
        place.seat === laid.turn && h("span.to-move", {}, tr("to move")),
      );
      const empty = h("span.slot", {}, h("span.unseen", {}, tr("no cards")));
      node.setAttribute("aria-pressed", String(place === chosen));
      fill(node, label, h("span.place-cards", {}, cards.length ? cards : empty));
    }
  }
}
