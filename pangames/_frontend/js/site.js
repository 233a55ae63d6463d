// The built site: bring every widget on the page to life.
import { followPackSetting } from "./cards/pack.js";
import { offerPrinting } from "./crib/print.js";
import { followHouseRules } from "./house/flags.js";
import { siteEngine } from "./live/engine.js";
import { runMasthead } from "./masthead.js";
import { mount } from "./mount.js";

const root = document.documentElement.dataset.content_root ?? "./";
const ask = siteEngine(root);

function pageHost() {
  let state = {};
  return {
    root,
    getState: () => state,
    setState: (next) => (state = next),
    watchState: () => {}, // only the widget itself changes its state here
    ask,
  };
}

function mountPage() {
  followPackSetting();
  runMasthead();
  followHouseRules();
  offerPrinting();
  for (const el of document.querySelectorAll(".pg[data-pg]:not(.pg-live)")) {
    // The data holds the answers, so it leaves the page. A widget that fails keeps its fallback.
    const source = el.querySelector(':scope > script[type="application/json"]');
    try {
      source.remove();
      mount(el, el.dataset.pg, JSON.parse(source.textContent), pageHost());
    } catch (error) {
      reportError(error);
    }
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mountPage);
else mountPage();
