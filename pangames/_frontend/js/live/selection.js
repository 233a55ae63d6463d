// What the player has picked so far, under one `Controls`. Anything may be picked, legal or not.
/** @import { Controls, LiveButton, MoveInput, Scene } from "../../frames.js" */

export class MoveSelection {
  /**
   * From the hand, in the order they were picked.
   * @type {string[]}
   */
  cards = [];
  /** @type {Record<string, string>} */
  targetOf = {};
  /** How many cards of the spread. */
  depth = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    /** The target that the next card goes on, or "" if there are none. */
    this.nextTarget = controls.targets.at(0) ?? "";
  }

  get spreadCards() {
    return this.depth ? this.controls.spread.slice(-this.depth) : [];
  }

  /** The choice of a top card that goes with just the selected cards, if there is one. */
  get topChoice() {
    return this.controls.top_choices?.find(
      ({ cards }) =>
        cards.length === this.cards.length && cards.every((card) => this.cards.includes(card)),
    );
  }

  /** Of the cards that may end on top, the last to be picked. */
  get top() {
    return this.cards.findLast((card) => this.topChoice?.tops[card]);
  }

  /** @param {string} card */
  putOnTop(card) {
    this.unpick(card);
    this.cards.push(card);
  }

  /** @param {string} target */
  coverOf(target) {
    return this.cards.find((card) => this.targetOf[card] === target);
  }

  /** @param {string | undefined} card */
  unpick(card) {
    this.cards = this.cards.filter((other) => other !== card);
  }

  /**
   * Returns whether the card is one that can be tapped.
   * @param {string} card
   */
  tap(card) {
    const { cards, targets, spread } = this.controls;
    if (spread.includes(card)) {
      const depth = spread.length - spread.indexOf(card);
      this.setDepth(depth === this.depth ? 0 : depth);
    } else if (targets.includes(card)) {
      this.unpick(this.coverOf(card));
      this.nextTarget = card;
    } else if (this.cards.includes(card)) {
      this.unpick(card);
      this.nextTarget = this.targetOf[card] ?? "";
    } else if (cards.includes(card)) {
      this.pick(card);
    } else {
      return false;
    }
    return true;
  }

  /** @param {string} card */
  pick(card) {
    const { targets } = this.controls;
    if (this.nextTarget) this.unpick(this.coverOf(this.nextTarget));
    this.cards.push(card);
    this.targetOf[card] = this.nextTarget;
    this.depth = 0;
    const inTurn = [...targets.slice(targets.indexOf(this.nextTarget)), ...targets];
    this.nextTarget = inTurn.find((target) => !this.coverOf(target)) ?? this.nextTarget;
  }

  /**
   * Select the cards of a hint, in place of any others.
   * @param {string[]} lit
   * @param {Record<string, string>} covers By target, the card to lay on it.
   */
  follow(lit, covers) {
    const { cards, spread, targets } = this.controls;
    this.setDepth(lit.filter((card) => spread.includes(card)).length);
    this.cards = lit.filter((card) => cards.includes(card));
    this.targetOf = Object.fromEntries(Object.entries(covers).map(([on, card]) => [card, on]));
    this.nextTarget = targets.find((target) => !covers[target]) ?? targets.at(0) ?? "";
  }

  /** @param {number} depth */
  setDepth(depth) {
    this.depth = depth;
    this.cards = [];
  }

  /**
   * The next depth down or up from the present one, if there is one.
   * @param {-1 | 1} direction
   */
  nextDepth(direction) {
    const { depths } = this.controls;
    const now = this.depth || depths[0];
    return direction > 0 ? depths.find((n) => n > now) : depths.findLast((n) => n < now);
  }

  /** @param {LiveButton} action */
  usedBy({ uses }) {
    if (uses === "hand") return this.cards;
    return uses === "spread" ? this.spreadCards : [];
  }

  /** @param {LiveButton} action */
  label(action) {
    return action.labels[Math.min(this.usedBy(action).length, action.labels.length - 1)];
  }

  /**
   * @param {LiveButton} action
   * @returns {MoveInput}
   */
  move(action) {
    const cards = this.usedBy(action);
    const targets = cards.map((card) => this.targetOf[card]).filter(Boolean);
    return { button: action.id, cards, targets };
  }

  /**
   * `scene` with the selection laid out on it, and the options for `Table.show`.
   * @param {Scene} scene
   * @returns {{ scene: Scene, selectable: string[], selected: string[] }}
   */
  applyTo(scene) {
    const { cards, targets } = this.controls;
    if (!targets.length) {
      const lit = this.depth ? this.spreadCards : scene.lit;
      return { scene: { ...scene, lit }, selectable: cards, selected: this.cards };
    }
    const covers = Object.fromEntries(this.cards.map((card) => [this.targetOf[card], card]));
    const [own, ...others] = scene.hands;
    const held = own.cards.filter((card) => !this.cards.includes(card));
    const zones = scene.zones.map((zone) =>
      zone.cards.includes(targets[0]) ? { ...zone, covers } : zone,
    );
    const several = targets.length > 1;
    return {
      scene: { ...scene, hands: [{ ...own, cards: held }, ...others], zones },
      selectable: several ? [...cards, ...targets] : cards,
      selected: several && !this.coverOf(this.nextTarget) ? [this.nextTarget] : [],
    };
  }
}
