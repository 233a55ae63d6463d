// A shared table's links, each with the QR code that the server draws for it.
import { Invitation, invitationLink } from "./invitation.js";
/** @import { QrCode, QrMessage } from "../../frames.js" */

export class TableLinks {
  id = "";
  /**
   * Those with no QR code yet, by link.
   * @type {Map<string, Invitation>}
   */
  undrawn = new Map();

  /**
   * @param {string | undefined} publicAddress
   * @param {(message: QrMessage) => void} send
   */
  constructor(publicAddress, send) {
    this.publicAddress = publicAddress;
    this.send = send;
  }

  toTable() {
    return this.#make(invitationLink(this.id, this.publicAddress));
  }

  /**
   * @param {string} seatCode
   * @param {{ label: string, hint: string }} words
   */
  toSeat(seatCode, words) {
    return this.#make(invitationLink(this.id, this.publicAddress, seatCode), words);
  }

  /**
   * @param {string} link
   * @param {{ label: string, hint: string }} [words]
   */
  #make(link, words) {
    const invitation = new Invitation(link, words);
    this.undrawn.set(link, invitation);
    this.send({ do: "qr", link });
    return invitation;
  }

  /** On a new connection, for the replies that were lost with the old one. */
  askAgain() {
    for (const link of this.undrawn.keys()) this.send({ do: "qr", link });
  }

  /** @param {QrCode} message */
  showCode({ link, rows }) {
    this.undrawn.get(link)?.showCode(rows);
    this.undrawn.delete(link);
  }
}
