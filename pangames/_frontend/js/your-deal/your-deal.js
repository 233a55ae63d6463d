// A reader's own deal file, pasted, uploaded or linked: narrated, or with its fault pointed out.
import { dealAddress, readDealLink } from "../deal-links.js";
import { tr } from "../language.js";
import { LinkError, addressWithoutHash } from "../links.js";
import { englishPage, hasGame, openInEnglish } from "../live/in-english.js";
import { saveStore } from "../play/save-slot.js";
import { Loading } from "../python/loading.js";
import { Bookmark } from "../ui/bookmark.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM } from "../ui/fields.js";
import { focusWithoutScroll, hasFocus, jumpTo } from "../ui/focus.js";
import { FormDraft } from "../ui/form-draft.js";
import { drawCallout } from "../ui/notice.js";
import { Sharing } from "./sharing.js";
import { DealViewer } from "./viewer.js";
/** @import { YourDealData, YourDealReply, YourDealRequest } from "../../frames.js" */
/** @import { LinkedDeal } from "../deal-links.js" */
/** @import { Host } from "../host.js" */
/** @import { ViewMenu } from "./viewer.js" */

/** @typedef {YourDealRequest & { linked?: boolean }} DealRequest It may have come from a link. */

const LINKED = tr("The deal in this link");
const BOX_KEPT = tr("The deal below came from a link. What you typed is still in the box.");

/** Release 0.1.0 saved the game of every deal here. Python tells which deal it belongs to. */
const oldSaveStore = saveStore("play-on.your-deal");

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/**
 * The first step at which so many moves have been made. The steps that end a deal have no number.
 * @param {YourDealReply} reply
 * @param {number | undefined} moves
 */
function stepAfter({ story }, moves) {
  if (moves === undefined) return 0;
  return story.steps.findIndex((step) => (step.moves ?? moves) === moves);
}

/**
 * @param {DealRequest} request
 * @returns {YourDealRequest}
 */
function forPython({ linked, ...request }) {
  return linked ? { ...request, name: LINKED } : request;
}

class YourDeal {
  /** Only the reply to the latest request is wanted. */
  requests = 0;
  /** @type {DealRequest} */
  shownRequest = { to: "your-deal" };
  /** The deal on show, as its author wrote it. */
  shownFile = "";
  /** @type {number | undefined} */
  lastMove;
  /** What was last put in the box for the reader, and not by them. */
  filledText = "";
  box = h("textarea", { rows: 7, wrap: "off", ...VERBATIM });
  status = h("p.detail", { role: "status" });
  fault = h("div", { role: "alert" });

