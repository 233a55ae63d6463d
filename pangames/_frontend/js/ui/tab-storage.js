// Text that one tab keeps for one page, through a reload and through Back.
// It is the same page in every language.
import { pathInEnglish } from "../page/edition.js";

export class TabStorage {
  /**
   * @param {"place" | "draft"} kind
   * @param {string} id Tells it from the page's others.
   * @param {string | null} root With none there is no page to come back to, and nothing is kept.
   */
  constructor(kind, id, root) {
    this.key = root === null ? null : `pangames.${kind}.${pathInEnglish(root)}#${id}`;
  }

  /** @returns {string | null} */
  read() {
    try {
      return this.key && sessionStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text Null forgets what was kept. */
  write(text) {
    if (!this.key) return;
    try {
      sessionStorage.removeItem(this.key); // or older text would come back if this does not fit
      if (text !== null) sessionStorage.setItem(this.key, text);
    } catch {
      // Where storage is blocked or full, a reload merely starts from the beginning.
    }
  }
}
