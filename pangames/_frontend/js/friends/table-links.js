// A shared table's links: the one that invites a player, and the one that moves a seat.
import { tr } from "../language.js";
import { writeLink } from "../links.js";
import { sharedLink } from "../ui/copy-link.js";
import { Invitation } from "../ui/invitation.js";

const RESTART = tr("For friends on your network, restart the server as below. The table is kept.");

export class TableLinks {
  id = "";

  /** @param {string} [publicAddress] The book's, for other machines, if this page's will not do. */
  constructor(publicAddress) {
    this.publicAddress = publicAddress;
  }

  toTable() {
    const words = {
      label: tr("Invitation link"),
      hint: tr("Send the link, or let them scan the code."),
    };
    return this.#make({ table: this.id }, words);
  }

  /**
   * @param {string} seatCode
   * @param {{ label: string, hint: string }} words
   */
  toSeat(seatCode, words) {
    return this.#make({ table: this.id, seat: seatCode }, words);
  }

  /**
   * @param {Record<string, string>} pairs
   * @param {{ label: string, hint: string }} words
   */
  #make(pairs, words) {
    const link = sharedLink(writeLink(pairs), this.publicAddress);
    return new Invitation(link, { ...words, restart: RESTART });
  }
}
