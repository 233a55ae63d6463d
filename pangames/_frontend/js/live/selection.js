// What the player has picked so far, under one `Controls`. Anything may be picked, legal or not.

function replaced(items, test, change) {
  return items.map((item) => (test(item) ? { ...item, ...change(item) } : item));
}

export class Selection {
  constructor(controls) {
    this.controls = controls;
    this.cards = []; // from the hand, in the order they were picked
    this.laidOn = {}; // card -> target
    this.marked = controls.targets[0]; // the target that the next card goes on
    this.depth = 0; // how many cards of the spread
  }

  get reached() {
    return this.depth ? this.controls.spread.slice(-this.depth) : [];
  }

  coverOf(target) {
    return this.cards.find((card) => this.laidOn[card] === target);
  }

  drop(card) {
    this.cards = this.cards.filter((other) => other !== card);
  }

  /** Returns whether the card is one that can be tapped. */
  tap(card) {
    const { cards, targets, spread: reach } = this.controls;
    if (reach.includes(card)) {
      const depth = reach.length - reach.indexOf(card);
      this.reachTo(depth === this.depth ? 0 : depth);
    } else if (targets.includes(card)) {
      this.drop(this.coverOf(card));
      this.marked = card;
    } else if (this.cards.includes(card)) {
      this.drop(card);
      this.marked = this.laidOn[card];
    } else if (cards.includes(card)) {
      this.pick(card);
    } else {
      return false;
    }
    return true;
  }

  pick(card) {
    const { targets } = this.controls;
    if (this.marked) this.drop(this.coverOf(this.marked));
    this.cards.push(card);
    this.laidOn[card] = this.marked;
    this.depth = 0;
    const at = targets.indexOf(this.marked);
    const onwards = [...targets.slice(at), ...targets];
    this.marked = onwards.find((target) => !this.coverOf(target)) ?? this.marked;
  }

  reachTo(depth) {
    this.depth = depth;
    this.cards = [];
  }

  /** The next depth up (1) or down (-1) from the present one, if there is one. */
  nextDepth(way) {
    const { depths } = this.controls;
    const now = this.depth || depths[0];
    return way > 0 ? depths.find((n) => n > now) : depths.findLast((n) => n < now);
  }

  usedBy({ uses }) {
    return { hand: this.cards, spread: this.reached }[uses] ?? [];
  }

  label(action) {
    return action.labels[this.usedBy(action).length] ?? action.labels.at(-1);
  }

  message(action) {
    const cards = this.usedBy(action);
    const targets = cards.map((card) => this.laidOn[card]).filter(Boolean);
    return { button: action.id, cards, targets };
  }

  /** `scene` with the selection laid out on it, and the options for `Table.show`. */
  dress(scene) {
    const { cards, targets } = this.controls;
    if (!targets.length) {
      const lit = this.depth ? this.reached : scene.lit;
      return [
        { ...scene, lit },
        { selectable: cards, selected: this.cards },
      ];
    }
    const covers = Object.fromEntries(this.cards.map((card) => [this.laidOn[card], card]));
    const hands = replaced(
      scene.hands,
      (hand) => hand === scene.hands[0],
      (hand) => ({ cards: hand.cards.filter((card) => !this.cards.includes(card)) }),
    );
    const zones = replaced(
      scene.zones,
      (zone) => zone.cards.includes(targets[0]),
      () => ({ covers }),
    );
    const several = targets.length > 1;
    const selected = several && !this.coverOf(this.marked) ? [this.marked] : [];
    return [
      { ...scene, hands, zones },
      { selectable: several ? [...cards, ...targets] : cards, selected },
    ];
  }
}
