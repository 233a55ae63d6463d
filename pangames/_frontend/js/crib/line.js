// A family's own line in a crib. It is saved as it is typed, and is only ever text.
import { tr } from "../language.js";
import { filterRecord } from "../records.js";
import { fill, h, setText, uniqueId } from "../ui/dom.js";
import { LINE_LIMIT, cribLineStore } from "./store.js";
/** @import { CribLine } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * @param {HTMLElement} el
 * @param {CribLine} data
 * @param {Host} host
 */
export function mountCribLine(el, { game }, { signal }) {
  const id = uniqueId();
  const box = h("textarea", {
    id,
    rows: 1,
    dir: "auto",
    maxlength: LINE_LIMIT,
    enterkeyhint: "done",
    placeholder: tr("Add a line of your own"),
    "aria-describedby": `${id}-note`,
  });
  const printed = h("p.crib-printed", { dir: "auto", translate: "no" });
  const note = h("small", { id: `${id}-note` });
  const typed = () => box.value.replace(/\s+/g, " ").trim().slice(0, LINE_LIMIT);
  box.addEventListener("input", () => {
    const line = typed();
    cribLineStore.update((lines) => filterRecord({ ...lines, [game]: line }, (_, kept) => !!kept));
  });
  box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  const label = h("label", { for: id }, tr("Our table"));
  const row = h("div.crib-line", {}, label, h("div", {}, box, printed, note));
  fill(el, row, cribLineStore.warning(signal));
  cribLineStore.watch((lines) => {
    const line = lines[game] ?? "";
    if (line !== typed()) box.value = line;
    setText(printed, line);
    row.toggleAttribute("data-empty", !line);
    setText(
      note,
      box.value.length < LINE_LIMIT
        ? tr("Kept in this browser, and printed with the crib.")
        : tr("That is all that fits: {most} characters.", { most: LINE_LIMIT }),
    );
  }, signal);
}
