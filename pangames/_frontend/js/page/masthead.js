// The site's buttons for the theme and the four-colour pack, and a notice if they cannot be kept.
import { settings } from "./storage.js";

export function runMasthead() {
  const [dark, pack] = [".theme-button", ".pack-button"].map((it) => document.querySelector(it));
  if (!dark) return;
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const usual = () => (system.matches ? "dark" : "light");
  const paint = () => {
    const { theme, fourColours } = settings.read();
    dataset.theme = ["light", "dark"].includes(theme) ? theme : usual();
    dark.setAttribute("aria-pressed", String(dataset.theme === "dark"));
    pack.setAttribute("aria-pressed", String(fourColours === true));
  };
  const choose = (choice) => settings.update((data) => ({ ...data, ...choice }));
  dark.addEventListener("click", () => {
    const wanted = dataset.theme === "dark" ? "light" : "dark";
    choose({ theme: wanted === usual() ? null : wanted });
  });
  pack.addEventListener("click", () => choose({ fourColours: dataset.pgPack !== "four" }));
  settings.watch(paint);
  system.addEventListener("change", paint);
  window.addEventListener("beforeprint", () => (dataset.theme = "light"));
  window.addEventListener("afterprint", paint);
  const notice = Object.assign(settings.notice(), { className: "page-notice" });
  document.querySelector(".leaf").prepend(notice);
}
