// Where the reader is in a deal or a quiz. The tab keeps it, through a reload and through Back.

export class Bookmark {
  /**
   * @param {string} id Of the deal or the quiz.
   * @param {string | null} root With none there is no page to come back to, and nothing is kept.
   */
  constructor(id, root) {
    this.key = root === null ? null : `pangames.place.${location.pathname}#${id}`;
  }

  /** @returns {string | null} */
  read() {
    try {
      return this.key && sessionStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /** @param {string} place */
  write(place) {
    try {
      if (this.key) sessionStorage.setItem(this.key, place);
    } catch {
      // Where storage is blocked or full, a reload merely starts from the beginning.
    }
  }
}
