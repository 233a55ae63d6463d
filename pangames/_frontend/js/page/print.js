// The crib's Print button, which is hidden until a script can make it work.

export function offerPrinting() {
  for (const node of document.querySelectorAll("button.pg-print")) {
    node.hidden = false;
    node.addEventListener("click", () => window.print());
  }
}
