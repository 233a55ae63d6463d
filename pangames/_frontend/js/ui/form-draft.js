// What the reader has put into a form. The tab keeps it, through a reload and through Back.
import { TabStorage } from "./tab-storage.js";

/** @template Data Anything that JSON can hold. */
export class FormDraft {
  /**
   * @param {string} id Of the form, within its page.
   * @param {string | null} root
   * @param {(data: any) => boolean} valid Whether it has the right shape. It may throw.
   */
  constructor(id, root, valid) {
    this.storage = new TabStorage("draft", id, root);
    this.valid = valid;
  }

  /** @returns {Data | null} */
  read() {
    try {
      const data = JSON.parse(this.storage.read() ?? "");
      return this.valid(data) ? data : null;
    } catch {
      return null;
    }
  }

  /** @param {Data} data */
  write(data) {
    this.storage.write(JSON.stringify(data));
  }

  clear() {
    this.storage.write(null);
  }

  /**
   * Write after each edit inside `form`, once the field's own listeners have run.
   * @param {HTMLElement} form
   * @param {() => Data} current
   */
  follow(form, current) {
    for (const type of ["input", "change"])
      form.addEventListener(type, () => this.write(current()));
  }
}
