// A finished deal, narrated by the server, so that no runtime has to be downloaded.
import { button, icon } from "../controls.js";
import { fill, h } from "../dom.js";
import { overHttp } from "../live/engine.js";
import { Loading } from "../live/loading.js";
import { Telling } from "../paste/telling.js";

/** `seat` is the one to watch from at first. Aborting the host's signal stops it. */
export function replayScreen(host, { file, seat }, onClose) {
  const loading = new Loading({ ask: overHttp(host.root) });
  const words = h("p.words", { role: "status" }, "Fetching the replay…");
  let asked = 0;
  const tell = async (choice, menu) => {
    const mine = ++asked;
    const reply = await loading.ask({ to: "your-deal", text: file, ...choice });
    if (host.signal.aborted || mine !== asked) return;
    words.hidden = Boolean(reply.story);
    // With no file there is no playing on, which would take the reader away from their friends.
    if (reply.story)
      telling.show({ ...reply, story: { ...reply.story, title: "", file: "" } }, menu);
    else fill(words, reply.error ?? reply.fault);
  };
  const telling = new Telling(host, tell);
  const back = button("quiet", onClose, icon("back"), "Back to the table");
  tell({ seat });
  const attributes = { role: "group", "aria-label": "Replay", tabindex: -1 };
  return h("div.review", attributes, h("div.toolbar", {}, back), words, loading.el, telling.el);
}
