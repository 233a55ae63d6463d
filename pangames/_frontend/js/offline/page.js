// The offline page: keep the book, see how the copy stands, and remove it.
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
  file: "This book was opened as a file, so it is on this device already, and reading and search need no network. To keep the games too, open the book from a web address.",
  insecure:
    "A browser keeps a book only from a secure address, which begins with https. This one begins with http.",
  refused:
    "This browser does not let the book keep a copy. That can happen in a private window, inside another app, or when storage is blocked.",
  unreachable: "The book’s site could not be reached. Check your connection, and try again.",
  unlisted: "The book’s site has no list of its files that this page can read. Try again later.",
  mismatch:
    "A file was missing or did not arrive as it should. The book’s site may be in the middle of a change, so try again later.",
  full: "There is no room for it in this browser. Free some space on this device, and try again.",
};

/** @typedef {keyof typeof PROBLEMS} Problem */

const top = new URL(document.documentElement.dataset.content_root ?? "./", location.href).href;

/** @param {number} bytes */
function megabytes(bytes) {
  return `${Math.max(bytes / 1e6, 0.1).toFixed(1)}\u00a0MB`;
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
    ? "Every page and the search work with no network. This copy’s games, practice and referee run on its server, so they still need it."
    : "Every page, the search, the games, practice and the referee work with no network.";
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
    const title = "The book cannot be kept here";
    this.show(drawStanding(`offline-${problem}`, "fine", title, PROBLEMS[problem]));
  }

  /** @param {{ keep: boolean, remove: boolean }} offered */
  buttons({ keep, remove }) {
    return h(
      "div.actions",
      {},
      keep && button("primary", () => this.keep(), "Keep this book offline"),
      remove && button("", () => this.remove(), "Remove the copy"),
    );
  }

  async start() {
    const problem = obstacle();
    if (problem) return this.showObstacle(problem);
    this.show(drawStanding("offline-looking", null, "Checking the size…"));
    const ready = await this.look();
    const presses = this.presses;
    const hosted = ready && (await fetchBuild(top).catch(() => null));
    if (!hosted || presses !== this.presses) return;
    if (hosted.id !== ready.id || hosted.served !== ready.served) await this.download(true);
  }

  /** Show how the copy stands. Promises its build if that is ready to use. */
  async look() {
    try {
      const [copy, registration] = await Promise.all([KeptCopy.find(top), findRegistration(top)]);
      const kept = await copy?.current();
      if (copy && kept && registration?.active && !(await copy.missing(kept)).length) {
        const size = `The copy takes ${megabytes(totalSize(kept.files))} on this device.`;
        this.show(
          drawStanding("offline-ready", "right", "Ready to use offline", whatWorks(kept), size),
          this.buttons({ keep: false, remove: true }),
        );
        return kept;
      }
      await this.offer(copy, Boolean(kept || (registration && !copy)));
    } catch (error) {
      this.showObstacle(problemOf(error));
    }
    return null;
  }

  /**
   * @param {KeptCopy | null} copy
   * @param {boolean} lost Whether there was a whole copy once.
   */
  async offer(copy, lost) {
    const hosted = await fetchBuild(top).catch(problemOf);
    const known = typeof hosted !== "string";
    const size = known && megabytes(totalSize(copy ? await copy.missing(hosted) : hosted.files));
    const toCome = size && `There is ${size} to fetch.`;
    const deleted = "This browser has deleted some or all of it, so it will not work offline.";
    const resumes = "What has come is kept, and the download carries on from there.";
    this.show(
      lost
        ? drawStanding("offline-lost", "fine", "The copy is no longer whole", deleted, toCome)
        : copy
          ? drawStanding("offline-unfinished", "fine", "The copy is not finished", resumes, toCome)
          : drawStanding(
              "offline-none",
              null,
              "Not kept yet",
              size && `The whole book takes ${size}.`,
            ),
      this.buttons({ keep: true, remove: lost || Boolean(copy) }),
    );
    if (!known) this.showProblem(hosted, "The size is not known");
  }

  async keep() {
    this.presses++;
    askToPersist();
    await this.download(false);
  }

  /** @param {boolean} newBuild Whether a whole copy is there meanwhile. */
  async download(newBuild) {
    const title = newBuild ? "Fetching a new edition…" : "Fetching the book…";
    const bar = h("progress", { "aria-label": title });
    const amount = h("p.detail", {}, "Starting…");
    this.show(drawStanding("offline-fetching", null, title), h("div.standing", {}, bar, amount));
    try {
      const copy = await KeptCopy.create(top);
      await copy.update((done, total) => {
        bar.value = done / total;
        fill(amount, `${megabytes(done)} of ${megabytes(total)}`);
      });
      await register(top);
      await this.look();
    } catch (error) {
      await this.look();
      const failed = newBuild ? "A new edition could not be fetched" : "The download stopped";
      this.showProblem(problemOf(error), failed);
    }
  }

  async remove() {
    this.presses++;
    await (await findRegistration(top))?.unregister();
    await KeptCopy.remove(top);
    const untouched = "Your games and your progress are still here.";
    this.show(
      drawStanding("offline-removed", null, "The copy has been removed", untouched),
      this.buttons({ keep: true, remove: false }),
    );
  }
}

new OfflinePanel().start();
