// Runs in the head of every page, so that the first paint has the right theme and pack.
// From then on, js/page/masthead.js looks after them.
(() => {
  const root = document.documentElement;
  let theme, fourColours, offerLanguage;
  try {
    const { format, data } = JSON.parse(localStorage.getItem("pangames.settings") ?? "");
    if (format === 1) ({ theme, fourColours, offerLanguage } = data);
  } catch {
    // Nothing usable is stored: follow the system.
  }
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = ["light", "dark"].includes(theme) ? theme : system;
  root.dataset.pgPack = fourColours === true ? "four" : "two";
  if (offerLanguage === false) root.dataset.noOffer = "yes";
  // Deferred scripts have run, or failed, by the time of this event.
  root.classList.add("loading");
  addEventListener("DOMContentLoaded", () => root.classList.remove("loading"));
})();