  /**
   * @param {HTMLElement} el
   * @param {YourDealData} data
   * @param {Host} host
   */
  constructor(el, { example, placeholder, limit }, host) {
    this.box.placeholder = placeholder;
    this.limit = limit;
    this.loading = new Loading(host.ask);
    this.root = host.root;
    this.inSite = host.root !== null;
    /** @type {FormDraft<{ text: string, filled: boolean }>} */
    this.boxDraft = new FormDraft("box", host.root, ({ text }) => typeof text === "string");
    /** @type {FormDraft<DealRequest>} */
    this.requestDraft = new FormDraft("request", host.root, ({ to }) => to === "your-deal");
    this.bookmark = new Bookmark("your-deal", host.root);
    this.viewer = new DealViewer(
      host,
      (choice, menu) => this.load({ ...this.shownRequest, ...choice }, menu),
      { onStep: (index) => this.onStep(index) },
    );
    const shown = { deal: () => this.linkedDeal(), request: () => forPython(this.shownRequest) };
    this.sharing = host.root === null ? null : new Sharing(host, host.root, shown);
    this.box.addEventListener("input", () => this.keepBox());
    const fileInput = h("input", { type: "file", hidden: true });
    fileInput.addEventListener("change", () => {
      if (fileInput.files?.length) this.upload(fileInput.files[0]);
      fileInput.value = ""; // so that the same file, once mended, can be chosen again
    });
    this.box.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.upload(event.dataTransfer.files[0]);
    });
    const loadExample = () => {
      this.fillBox(example);
      this.load({ to: "your-deal", text: example });
    };
    const old = this.oldSave();
    const actions = [
      button("primary", () => this.loadBox(), tr("Narrate it")),
      button("", () => fileInput.click(), tr("Upload a file")),
      button("", loadExample, tr("Try an example")),
      old &&
        button("", () => this.load({ to: "your-deal", old_save: old }), tr("Find my saved game")),
    ];
    const form = [
      h("label", {}, tr("Paste a deal file"), this.box),
      fileInput,
      h("div.actions", {}, actions),
    ];
    fill(
      el,
      h("div.words.your-deal", {}, form, this.status, this.loading.el, this.fault),
      this.viewer.el,
      this.sharing?.el,
    );
    this.restoreBox();
    if (!this.inSite) return;
    window.addEventListener("hashchange", () => this.followLink(), { signal: host.signal });
    this.followLink().then((linked) => (linked ? undefined : this.restoreDeal()));
  }

  /** @param {number} index */
  onStep(index) {
    this.bookmark.write(String(index));
    this.sharing?.setVisible(true);
  }

  /** @returns {LinkedDeal} */
  linkedDeal() {
    const moves = this.viewer.stepper?.step.moves ?? this.lastMove;
    return { file: this.shownFile, moves };
  }

  /** Promises whether the address is a link, even one that is refused. */
  async followLink() {
    try {
      const linked = await readDealLink();
      if (!linked) return false;
      const { file, moves } = linked;
      this.fillBox(file);
      this.load({ to: "your-deal", linked: true, text: file, moves });
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.refuse(error.id, error.message);
    }
    return true;
  }

  oldSave() {
    return this.inSite ? oldSaveStore.read() : null;
  }

  keepBox() {
    const text = this.box.value;
    this.boxDraft.write({ text, filled: text === this.filledText });
  }

  restoreBox() {
    const box = this.boxDraft.read();
    if (box) this.box.value = box.text;
    if (box?.filled) this.filledText = box.text;
  }

  /** Put back what this tab had on show, before a reload or a visit to another page. */
  async restoreDeal() {
    const request = this.requestDraft.read();
    const reply = request && (await this.ask(request));
    if (!reply) return;
    this.viewer.draw(reply, Number.parseInt(this.bookmark.read() ?? "") || 0);
    if (!hasFocus(this.box)) jumpTo(this.viewer.el);
  }

  loadBox() {
    const text = this.box.value;
    if (text.trim()) return this.load({ to: "your-deal", text: text.slice(0, this.limit + 1) });
    this.requestDraft.clear();
    return this.refuse("nothing-pasted", tr("Nothing has been pasted yet."));
  }

  /** @param {File} file */
  async upload(file) {
    try {
      // One byte past the limit is enough for Python to refuse it.
      const bytes = await base64(new Blob([file.slice(0, this.limit + 1)]));
      this.load({ to: "your-deal", name: file.name, bytes });
    } catch {
      this.refuse(
        "upload-unreadable",
        tr("{file}: The browser could not read this file.", { file: file.name }),
      );
    }
  }

  /**
   * Put a file in the box, unless that would lose something that the reader wrote there. Returns
   * whether it did.
   * @param {string | undefined} text
   */
  fillBox(text) {
    const edited = this.box.value.trim() && this.box.value !== this.filledText;
    if (text === undefined || edited) return false;
    this.box.value = text;
    this.filledText = this.box.value;
    this.keepBox();
    return true;
  }

  /**
   * @param {DealRequest} request
   * @param {ViewMenu} [usedMenu]
   */
  async load(request, usedMenu) {
    // Or a reload would open a link that the reader has moved on from.
    if (this.inSite && !request.linked) history.replaceState(null, "", addressWithoutHash());
    this.requestDraft.write(request);
    this.bookmark.write(null);
    const reply = await this.ask(request);
    if (reply) this.viewer.show(reply, usedMenu, stepAfter(reply, request.moves));
  }

  /**
   * Promises nothing for a request that is refused, or that a later one has replaced.
   * @param {DealRequest} request
   * @returns {Promise<YourDealReply | void>}
   */
  async ask(request) {
    const number = ++this.requests;
    const save = this.oldSave();
    fill(this.fault);
    fill(this.status, tr("Reading the deal…"));
    const reply = await this.loading.ask({
      ...forPython(request),
      ...(save && { old_save: save }),
    });
    if (number !== this.requests) return;
    fill(this.status);
    if ("error" in reply) return this.refuse(reply.id, reply.error);
    const inBox = "bytes" in request ? this.fillBox(reply.text) : request.text === this.box.value;
    if ("fault" in reply) return this.refuse("deal-fault", reply.fault, inBox ? reply.line : null);
    const file = request.text ?? reply.text ?? reply.story.file;
    if (!hasGame(reply.story.game)) return this.leadToEnglish({ file, moves: request.moves });
    if (request.linked && !inBox) fill(this.status, BOX_KEPT);
    this.shownRequest = { ...request, moves: undefined, part: reply.part };
    this.shownFile = file;
    this.lastMove = reply.last_move;
    return reply;
  }

  clear() {
    this.requests++;
    this.viewer.clear();
    this.sharing?.setVisible(false);
    fill(this.status);
  }

  /**
   * @param {string} id
   * @param {string} words
   * @param {number | null} [line] Where the fault is in the box.
   */
  refuse(id, words, line) {
    this.clear();
    const goToLine = line
      ? button("", () => this.selectLine(line), tr("Go to line {line}", { line }))
      : null;
    const actions = goToLine && h("div.actions", {}, goToLine);
    fill(this.fault, drawCallout(id, "wrong", h("p", {}, words), actions));
  }

  /** @param {LinkedDeal} deal */
  async leadToEnglish(deal) {
    const number = this.requests;
    const href = await dealAddress(deal, englishPage(this.root, "your-deal.html"));
    if (number !== this.requests) return;
    this.clear();
    const words = h(
      "p",
      {},
      tr("This deal’s game has not been translated. The English page can narrate it."),
    );
    fill(
      this.fault,
      drawCallout("english-only", "fine", words, h("div.actions", {}, openInEnglish(href))),
    );
  }

  /** @param {number} line Counted from 1. */
  selectLine(line) {
    const lines = this.box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    focusWithoutScroll(this.box);
    this.box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.box.scrollTop = ((line - 3) * this.box.scrollHeight) / lines.length;
  }
}

/**
 * @param {HTMLElement} el
 * @param {YourDealData} data
 * @param {Host} host
 */
export function mountYourDeal(el, data, host) {
  new YourDeal(el, data, host);
}
