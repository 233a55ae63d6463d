// What the keys of a presenter's clicker mean. They are those of a slide show.
import { leftToRightKey } from "../ui/arrow-keys.js";
import { closestTo } from "../ui/dom.js";

/** @typedef {"forward" | "back" | "first" | "last" | "blank" | "start"} Command */

/** @type {Record<string, Command | undefined>} */
const COMMANDS = {
  PageDown: "forward",
  ArrowRight: "forward",
  ArrowDown: "forward",
  " ": "forward",
  Enter: "forward",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  Backspace: "back",
  Home: "first",
  End: "last",
  b: "blank",
  B: "blank",
  ".": "blank",
  F5: "start",
};

/**
 * A control that has been reached with Tab keeps the keys that work it.
 * @param {KeyboardEvent} event
 */
function worksControl(event) {
  if (event.key === " " || event.key === "Enter") return closestTo(event, "button, input");
  return event.key.startsWith("Arrow") && closestTo(event, '[type="radio"], button[data-card]');
}

/** @param {KeyboardEvent} event */
export function commandOf(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || worksControl(event)) return undefined;
  // A clicker sends a key's place, which under a Persian layout, say, types another letter.
  const blank = event.code === "KeyB" || event.code === "Period";
  return COMMANDS[leftToRightKey(event.key, document.body)] ?? (blank ? "blank" : undefined);
}
