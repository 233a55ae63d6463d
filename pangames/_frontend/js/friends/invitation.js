// The link to a table: to read, copy, share or scan.
import { button } from "../controls.js";
import { linkCopier } from "../copy.js";
import { fill, h, svg } from "../dom.js";
import { writeLink } from "../house/links.js";

const QUIET_ZONE = 4; // the white border that a scanner needs, in modules
const LOOPBACK = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** `shared` is the book's address for other machines, if this page's own will not do. */
export function invitationLink(id, shared) {
  const link = new URL(writeLink({ table: id }));
  return new URL(link.pathname + link.hash, shared ?? link).href;
}

function drawCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const attributes = {
    viewBox,
    role: "img",
    "aria-label": "QR code",
    "shape-rendering": "crispEdges",
  };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}

function warning() {
  return h(
    "p.warning",
    { role: "note" },
    h("b", {}, "This link works on this machine only. "),
    "For friends on your network, restart the server as below. The table is kept.",
    h("code", {}, "pangames serve --host 0.0.0.0"),
  );
}

export class Invitation {
  constructor(link) {
    this.link = link;
    const field = h("input", {
      type: "text",
      readonly: true,
      value: link,
      onfocus: () => field.select(),
    });
    const copier = linkCopier("Copy link", () => link);
    copier.el.classList.replace("pg-quiet", "pg-primary");
    const share = () => navigator.share({ url: link }).catch(() => {}); // closing the sheet is no fault
    this.code = h("div.qr");
    this.el = h(
      "div.invitation",
      {},
      LOOPBACK.test(new URL(link).hostname) && warning(),
      h(
        "div.link-box",
        {},
        h("label.stacked", {}, h("span", {}, "Invitation link"), field),
        h("div.actions", {}, copier.el, navigator.share && button("", share, "Share")),
        copier.status,
        h("p.detail", {}, "Send the link, or let them scan the code."),
      ),
      this.code,
    );
  }

  showCode(rows) {
    fill(this.code, drawCode(rows));
  }
}
