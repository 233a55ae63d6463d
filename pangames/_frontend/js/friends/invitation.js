// The link to a shared table: to read, copy, share or scan.
import { writeLink } from "../links.js";
import { button } from "../ui/controls.js";
import { drawLoopbackWarning, linkCopier, sharedLink } from "../ui/copy-link.js";
import { fill, h, svg } from "../ui/dom.js";
/** @import { QrCode } from "../../frames.js" */

const QUIET_ZONE = 4; // the white border that a scanner needs, in modules
const RESTART = "For friends on your network, restart the server as below. The table is kept.";

/**
 * @param {string} id
 * @param {string} [publicAddress] The book's, for other machines, if this page's own will not do.
 * @param {string} [seatCode] Makes it the link that moves a seat to another browser.
 */
export function invitationLink(id, publicAddress, seatCode) {
  return sharedLink(writeLink({ table: id, ...(seatCode && { seat: seatCode }) }), publicAddress);
}

/** @param {QrCode["rows"]} rows */
function drawQrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const attributes = {
    viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`,
    role: "img",
    "aria-label": "QR code",
    "shape-rendering": "crispEdges",
  };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}

export class Invitation {
  code = h("div.qr");

  /**
   * @param {string} link
   * @param {{ label?: string, hint?: string }} [words]
   */
  constructor(
    link,
    { label = "Invitation link", hint = "Send the link, or let them scan the code." } = {},
  ) {
    const field = h("input", { type: "text", readonly: true, value: link });
    field.addEventListener("focus", () => field.select());
    const copier = linkCopier("Copy link", () => link, { onShow: true });
    copier.el.classList.replace("pg-quiet", "pg-primary");
    // Closing the sheet is no fault.
    const share = () => navigator.share({ url: link }).catch(() => {});
    this.el = h(
      "div.invitation",
      {},
      drawLoopbackWarning(link, RESTART),
      h(
        "div.link-box",
        {},
        h("label.stacked", {}, h("span", {}, label), field),
        h("div.actions", {}, copier.el, "share" in navigator && button("", share, "Share")),
        copier.status,
        h("p.detail", {}, hint),
      ),
      this.code,
    );
  }

  /** @param {QrCode["rows"]} rows */
  showCode(rows) {
    fill(this.code, drawQrCode(rows));
  }
}
