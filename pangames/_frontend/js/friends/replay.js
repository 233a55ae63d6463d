// A finished deal, narrated by the server, so that no runtime has to be downloaded.
import { Loading } from "../python/loading.js";
import { askServer } from "../python/network.js";
import { fill, h } from "../ui/dom.js";
import { DealViewer } from "../your-deal/viewer.js";
/** @import { Host } from "../host.js" */
/** @import { ViewChoice, ViewMenu } from "../your-deal/viewer.js" */

/**
 * @param {Host} host Aborting its signal ends the replay.
 * @param {string} file
 * @param {number} seat The one to watch from at first.
 */
export function startReplay(host, file, seat) {
  const loading = new Loading(askServer(host.root ?? ""));
  const status = h("p.words", { role: "status" }, "Fetching the replay…");
  let requests = 0;
  /**
   * @param {ViewChoice} choice
   * @param {ViewMenu} [usedMenu]
   */
  const load = async (choice, usedMenu) => {
    const number = ++requests;
    const reply = await loading.ask({ to: "your-deal", text: file, ...choice });
    if (host.signal.aborted || number !== requests) return;
    status.hidden = "story" in reply;
    if (!("story" in reply)) return fill(status, "error" in reply ? reply.error : reply.fault);
    // With no file there is no playing on, which would take the reader away from their friends.
    viewer.show({ ...reply, story: { ...reply.story, title: "", file: "" } }, usedMenu);
  };
  const viewer = new DealViewer(host, load, { handsOpen: true });
  load({ seat });
  return [status, loading.el, viewer.el];
}
