// The panel that saves the reader's record to a file, and restores it from one.
import { tr } from "../language.js";
import { drawStanding, mountPanel } from "../panel/panel.js";
import { askToPersist, isPersistent } from "../persistence.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { RecordError, SIZE_LIMIT, readRecord, writeRecord } from "./file.js";
import { restore } from "./restore.js";

/** @type {Record<RecordError["kind"], string>} */
const PROBLEMS = {
  "not-a-record": tr(
    "That file is not a record from this book. Look for one whose name begins with “pangames-record”.",
  ),
  damaged: tr(
    "That record is damaged or cut short. Save it again on the device that it came from.",
  ),
  newer: tr("That record comes from a newer edition of the book, and this one cannot read it."),
  full: tr("This browser’s storage has no room for that record."),
  blocked: tr("This browser blocks storage, so it can hold no record."),
  unreadable: tr("The browser could not read that file."),
};

const outcome = h("div", { role: "status" });
const persistence = h("p.detail");

/** @param {boolean} agreed */
function showPersistence(agreed) {
  persistence.dataset.notice = agreed ? "record-persistent" : "record-not-persistent";
  persistence.textContent = agreed
    ? tr("This browser has agreed to keep your record until you clear it.")
    : tr("This browser has not promised to keep its own copy, so save yours now and then.");
}

/** @param {RecordError["kind"]} kind */
function drawProblem(kind, title = tr("Nothing was changed")) {
  return drawStanding(`record-${kind}`, "wrong", title, PROBLEMS[kind]);
}

function save() {
  const name = `pangames-record-${new Date().toISOString().slice(0, 10)}.json`;
  try {
    download(name, writeRecord());
  } catch {
    return drawProblem("blocked", tr("Nothing was saved"));
  }
  const where = tr("Look among your downloads for {file}.", { file: name });
  return drawStanding("record-saved", "right", tr("Your record is in a file"), where);
}

/** @param {File} file */
async function restoreFrom(file) {
  try {
    if (file.size > SIZE_LIMIT) throw new RecordError("not-a-record");
    const stored = readRecord(await file.text());
    const { changed, gameKept, unreadableKept, dealsLeftOut } = restore(stored);
    const notes = [
      gameKept && tr("Where this device had a game of its own, that game was kept."),
      dealsLeftOut && tr("This browser’s storage had no room for some of the finished deals."),
      unreadableKept &&
        tr(
          "Part of what this device holds is damaged or comes from a newer edition. Nothing was added to that part.",
        ),
    ];
    return changed
      ? drawStanding("record-restored", "right", tr("Your record is restored"), ...notes)
      : drawStanding("record-nothing-new", "fine", tr("There was nothing to add"), ...notes);
  } catch (error) {
    return drawProblem(error instanceof RecordError ? error.kind : "unreadable");
  }
}

/** @param {HTMLElement} standing */
function finish(standing) {
  fill(outcome, standing);
  askToPersist().then(showPersistence);
}

const fileInput = h("input", { type: "file", hidden: true });
fileInput.addEventListener("change", async () => {
  const [file] = fileInput.files ?? [];
  if (file) finish(await restoreFrom(file));
  fileInput.value = ""; // so that the same file can be chosen again
});
const actions = [
  button("primary", () => finish(save()), tr("Save to a file")),
  button("", () => fileInput.click(), tr("Restore from a file")),
];
mountPanel("record-panel", h("div.actions", {}, actions, fileInput), outcome, persistence);
isPersistent().then(showPersistence);
