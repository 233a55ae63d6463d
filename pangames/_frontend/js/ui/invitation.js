// A link for other people: to read, copy, share or scan.
import { tr } from "../language.js";
import { button } from "./controls.js";
import { drawLoopbackWarning, linkCopier } from "./copy-link.js";
import { fill, h } from "./dom.js";
import { LateCode } from "./late-code.js";

/**
 * An element that fills with the link's QR code, once the encoder has been fetched.
 * @param {string} link
 */
export function qrCodeOf(link) {
  const encoder = new LateCode(() => import("./qr-code.js"));
  const el = h("div", {}, encoder.el);
  encoder.run(({ drawQrCode }) => {
    el.className = "pg-qr";
    fill(el, drawQrCode(link));
  });
  return el;
}

export class Invitation {
  /**
   * @param {string} link
   * @param {object} words
   * @param {string} words.label
   * @param {string} words.hint
   * @param {string} words.restart What to do if other machines cannot open the link.
   */
  constructor(link, { label, hint, restart }) {
    const field = h("input", { type: "text", dir: "ltr", readonly: true, value: link });
    field.addEventListener("focus", () => field.select());
    const copier = linkCopier(tr("Copy link"), () => link, { onShow: true });
    copier.el.classList.replace("pg-quiet", "pg-primary");
    // Closing the sheet is no fault.
    const share = () => navigator.share({ url: link }).catch(() => {});
    this.actions = h(
      "div.actions",
      {},
      copier.el,
      "share" in navigator && button("", share, tr("Share")),
    );
    this.el = h(
      "div.invitation",
      {},
      drawLoopbackWarning(link, restart),
      h(
        "div.link-box",
        {},
        h("label.stacked", {}, h("span", {}, label), field),
        this.actions,
        copier.status,
        h("p.detail", {}, hint),
      ),
      qrCodeOf(link),
    );
  }
}
