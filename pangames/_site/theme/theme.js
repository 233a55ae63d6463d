// Runs in the head of every page, so that the right theme is the first one painted.
(() => {
  const KEY = "pangames-theme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = null;
  try {
    const stored = JSON.parse(localStorage.getItem(KEY));
    if (stored.format === 1 && ["light", "dark"].includes(stored.theme)) chosen = stored.theme;
  } catch {
    // Nothing usable is stored: follow the system.
  }
  const usual = () => (system.matches ? "dark" : "light");
  const paint = () => {
    root.dataset.theme = chosen ?? usual();
    const button = document.querySelector(".theme-button");
    button?.setAttribute("aria-pressed", root.dataset.theme === "dark");
  };
  paint();
  system.addEventListener("change", paint);
  addEventListener("beforeprint", () => (root.dataset.theme = "light"));
  addEventListener("afterprint", paint);
  addEventListener("DOMContentLoaded", paint);
  addEventListener("click", (event) => {
    if (!event.target.closest?.(".theme-button")) return;
    const wanted = root.dataset.theme === "dark" ? "light" : "dark";
    chosen = wanted === usual() ? null : wanted;
    paint();
    try {
      localStorage.setItem(KEY, JSON.stringify({ format: 1, theme: chosen }));
    } catch {
      // The choice lasts for this page.
    }
  });
})();
