// Drawing a QR code. Import it late: it brings the encoder with it.
import { encode } from "../../vendor/uqr/index.mjs";
import { tr } from "../language.js";
import { svg } from "./dom.js";

const QUIET_ZONE = 4; // the white border that a scanner needs, in modules

/** @param {string} link */
export function drawQrCode(link) {
  const { data, size } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const attributes = {
    viewBox: `0 0 ${size} ${size}`,
    role: "img",
    "aria-label": tr("QR code"),
    "shape-rendering": "crispEdges",
  };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}
