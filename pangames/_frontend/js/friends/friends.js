// The page for playing friends. It shows the shared table that its address names, or else the
// first screen.
import { tr } from "../language.js";
import {
  LinkError,
  addressWithoutHash,
  allowOnly,
  damagedLink,
  readLink,
  writeLink,
} from "../links.js";
import { pageLink } from "../page/edition.js";
import { button } from "../ui/controls.js";
import { findServer } from "../ui/copy-link.js";
import { fill, h } from "../ui/dom.js";
import { infoPanel } from "../ui/info.js";
import { ScreenSwitcher } from "../ui/screens.js";
import { defaultOpening, gameOf, openingDraft, openingForm } from "./opening.js";
import { seatStore } from "./seats.js";
import { SharedTable } from "./shared-table.js";
import { TableList } from "./table-list.js";
import { showRuleLinks } from "./table-rules.js";
/** @import { FriendsData, GameData, Refusal } from "../../frames.js" */
/** @import { Host } from "../host.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Info } from "../ui/info.js" */
/** @import { Opening } from "./opening.js" */

function tableInAddress() {
  const pairs = readLink();
  if (!pairs) return null;
  allowOnly(pairs, ["table", "seat"]);
  const id = pairs.get("table") ?? "";
  if (!/^[0-9a-f]{20}$/.test(id)) throw damagedLink(tr("it does not name a table"));
  const seatCode = pairs.get("seat");
  if (seatCode !== undefined && !/^[0-9a-f]{32}$/.test(seatCode))
    throw damagedLink(tr("it does not name a seat"));
  return { id, seatCode };
}

/**
 * @param {GameData[]} games
 * @param {string | null} root
 */
function drawNoServer(games, root) {
  const info = infoPanel({
    title: tr("Play on one device"),
    words: tr("Pass it between you. Each hand is hidden as it goes over."),
  });
  const links = games.map(({ game, name }) =>
    pageLink(
      "a.button.primary",
      root ?? "",
      `${game}/computer.html`,
      tr("Play {game} on one device", { game: name }),
    ),
  );
  const advice = [
    h(
      "p",
      {},
      tr(
        "Shared tables need the server, and this copy of the book has none. To start one on your home network, install pangames on a computer and run:",
      ),
    ),
    h("p.command", {}, h("code", {}, "pangames serve --host 0.0.0.0")),
  ];
  return h("div.lobby", {}, info, h("div.setup", {}, root !== null && links, advice));
}

/** @param {...Child} children */
function friendsScreen(...children) {
  return { el: h("div.playing", { tabindex: -1 }, children) };
}

class FriendsPage {
  /** @type {string | undefined} */
  publicAddress;

  /**
   * @param {HTMLElement} el
   * @param {FriendsData} data
   * @param {Host} host
   */
  constructor(el, { games }, host) {
    const content = h("div.friends");
    this.games = games;
    this.host = host;
    this.opening = openingDraft(games, host.root).read() ?? defaultOpening(games[0]);
    this.screens = new ScreenSwitcher(host, content);
    fill(el, content, seatStore.warning(host.signal));
    this.connect();
  }

  /** @param {Info} info */
  showInfo(info) {
    this.screens.show(() => friendsScreen(infoPanel(info)));
  }

  async connect() {
    const { root, signal } = this.host;
    this.showInfo({ title: tr("Play a friend"), words: tr("Looking for the server…") });
    let server;
    try {
      server = root === null ? null : await findServer();
    } catch {
      return this.showInfo({
        notice: "no-answer",
        title: tr("The server did not answer"),
        words: tr(
          "A shared table needs the book’s server. Check your connection, and that the server is running.",
        ),
        buttons: [button("primary", () => this.connect(), tr("Retry"))],
      });
    }
    if (!server) return void this.screens.show(() => friendsScreen(drawNoServer(this.games, root)));
    this.publicAddress = server.publicAddress;
    // A jump to a heading of this page must not take the reader from the table.
    const onHashChange = () => (location.hash && !location.hash.includes("=")) || this.followLink();
    window.addEventListener("hashchange", onHashChange, { signal });
    this.followLink();
  }

  followLink() {
    try {
      const linked = tableInAddress();
      if (linked) this.showTable(linked.id, linked.seatCode);
      else this.showFirstScreen();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.showInfo({
        notice: error.id,
        title: tr("No table to be found"),
        words: error.message,
        buttons: [button("primary", () => this.leave(), tr("Start afresh"))],
      });
    }
  }

  /** @param {Refusal} [refusal] */
  showFirstScreen(refusal) {
    this.screens.show((host) => {
      const form = openingForm(this.games, this.opening, host, (opening) =>
        this.showTable(opening),
      );
      form.showRefusal(refusal);
      return friendsScreen(form.cover, new TableList(this.games, host).el, form.el);
    });
  }

  /**
   * @param {string | Opening} which A table's id, or what to open a new one with.
   * @param {string} [seatCode] From a link that moves a seat to this browser.
   */
  showTable(which, seatCode) {
    this.screens.show((host) => {
      const ruleLinks = h("div.table-rules");
      const { el } = new SharedTable(host, which, {
        games: this.games,
        publicAddress: this.publicAddress,
        seatCode,
        onTable: ({ settings }) => {
          if (!ruleLinks.firstChild)
            showRuleLinks(ruleLinks, gameOf(this.games, settings), settings, host);
        },
        onOpened: (table) => history.pushState(null, "", writeLink({ table })),
        onLeave: (refusal) => this.leave(refusal),
      });
      return { ...friendsScreen(el, ruleLinks), focusTarget: el };
    });
  }

  /** @param {Refusal} [refusal] */
  leave(refusal) {
    if (location.hash) history.pushState(null, "", addressWithoutHash());
    this.showFirstScreen(refusal);
  }
}

/**
 * @param {HTMLElement} el
 * @param {FriendsData} data
 * @param {Host} host
 */
export function mountFriends(el, data, host) {
  new FriendsPage(el, data, host);
}
