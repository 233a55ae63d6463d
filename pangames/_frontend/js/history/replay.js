// The replay of a finished deal, with the hands open.
import { tr } from "../language.js";
import { Loading } from "../python/loading.js";
import { fill, h } from "../ui/dom.js";
import { DealViewer } from "../your-deal/viewer.js";
/** @import { Host } from "../host.js" */
/** @import { ViewChoice, ViewMenu } from "../your-deal/viewer.js" */

/**
 * @param {Host} host Aborting its signal ends the replay.
 * @param {string} file
 * @param {number} seat The one to watch from at first.
 * @param {object} [options]
 * @param {boolean} [options.canLeave] Whether it offers other things to do, such as playing on.
 */
export function startReplay(host, file, seat, { canLeave = false } = {}) {
  const loading = new Loading(host.ask);
  const status = h("p.words", { role: "status" }, tr("Fetching the replay…"));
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
    const story = { ...reply.story, title: "", file: canLeave ? reply.story.file : "" };
    viewer.show({ ...reply, story }, usedMenu);
  };
  const viewer = new DealViewer(host, load, { handsOpen: true });
  load({ seat });
  return [status, loading.el, viewer.el];
}
