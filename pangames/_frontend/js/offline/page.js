// The offline page: keep the book, see how the copy stands, and remove it.
import { LANGUAGE, tr } from "../language.js";
import { siteTop } from "../page/edition.js";
import { drawStanding, mountPanel } from "../panel/panel.js";
import { askToPersist } from "../persistence.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { focusWithoutScroll, hasFocus } from "../ui/focus.js";
import { DownloadError, fetchBuild } from "./downloads.js";
import { KeptCopy, totalSize } from "./kept-copy.js";
import { findRegistration, obstacle, register } from "./registration.js";
/** @import { Build } from "../../frames.js" */
/** @import { Child } from "../ui/dom.js" */

const PROBLEMS = {
  file: tr(
    "This book was opened as a file, so it is on this device already, and reading and search need no network. To keep the games too, open the book from a web address.",
  ),
  insecure: tr(
    "A browser keeps a book only from a secure address, which begins with https. This one begins with http.",
  ),
  refused: tr(
    "This browser does not let the book keep a copy. That can happen in a private window, inside another app, or when storage is blocked.",
  ),
  unreachable: tr("The book’s site could not be reached. Check your connection, and try again."),
  unlisted: tr(
    "The book’s site has no list of its files that this page can read. Try again later.",
  ),
  mismatch: tr(
    "A file was missing or did not arrive as it should. The book’s site may be in the middle of a change, so try again later.",
  ),
  full: tr(
    "There is no room for it in this browser. Free some space on this device, and try again.",
  ),
};

const PARTIAL_COPIES = {
  lost: {
    title: tr("The copy is no longer whole"),
    why: tr("This browser has deleted some or all of it, so it will not work offline."),
  },
  unfinished: {
    title: tr("The copy is not finished"),
    why: tr("What has come is kept, and the download carries on from there."),
  },
  "other-language": {
    title: tr("This language is not kept yet"),
    why: tr("The book is on this device in another language, and this one can be added."),
  },
};

/** @typedef {keyof typeof PROBLEMS} Problem */

