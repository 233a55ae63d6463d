// The links to the other editions, which take the reader's place along, and the offer of one.
import { changeSettings } from "../settings.js";
import { findAll, required } from "../ui/dom.js";
import { TabStorage } from "../ui/tab-storage.js";

export function runLanguageLinks() {
  // What is on show but not in the address, such as a board.
  const carried = new TabStorage(
    "place",
    "history",
    document.documentElement.dataset.content_root ?? null,
  );
  const state = carried.read();
  carried.write(null);
  if (state && !history.state) history.replaceState(JSON.parse(state), "");

  for (const link of findAll(document, "a[data-same-page]")) {
    const page = link.getAttribute("href");
    const aim = () => link.setAttribute("href", page + location.search + location.hash);
    // Widgets change the address without any event, so it is read at the last moment.
    for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
    link.addEventListener("click", () => carried.write(JSON.stringify(history.state)));
  }

  const stopOffering = () => changeSettings({ offerLanguage: false });
  for (const link of findAll(document, ".languages a"))
    link.addEventListener("click", stopOffering);
  for (const close of findAll(document, ".offer button"))
    close.addEventListener("click", () => {
      stopOffering();
      required(document, ".brand").focus({ preventScroll: true });
      close.parentElement?.remove();
    });
}
