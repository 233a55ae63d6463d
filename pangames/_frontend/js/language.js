// Messages. Each is written as a literal, which the build replaces with its translation.
import { LANGUAGE as DATA, pluralForm } from "./language-data.js";
/** @import { Child } from "./ui/dom.js" */

/** @typedef {Record<string, string | number>} Values */

export const LANGUAGE = DATA;

/** @param {number | string} number */
export function digits(number) {
  return String(number).replace(/\d/g, (digit) => LANGUAGE.digits[Number(digit)]);
}

/**
 * A message whose values may be elements.
 * @template {Child | number} Value
 * @param {string} message
 * @param {Record<string, Value>} values
 */
export function trNodes(message, values) {
  return message.split(/\{(\w+)\}/).map((piece, i) => {
    const value = i % 2 ? values[piece] : piece;
    return typeof value === "number"
      ? digits(value)
      : /** @type {Exclude<Value, number>} */ (value);
  });
}

/**
 * @param {string} message
 * @param {Values} values
 */
export function tr(message, values = {}) {
  return filled(message, values);
}

/**
 * @param {string} _context Tells apart two messages that are the same only in English.
 * @param {string} message
 * @param {Values} values
 */
export function trIn(_context, message, values = {}) {
  return filled(message, values);
}

/**
 * @param {string[]} forms For one, and for any other number.
 * @param {number} n
 * @param {Values} values
 */
export function trPlural(forms, n, values = {}) {
  return filled(forms[pluralForm(n)], { n, ...values });
}

/**
 * Fills in a message that is translated already.
 * @param {string} message
 * @param {Values} values
 */
export function filled(message, values) {
  return trNodes(message, values).join("");
}

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} type
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(LANGUAGE.tag, { type }).format(items);
}
