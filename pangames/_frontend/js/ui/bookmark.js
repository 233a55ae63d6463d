// Where the reader is in a deal or a quiz. The tab keeps it, through a reload and through Back.
import { TabStorage } from "./tab-storage.js";

export class Bookmark extends TabStorage {
  /**
   * @param {string} id Of the deal or the quiz.
   * @param {string | null} root
   */
  constructor(id, root) {
    super("place", id, root);
  }
}