const root = document.documentElement.dataset.content_root ?? "./";
const top = new URL(siteTop(root), location.href).href;
/** Every copy has English, to which the other editions link. Each adds itself from its own page. */
const ownLanguage = LANGUAGE.pages ? [LANGUAGE.code] : [];
const TENTHS = new Intl.NumberFormat(LANGUAGE.tag, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** @param {number} bytes */
function megabytes(bytes) {
  return tr("{size} MB", { size: TENTHS.format(Math.max(bytes / 1e6, 0.1)) }).replace(
    " ",
    "\u00a0",
  );
}

/**
 * @param {unknown} error
 * @returns {Problem}
 */
function problemOf(error) {
  if (error instanceof DownloadError) return error.kind;
  return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "refused";
}

/** @param {Build} build */
function whatWorks({ needs_server }) {
  return needs_server
    ? tr(
        "Every page and the search work with no network. This copy’s games, practice and referee run on its server, so they still need it.",
      )
    : tr("Every page, the search, the games, practice and the referee work with no network.");
}

class OfflinePanel {
  standing = h("div", { role: "status" });
  problem = h("div", { role: "alert" });
  controls = h("div");
  el = mountPanel("offline-panel", this.standing, this.problem, this.controls);
  /** A look at the copy is dropped if the reader has done something since it began. */
  presses = 0;

  /**
   * @param {Child} standing
   * @param {Child} [controls]
   */
  show(standing, controls) {
    if (hasFocus(this.controls)) focusWithoutScroll(this.el);
    fill(this.standing, standing);
    fill(this.controls, controls);
    fill(this.problem);
  }

  /**
   * @param {Problem} problem
   * @param {string} title
   */
  showProblem(problem, title) {
    fill(this.problem, drawStanding(`offline-${problem}`, "wrong", title, PROBLEMS[problem]));
  }

  /** @param {Problem} problem */
  showObstacle(problem) {
    const title = tr("The book cannot be kept here");
    this.show(drawStanding(`offline-${problem}`, "fine", title, PROBLEMS[problem]));
  }

  /** @param {{ keep: boolean, remove: boolean }} offered */
  buttons({ keep, remove }) {
    return h(
      "div.actions",
      {},
      keep && button("primary", () => this.keep(), tr("Keep this book offline")),
      remove && button("", () => this.remove(), tr("Remove the copy")),
    );
  }

  async start() {
    const problem = obstacle();
    if (problem) return this.showObstacle(problem);
    this.show(drawStanding("offline-looking", null, tr("Checking the size…")));
    const ready = await this.look();
    const presses = this.presses;
    const hosted = ready && (await fetchBuild(top, ready.languages).catch(() => null));
    if (!hosted || presses !== this.presses) return;
    if (hosted.id !== ready.id || hosted.served !== ready.served) await this.download(true);
  }

  /** Show how the copy stands. Promises its build if that is ready to use. */
  async look() {
    try {
      const [copy, registration] = await Promise.all([KeptCopy.find(top), findRegistration(top)]);
      const kept = await copy?.current();
      if (copy && kept && registration?.active && !(await copy.missing(kept)).length) {
        if (ownLanguage.some((code) => !kept.languages?.includes(code))) {
          await this.offer(copy, "other-language");
          return null;
        }
        const size = tr("The copy takes {size} on this device.", {
          size: megabytes(totalSize(kept.files)),
        });
        this.show(
          drawStanding("offline-ready", "right", tr("Ready to use offline"), whatWorks(kept), size),
          this.buttons({ keep: false, remove: true }),
        );
        return kept;
      }
      const wasWhole = kept || (registration && !copy);
      await this.offer(copy, wasWhole ? "lost" : copy ? "unfinished" : "none");
    } catch (error) {
      this.showObstacle(problemOf(error));
    }
    return null;
  }

  /**
   * @param {KeptCopy | null} copy
   * @param {"none" | keyof typeof PARTIAL_COPIES} state
   */
  async offer(copy, state) {
    const hosted = await (copy?.hosted(ownLanguage) ?? fetchBuild(top, ownLanguage)).catch(
      problemOf,
    );
    const known = typeof hosted !== "string";
    const size = known && megabytes(totalSize(copy ? await copy.missing(hosted) : hosted.files));
    if (state === "none") {
      const whole = size && tr("The whole book takes {size}.", { size });
      const standing = drawStanding("offline-none", null, tr("Not kept yet"), whole);
      this.show(standing, this.buttons({ keep: true, remove: false }));
    } else {
      const { title, why } = PARTIAL_COPIES[state];
      const toCome = size && tr("There is {size} to fetch.", { size });
      const standing = drawStanding(`offline-${state}`, "fine", title, why, toCome);
      this.show(standing, this.buttons({ keep: true, remove: true }));
    }
    if (!known) this.showProblem(hosted, tr("The size is not known"));
  }

  async keep() {
    this.presses++;
    askToPersist();
    await this.download(false);
  }

  /** @param {boolean} newBuild Whether a whole copy is there meanwhile. */
  async download(newBuild) {
    const title = newBuild ? tr("Fetching a new edition…") : tr("Fetching the book…");
    const bar = h("progress", { "aria-label": title });
    const amount = h("p.detail", {}, tr("Starting…"));
    this.show(drawStanding("offline-fetching", null, title), h("div.standing", {}, bar, amount));
    try {
      const copy = await KeptCopy.create(top);
      await copy.update(ownLanguage, (done, total) => {
        bar.value = done / total;
        fill(
          amount,
          tr("{fetched} of {size}", { fetched: megabytes(done), size: megabytes(total) }),
        );
      });
      await register(top);
      await this.look();
    } catch (error) {
      await this.look();
      const failed = newBuild
        ? tr("A new edition could not be fetched")
        : tr("The download stopped");
      this.showProblem(problemOf(error), failed);
    }
  }

  async remove() {
    this.presses++;
    await (await findRegistration(top))?.unregister();
    await KeptCopy.remove(top);
    const untouched = tr("Your games and your progress are still here.");
    this.show(
      drawStanding("offline-removed", null, tr("The copy has been removed"), untouched),
      this.buttons({ keep: true, remove: false }),
    );
  }
}

new OfflinePanel().start();
