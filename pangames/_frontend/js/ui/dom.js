// Building and finding elements. Strings always become text nodes, so nothing is read as markup.

/**
 * Lists are flattened, and whatever is falsy is left out.
 * @typedef {Node | string | 0 | false | null | undefined | Children} Child
 */

/** @typedef {{ [Symbol.iterator](): Iterator<Child> }} Children */

/**
 * @typedef {{
 *   [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void
 * }} Listeners
 */

/** @typedef {string | number | boolean | null | undefined} AttributeValue */

/** @typedef {Listeners & Record<string, AttributeValue | ((event: never) => void)>} Attributes */

/**
 * The kind of element that a selector such as "p.note" makes.
 * @template {string} Selector
 * @typedef {Selector extends `${infer Tag}.${string}` ? ElementFor<Tag>
 *   : Selector extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Selector]
 *   : HTMLElement} ElementFor
 */

/**
 * @param {Child} child
 * @returns {Array<Node | string>}
 */
function flatten(child) {
  if (!child) return [];
  return typeof child === "string" || child instanceof Node ? [child] : [...child].flatMap(flatten);
}

/**
 * @param {Element} node
 * @param {Attributes} attributes
 */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) node.setAttribute(name, "");
    else if (value || value === 0) node.setAttribute(name, String(value));
  }
}

/**
 * Replace what `node` holds.
 * @param {Element} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...flatten(children));
}

/**
 * Words that are there already are left alone, so that a screen reader does not repeat them.
 * @param {Element} node
 * @param {string} words
 */
export function setText(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

/**
 * `h("p.note", { onclick }, "words")`: a tag, its classes without their `pg-`, and so on.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.map((name) => `pg-${name}`).join(" ");
  setAttributes(node, attributes);
  fill(node, children);
  return /** @type {ElementFor<Selector>} */ (node);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(node, attributes);
  fill(node, children);
  return node;
}

/** For an element's id, or the name of a group of radio buttons. */
export function uniqueId() {
  return `pg-${Math.random().toString(36).slice(2)}`;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function findAll(parent, selector) {
  return [...parent.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);
}

/**
 * An element that the build must have written.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function required(parent, selector) {
  const [node] = findAll(parent, selector);
  if (!node) throw new Error(`the page has no ${selector}`);
  return node;
}

/**
 * The nearest element around an event's target that matches `selector`.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closestTo({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}
