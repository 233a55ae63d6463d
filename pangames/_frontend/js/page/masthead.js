// The site's buttons for the theme and the four-colour pack, and a warning if they cannot be kept.
import { changeSettings, settingsStore } from "../settings.js";
import { required } from "../ui/dom.js";
import { runLanguageLinks } from "./languages.js";

export function runMasthead() {
  if (!document.querySelector(".masthead")) return;
  runLanguageLinks();
  const themeButton = required(document, ".theme-button");
  const packButton = required(document, ".pack-button");
  const { dataset } = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (systemIsDark.matches ? "dark" : "light");
  const draw = () => {
    const { theme, fourColours } = settingsStore.read();
    dataset.theme = theme === "light" || theme === "dark" ? theme : systemTheme();
    themeButton.setAttribute("aria-pressed", String(dataset.theme === "dark"));
    packButton.setAttribute("aria-pressed", String(fourColours === true));
  };
  themeButton.addEventListener("click", () => {
    const wanted = dataset.theme === "dark" ? "light" : "dark";
    changeSettings({ theme: wanted === systemTheme() ? null : wanted });
  });
  packButton.addEventListener("click", () =>
    changeSettings({ fourColours: dataset.pgPack !== "four" }),
  );
  settingsStore.watch(draw);
  systemIsDark.addEventListener("change", draw);
  window.addEventListener("beforeprint", () => (dataset.theme = "light"));
  window.addEventListener("afterprint", draw);
  const warning = settingsStore.warning();
  warning.className = "page-warning";
  required(document, ".page-column").prepend(warning);
}
