// The teacher's panel: how many questions, and the link to them with its QR code.
import { readHouseChoice } from "../house/store.js";
import { digits, tr, trPlural } from "../language.js";
import { button, disclose, icon } from "../ui/controls.js";
import { bestLink } from "../ui/copy-link.js";
import { fill, h } from "../ui/dom.js";
import { dropDown } from "../ui/fields.js";
import { Invitation, qrCodeOf } from "../ui/invitation.js";
import { TabStorage } from "../ui/tab-storage.js";
import { MOST_QUESTIONS, freshSeed, withHouseRules, writeSetLink } from "./class-set.js";
/** @import { PracticeData } from "../../frames.js" */
/** @import { ClassSet } from "./class-set.js" */

const LENGTHS = Array.from({ length: MOST_QUESTIONS }, (_, at) => `${at + 1}`);
const USUAL_LENGTH = "10";
const RESTART = tr("For a class on your network, start the book as below, and reload this page.");

/**
 * @param {PracticeData} data
 * @param {ClassSet} set
 */
function describeSet({ name }, { seed, questions }) {
  if (questions === undefined) return tr("{game}, set {seed}", { game: name, seed });
  return trPlural(
    ["{game}, set {seed}: one question", "{game}, set {seed}: {n}\u00a0questions"],
    questions,
    { game: name, seed },
  );
}

export class ClassLink {
  /**
   * The set of the page's own link, which is then the one to hand out.
   * @type {ClassSet | null}
   */
  linkedSet = null;
  drawings = 0;
  opener = button("quiet", () => {}, icon("link"), tr("Link for a class"));
  invitation = h("div");
  projected = h("dialog.projected-code", { "aria-label": tr("Scan to begin") });

  /**
   * @param {PracticeData} data
   * @param {string | null} root
   */
  constructor(data, root) {
    this.data = data;
    // A reload in mid-lesson must not give the latecomers other questions.
    this.draft = new TabStorage("draft", "class-link", root);
    const [seed, length] = this.draft.read()?.split(" ") ?? [];
    this.seed = Number(seed) || freshSeed();
    const chosen = LENGTHS.includes(length) ? length : USUAL_LENGTH;
    this.length = dropDown(tr("Number of questions"), LENGTHS, chosen, () => this.draw(), digits);
    const reseed = () => {
      this.seed = freshSeed();
      this.draw();
    };
    this.settings = h(
      "div.class-settings",
      {},
      h("label", {}, tr("Number of questions"), this.length),
      button("", reseed, icon("again"), tr("Other questions")),
    );
    this.el = h("div.class-link", {}, this.settings, this.invitation, this.projected);
    this.setOpen = disclose(this.opener, this.el);
    this.opener.addEventListener("click", () => this.draw());
  }

  /** @param {ClassSet | null} linkedSet */
  reset(linkedSet) {
    this.linkedSet = linkedSet;
    this.settings.hidden = linkedSet !== null;
    this.projected.close();
    this.setOpen(false);
  }

  open() {
    this.setOpen(true);
    this.draw();
  }

  async draw() {
    if (this.el.hidden) return;
    const { data, seed } = this;
    this.draft.write(`${seed} ${this.length.value}`);
    const questions = Number(this.length.value);
    const set = this.linkedSet ?? { seed, questions, houseChoice: readHouseChoice(data) };
    const drawing = ++this.drawings;
    const link = await bestLink(writeSetLink(data.house, set));
    if (drawing !== this.drawings) return;
    const label = describeSet(data, set);
    const hint = withHouseRules(
      tr("Everyone gets the same questions."),
      data.house,
      set.houseChoice,
    );
    const invitation = new Invitation(link, { label, hint, restart: RESTART });
    invitation.actions.append(
      button("", () => this.project(link, label), tr("Show the code large")),
    );
    fill(this.invitation, invitation.el);
  }

  /**
   * Fill the screen with the link's code.
   * @param {string} link
   * @param {string} label
   */
  project(link, label) {
    const close = button("", () => this.projected.close(), tr("Close"));
    const words = [
      h("p.set-name", {}, label),
      h("p", {}, tr("Scan the code with your camera, or type:")),
    ];
    const address = h("p.address", { dir: "ltr" }, link);
    fill(this.projected, qrCodeOf(link), h("div.beside-code", {}, words, address, close));
    this.projected.showModal();
  }
}
