// Why Python could not be asked, in words for the reader.
import { tr } from "../language.js";

const FAILURES = {
  file: tr(
    "This part cannot run in a book that was opened as a file. Run “pangames serve”, or put the book on a web host.",
  ),
  offline: tr("You seem to be offline, and this part has to be downloaded first."),
  missing: tr(
    "This copy of the book has no runtime folder, which its live parts need. Build it with “pangames build”, or run “pangames serve”.",
  ),
  download: tr("The game could not be downloaded. Check your connection."),
  data: tr(
    "The computer needs its list of solved positions for this, and could not download it. Nothing is lost. Try again when you are online.",
  ),
  "no-webassembly": tr(
    "This part needs WebAssembly, which is switched off in this browser. On an iPhone or iPad, the cause is Lockdown Mode, which Safari can lift for this site alone. The chapters and quizzes still work.",
  ),
  "old-browser": tr(
    "This browser is too old for this part. Update it, or on an iPhone or iPad, update to iOS 16.4 or later. The chapters and quizzes still work.",
  ),
  server: tr("The book’s server did not answer. Check that it is still running."),
  kernel: tr("The notebook’s kernel has stopped or restarted. Run this cell again."),
  refused: tr("The book’s server could not do that."),
  crash: tr("The game stopped unexpectedly. This device may be short of memory."),
};

/** Its message is for the reader, and its `detail` for whoever they ask for help. */
export class AskError extends Error {
  /**
   * @param {keyof typeof FAILURES} kind
   * @param {string} detail
   */
  constructor(kind, detail = "") {
    const cause = kind === "download" && !navigator.onLine ? "offline" : kind;
    super(FAILURES[cause]);
    this.id = `python-${cause}`;
    this.detail = detail;
    this.isLasting = kind === "no-webassembly" || kind === "old-browser";
  }
}
