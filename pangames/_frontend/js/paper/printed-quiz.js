// A quiz on paper. It is in the page only while that is being printed, since it has the answers.
import { tr } from "../language.js";
import { h } from "../ui/dom.js";
import { drawKey, drawQuestions } from "./sheet.js";
/** @import { Quiz } from "../../frames.js" */
/** @import { Host } from "../host.js" */

/**
 * The questions take the widget's place, and the key follows the whole chapter.
 * @param {HTMLElement} el
 * @param {Quiz} quiz
 * @param {Host} host
 */
export function printWithKey(el, quiz, { root, signal }) {
  /** @type {HTMLElement[]} */
  let printed = [];
  const remove = () => printed.forEach((node) => node.remove());
  const add = () => {
    remove();
    const details = root === null ? "" : document.title;
    const sheet = { ...quiz, title: quiz.title || tr("Quiz"), details };
    const questions = h("div.printed-quiz", {}, drawQuestions(sheet));
    const key = h("div.printed-quiz", {}, drawKey(sheet));
    printed = [questions, key];
    el.after(questions, key);
    if (root !== null) el.closest("main")?.append(key);
  };
  window.addEventListener("beforeprint", add, { signal });
  window.addEventListener("afterprint", remove, { signal });
}
