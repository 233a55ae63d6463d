// The crib's Print button, which is hidden until a script can make it work.
import { findAll } from "../ui/dom.js";

export function offerPrinting() {
  for (const node of findAll(document, "button.pg-print")) {
    node.hidden = false;
    node.addEventListener("click", () => window.print());
  }
}
