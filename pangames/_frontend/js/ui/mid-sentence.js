// A label from Python as it stands after a colon or a comma: only its opening capital goes.
import { LANGUAGE } from "../language.js";

/** @param {string} label */
export function midSentence(label) {
  return label.replace(/^./u, (first) => first.toLocaleLowerCase(LANGUAGE.tag));
}
