// A button that copies a link. Plain HTTP has no clipboard object, so there are two fallbacks.
import { button, icon } from "./controls.js";
import { fill, focusQuietly, h } from "./dom.js";

/** Returns the button, `status` to place near it, and `clear` for when the link goes stale. */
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
    focusQuietly(field);
    field.select();
    return document.execCommand("copy");
  };
  const copy = async () => {
    const written = await navigator.clipboard?.writeText(link()).then(
      () => true,
      () => false,
    );
    if (!written && !copyByField()) return;
    focusQuietly(el);
    fill(status, "Link copied.");
  };
  const clear = () => {
    if (status.contains(document.activeElement)) focusQuietly(el);
    fill(status);
  };
  const el = button("quiet", copy, icon("link"), label);
  return { el, status, clear };
}
