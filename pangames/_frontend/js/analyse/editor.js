// The position editor: choose a place, and tap the cards that lie there. A tap shows at once, and
// Python then says whether the cards make a position.
import { readHouseChoice } from "../house/store.js";
import { tr } from "../language.js";
import { Loading } from "../python/loading.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { closestTo, fill, h, setText } from "../ui/dom.js";
import { bringIntoView, focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { FormDraft } from "../ui/form-draft.js";
import { holdInPlace } from "../ui/hold-in-place.js";
import { drawCallout, drawRefusal } from "../ui/notice.js";
import { TextRenderer } from "../ui/text.js";
import { cardsIn, withCardToggled } from "./arrangement.js";
import { EditorPack } from "./editor-pack.js";
import { EditorPlaces } from "./editor-places.js";
import { EditorSettings } from "./editor-settings.js";
/** @import { ArrangementData, EditorReply, EditorRequest, GameData } from "../../frames.js" */
/** @import { Host } from "../host.js" */

const MOST_UNDONE = 60;

/**
 * @typedef {object} EditorOptions
 * @property {GameData} game
 * @property {string | null} file A deal file, whose last position is the one to start from.
 * @property {Host} host
 * @property {(file: string) => void} onDone The position is the one after the file's moves.
 * @property {() => void} [onCancel]
 */

/**
 * @typedef {object} Draft
 * @property {string | null} file What it was started from.
 * @property {ArrangementData} laid
 * @property {ArrangementData[]} earlier
 * @property {string} place
 */

class Editor {
  /** @type {ArrangementData[]} */
  earlier = [];
  /** @type {Promise<void> | null} */
  checking = null;
  placeId = "";
  said = "";
  /** @type {HTMLElement | null} */
  pressed = null;

  places = new EditorPlaces((id) => this.choose(id));
  prompt = h("p.editor-prompt", { role: "status" });
  verdict = h("div.editor-verdict", { role: "status", tabindex: -1 });
  restButton = button("rest", () => this.take(() => this.place.rest?.result));
  undoButton = button("quiet", () => this.undo(), icon("undo"), tr("Undo"));
  doneButton = button("primary", () => this.finish(), tr("Analyse this position"));

  /**
   * @param {EditorOptions} options
   * @param {Loading} loading
   * @param {FormDraft<Draft>} draft
   * @param {EditorReply} reply
   */
  constructor(options, loading, draft, reply) {
    this.options = options;
    this.loading = loading;
    this.draft = draft;
    this.reply = reply;
    this.laid = reply.arrangement;
    this.pack = new EditorPack(reply.pack, (card) =>
      this.change(withCardToggled(this.laid, this.place, card, reply.pack)),
    );
    this.settings = new EditorSettings(
      options.game,
      reply,
      () => this.laid,
      (change, typed) => this.change({ ...this.laid, ...change }, !typed),
    );
    const { el: choices, opener, panel, houseLine } = this.settings;
    const starts = h("div.shortcuts", {}, [
      button("quiet", () => this.take(() => this.reply.dealt), tr("Random deal")),
      button("quiet", () => this.take(() => this.reply.cleared), tr("Clear")),
      opener,
    ]);
    const shortcuts = h("div.shortcuts", {}, this.restButton, this.undoButton);
    this.el = h(
      "div.editor-parts",
      {},
      h("div", {}, starts, panel, this.places.el),
      h("div", {}, this.prompt, this.pack.el, shortcuts),
      h("div.editor-finish", {}, choices, this.verdict, this.doneButton, houseLine),
    );
    for (const type of ["click", "input"])
      this.el.addEventListener(type, (event) => this.notePress(event), { capture: true });
  }

  get place() {
    const { places } = this.reply;
    return places.find(({ id }) => id === this.placeId) ?? places[0];
  }

  /** @param {string} id */
  choose(id) {
    this.placeId = id;
    this.draw();
  }

  /**
   * @param {ArrangementData} laid
   * @param {boolean} undoable
   */
  change(laid, undoable = true) {
    if (JSON.stringify(laid) === JSON.stringify(this.laid)) return;
    if (undoable) this.earlier = [...this.earlier, this.laid].slice(-MOST_UNDONE);
    this.laid = laid;
    this.draw();
    this.verdict.dataset.stale = "";
    this.checking ??= this.check();
  }

  /** Names that have been typed since stay. */
  undo() {
    const last = this.earlier.pop();
    if (!last) return;
    const names = last.names.map((name, seat) => this.laid.names[seat] ?? name);
    this.change({ ...last, names }, false);
    this.draw();
  }

  /**
   * Take one of Python's offers, once it has seen the latest tap.
   * @param {() => ArrangementData | undefined} offer
   */
  async take(offer) {
    await this.checking;
    const laid = offer();
    if (laid) this.change(laid);
  }

  /** @param {Event} event */
  notePress(event) {
    this.pressed = closestTo(event, ".pg-editor-verdict") ?? closestTo(event, "button, label");
  }

  /** One request is out at a time, and only the last counts. */
  async check() {
    let asked, reply;
    do {
      asked = this.laid;
      reply = await ask(this.loading, this.options, { arrangement: asked });
    } while (asked !== this.laid);
    this.checking = null;
    if (this.options.host.signal.aborted) return;
    if ("error" in reply) {
      this.reply = { ...this.reply, file: null };
      delete this.verdict.dataset.stale;
      return fill(this.verdict, drawRefusal(reply.id, reply.error));
    }
    this.reply = reply;
    this.laid = reply.arrangement;
    this.show();
  }

  async finish() {
    await this.checking;
    const { file } = this.reply;
    if (this.options.host.signal.aborted) return;
    if (file) {
      this.draft.clear();
      return this.options.onDone(file);
    }
    focusWithoutScroll(this.verdict);
    bringIntoView(this.verdict);
  }

  /** The cards, and what Python has said of them. */
  show() {
    const { notice, rules, mend, file } = this.reply;
    this.draw();
    this.doneButton.classList.toggle("pg-idle", !file);
    delete this.verdict.dataset.stale;
    const said = JSON.stringify([notice, mend?.label]);
    if (said === this.said) return; // or a screen reader would repeat it at every tap
    this.said = said;
    if (hasFocus(this.verdict)) focusWithoutScroll(this.verdict);
    const words = new TextRenderer(rules, this.options.host.root).paragraph("p", notice.say);
    const fix = mend && button("", () => this.take(() => this.reply.mend?.result), mend.label);
    fill(this.verdict, drawCallout(notice.id, notice.tone, words, fix));
  }

  /** The places grow with their cards, which must not move what is under the finger. */
  draw() {
    if (this.pressed?.isConnected) holdInPlace(this.pressed, () => this.drawParts());
    else this.drawParts();
  }

  drawParts() {
    const { laid, earlier, place, reply } = this;
    const placed = reply.places.flatMap((one) => cardsIn(laid, one));
    const faulty = laid === reply.arrangement ? reply.notice.faulty : null;
    this.places.draw(laid, reply.places, place, faulty ?? []);
    this.pack.draw(laid, reply.places, place);
    this.settings.draw(laid, reply);
    setText(this.prompt, place.prompt);
    setText(this.restButton, place.rest?.label ?? "");
    this.restButton.hidden = !place.rest;
    setAvailable(this.restButton, placed.length < reply.pack.length);
    setAvailable(this.undoButton, earlier.length > 0);
    this.draft.write({ file: this.options.file, laid, earlier, place: place.id });
  }
}

/**
 * @param {Loading} loading
 * @param {EditorOptions} options
 * @param {Pick<EditorRequest, "arrangement" | "file" | "house_rules">} about
 */
function ask(loading, { game }, about) {
  const seed = Math.floor(Math.random() * 2 ** 31);
  return loading.ask({ to: "editor", game: game.game, seed, ...about });
}

/**
 * From the draft if there is one that Python can read, and otherwise from the file or from nothing.
 * @param {EditorOptions} options
 * @param {Loading} loading
 * @param {FormDraft<Draft>} draft
 */
async function start(options, loading, draft) {
  const { game, file, host } = options;
  const kept = draft.read();
  const resumed = kept && (await ask(loading, options, { arrangement: kept.laid }));
  const reply =
    resumed && !("error" in resumed)
      ? resumed
      : await ask(loading, options, file ? { file } : { house_rules: readHouseChoice(game) });
  if (host.signal.aborted) return null;
  if ("error" in reply) return drawRefusal(reply.id, reply.error, { role: "alert" });
  const editor = new Editor(options, loading, draft, reply);
  if (kept && reply === resumed) {
    editor.earlier = kept.earlier;
    editor.placeId = kept.place;
  }
  editor.show();
  return editor.el;
}

/**
 * After a reload it carries on where it was, if it is given the same file.
 * @param {EditorOptions} options
 */
export function createEditor(options) {
  const { game, file, host, onCancel } = options;
  const loading = new Loading(host.ask);
  /** @type {FormDraft<Draft>} */
  const draft = new FormDraft(
    `editor-${game.game}`,
    host.root,
    (kept) => kept.file === file && Array.isArray(kept.earlier) && Boolean(kept.laid),
  );
  const title = h("p.title", { tabindex: -1 }, [
    tr("Set up a position"),
    h("small", {}, tr("Tap a place on the table, then its cards in the pack.")),
  ]);
  const cancel = () => {
    draft.clear();
    onCancel?.();
  };
  const head = h("div.editor-head", {}, title, onCancel && button("quiet", cancel, tr("Cancel")));
  const body = h("div");
  start(options, loading, draft).then((parts) => fill(body, parts));
  return {
    element: h("div.editor", {}, head, body, loading.el),
    focus: () => focusWithoutScroll(title),
  };
}
