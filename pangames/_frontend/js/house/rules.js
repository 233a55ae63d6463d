// A choice of house rules, read against Python's description of a game's. In each rule the first
// option is the default, and stands in for a value that is missing or unknown.
import { tr } from "../language.js";
import { damagedLink, popValue, quoted } from "../links.js";
import { midSentence } from "../ui/mid-sentence.js";
/** @import { HouseChoice, HouseRuleFrame } from "../../frames.js" */

/**
 * @param {HouseRuleFrame} rule
 * @param {HouseChoice} choice
 */
export function chosenOption({ key, options }, choice) {
  return options.find(({ value }) => value === choice[key]) ?? options[0];
}

/**
 * @param {HouseRuleFrame[]} rules
 * @param {HouseChoice} choice
 */
function variedRules(rules, choice) {
  return rules.filter((rule) => chosenOption(rule, choice) !== rule.options[0]);
}

/**
 * `choice` with a value for each of `rules`, in their order, and nothing else.
 * @param {HouseRuleFrame[]} rules
 * @param {HouseChoice} choice
 * @returns {HouseChoice}
 */
export function withDefaults(rules, choice) {
  return Object.fromEntries(rules.map((rule) => [rule.key, chosenOption(rule, choice).value]));
}

/**
 * Only what `rules` know of `choice`, and only where it differs from the default.
 * @param {HouseRuleFrame[]} rules
 * @param {HouseChoice} choice
 */
export function withoutDefaults(rules, choice) {
  return withDefaults(variedRules(rules, choice), choice);
}

/**
 * @param {HouseRuleFrame[]} rules
 * @param {HouseChoice} one
 * @param {HouseChoice} other
 */
export function sameHouseChoice(rules, one, other) {
  return rules.every((rule) => chosenOption(rule, one) === chosenOption(rule, other));
}

/**
 * @param {HouseRuleFrame[]} rules
 * @param {HouseChoice} choice
 */
export function isDefaultChoice(rules, choice) {
  return sameHouseChoice(rules, choice, {});
}

/**
 * The labels of the options that are not the default, or "this book’s rules". It follows a colon.
 * @param {HouseRuleFrame[]} rules
 * @param {HouseChoice} choice
 */
export function describeHouseChoice(rules, choice) {
  const labels = variedRules(rules, choice).map((rule) => chosenOption(rule, choice).label);
  return labels.map(midSentence).join("; ") || tr("this book’s rules");
}

/**
 * Remove the house rules from a link's pairs, and return them.
 * @param {HouseRuleFrame[]} rules
 * @param {Map<string, string>} pairs
 */
export function popHouseChoice(rules, pairs) {
  /** @type {HouseChoice} */
  const choice = {};
  for (const { key, options } of rules) {
    const text = popValue(pairs, key);
    if (text === undefined) continue;
    const option = options.find(({ value }) => String(value) === text);
    if (!option)
      throw damagedLink(tr("there is no house rule {rule}", { rule: quoted(`${key}=${text}`) }));
    choice[key] = option.value;
  }
  return choice;
}
