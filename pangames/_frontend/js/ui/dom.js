// Building elements. Strings always become text nodes, so nothing is ever read as markup.

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value || value === 0) node.setAttribute(name, value);
  }
  return fill(node, children);
}

/** Replace what `node` holds. Lists are flattened; null, false and "" are left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** `h("p.note", { onclick }, "words")`: a tag, its classes without their `pg-`, and so on. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.map((name) => `pg-${name}`).join(" ");
  return dress(node, attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function hasFocus(node) {
  return node.contains(document.activeElement);
}

export function focusQuietly(node) {
  node.focus({ preventScroll: true });
}

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Scroll as little as will bring `node` on to the screen. */
export function bringIntoView(node) {
  node.scrollIntoView({ block: "nearest", behavior: wantsStillness() ? "instant" : "smooth" });
}

export function isPlainKey(event) {
  return !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
}
