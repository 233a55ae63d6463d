// A button that copies a link. Plain HTTP has no clipboard object, so there are two fallbacks.
import { button, icon } from "./controls.js";
import { fill, h } from "./dom.js";
import { focusWithoutScroll, hasFocus } from "./focus.js";

/**
 * Returns the button, `status` to place near it, and `clear` for when the link goes stale.
 * @param {string} label
 * @param {() => string} link
 */
export function linkCopier(label, link) {
  const status = h("div.copied", { role: "status" });
  const copyByField = () => {
    const field = h("input", {
      type: "text",
      readonly: true,
      value: link(),
      "aria-label": "Link to copy",
    });
    fill(status, "Copy this link:", field);
    focusWithoutScroll(field);
    field.select();
    return document.execCommand("copy");
  };
  const copy = async () => {
    const written = await navigator.clipboard?.writeText(link()).then(
      () => true,
      () => false,
    );
    if (!written && !copyByField()) return;
    focusWithoutScroll(el);
    fill(status, "Link copied.");
  };
  const clear = () => {
    if (hasFocus(status)) focusWithoutScroll(el);
    fill(status);
  };
  const el = button("quiet", copy, icon("link"), label);
  return { el, status, clear };
}
