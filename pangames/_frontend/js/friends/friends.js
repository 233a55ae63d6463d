// The page for playing friends. It shows the table that its address names, or else the first screen.
import { button } from "../controls.js";
import { fill, h, hasFocus } from "../dom.js";
import { LinkError, allowOnly, readLink, writeLink } from "../house/links.js";
import { arriveAt, curtain, lifeWithin } from "../play/parts.js";
import { cover } from "../play/play.js";
import { openingForm, tableList, usualChoice } from "./opening.js";
import { seatStore } from "./seats.js";
import { Visit } from "./visit.js";

/** The server marks this page with a header (see _server/files.py). No static host does. */
async function askForTables() {
  if (location.protocol === "file:") return null;
  const response = await fetch(location.pathname, { cache: "no-store" });
  await response.text();
  if (!response.ok) throw new Error(`error ${response.status}`);
  return response.headers.get("pangames-tables");
}

function tableInAddress() {
  const link = readLink();
  if (!link) return null;
  allowOnly(link.rest, ["table"]);
  const id = link.rest.get("table");
  if (!/^[0-9a-f]{20}$/.test(id)) throw new LinkError("it does not name a table");
  return id;
}

function withoutServer(games, root) {
  const play = ({ game, name }) =>
    h("a.button.primary", { href: `${root}${game}/computer.html` }, `Play ${name} on one device`);
  return h(
    "div.lobby",
    {},
    curtain(
      "Shared tables need the server",
      "This copy of the book is only pages, so it cannot deal for you.",
    ),
    h(
      "div.setup",
      {},
      h(
        "p",
        {},
        "To open a table for friends on your home network, install pangames on a computer and run:",
      ),
      h("p.command", {}, h("code", {}, "pangames serve --host 0.0.0.0")),
      h(
        "p",
        {},
        "Or play now, passing this device between you. Each hand is hidden as it goes over.",
      ),
      games.map(play),
    ),
  );
}

class FriendsPage {
  constructor(el, { games }, host) {
    Object.assign(this, { games, host, choice: usualChoice(games[0]) });
    this.stage = h("div.friends");
    fill(el, this.stage, seatStore.notice(host.signal));
    this.begin();
  }

  async begin() {
    const { root, signal } = this.host;
    this.turnTo(() => curtain("Play a friend", "Looking for the server…"));
    let mark;
    try {
      mark = root !== null && (await askForTables());
    } catch {
      const retry = button("primary", () => this.begin(), "Retry");
      return this.turnTo(() =>
        curtain("The server did not answer", "Check that it is running.", retry),
      );
    }
    if (!mark) return this.turnTo(() => withoutServer(root === null ? [] : this.games, root));
    this.shared = mark === "here" ? undefined : mark;
    // A jump to a heading of this page must not take the reader from the table.
    const follow = () => (location.hash && !location.hash.includes("=")) || this.route();
    window.addEventListener("hashchange", follow, { signal });
    return this.route();
  }

  route() {
    try {
      const id = tableInAddress();
      return id ? this.visit({ id }) : this.showFirst();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      const afresh = button("primary", () => this.leave(), "Start afresh");
      return this.turnTo(() => curtain("No table to be found", error.message, afresh));
    }
  }

  /** `make(host)` gives what the next screen holds. */
  turnTo(make) {
    const focused = hasFocus(this.stage);
    this.life?.end();
    this.life = lifeWithin(this.host.signal);
    const screen = h(
      "div.playing",
      { tabindex: -1 },
      make({ ...this.host, signal: this.life.signal }),
    );
    fill(this.stage, screen);
    if (focused) arriveAt(this.stage, screen.querySelector(".pg-playing") ?? screen);
  }

  showFirst(why) {
    this.turnTo((host) => {
      const form = openingForm(this.games, this.choice, host, (opening) => this.visit({ opening }));
      form.refuse(why);
      const top = h("div");
      const drawCover = () =>
        fill(top, cover(this.games.find(({ game }) => game === this.choice.settings.game).cover));
      form.el.addEventListener("change", drawCover);
      drawCover();
      return [top, tableList(host.signal), form.el];
    });
  }

  visit(which) {
    const { games, shared } = this;
    const onOpened = (table) => history.pushState(null, "", writeLink({ table }));
    const onLeave = (why) => this.leave(why);
    this.turnTo((host) => new Visit(host, { ...which, games, shared, onOpened, onLeave }).el);
  }

  leave(why) {
    if (location.hash) history.pushState(null, "", location.pathname + location.search);
    this.showFirst(why);
  }
}

export function mountFriends(el, data, host) {
  new FriendsPage(el, data, host);
}
