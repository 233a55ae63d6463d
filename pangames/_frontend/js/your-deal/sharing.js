// Passing on the reader's own deal: as a link, or as a web page.
import { writeDealLink } from "../deal-links.js";
import { tr } from "../language.js";
import { Loading } from "../python/loading.js";
import { button, icon, setAvailable } from "../ui/controls.js";
import { linkCopier } from "../ui/copy-link.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
/** @import { YourDealRequest } from "../../frames.js" */
/** @import { LinkedDeal } from "../deal-links.js" */
/** @import { Host } from "../host.js" */

const HEAD = "_static/deal-page-head.txt";
const NO_HEAD = tr("The web page could not be made. Check your connection and try again.");

/**
 * Promises null if it cannot be had.
 * @param {string} root
 */
async function fetchHead(root) {
  try {
    const response = await fetch(root + HEAD, { cache: "no-cache" });
    const text = await response.text();
    // Some hosts and Wi-Fi sign-ins answer every address with a page of their own.
    return response.ok && /<\/script>\n$/.test(text) ? text : null;
  } catch {
    return null;
  }
}

/** @param {string} title */
function fileName(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["deal"];
  return `${[...words.join("-")].slice(0, 60).join("")}.html`;
}

export class Sharing {
  pageButton = button(
    "quiet",
    () => this.downloadPage(),
    icon("download"),
    tr("Download as a page"),
  );

  /**
   * `el` is hidden until `setVisible`.
   * @param {Host} host
   * @param {string} root
   * @param {object} shown Each tells of the deal on show.
   * @param {() => LinkedDeal} shown.deal
   * @param {() => YourDealRequest} shown.request
   */
  constructor(host, root, { deal, request }) {
    this.root = root;
    this.request = request;
    this.loading = new Loading(host.ask);
    this.copier = linkCopier(tr("Copy link"), () => writeDealLink(deal()));
    const { el, status } = this.copier;
    const tools = h("div.tools", {}, el, this.pageButton, status);
    this.el = h("div.sharing", { hidden: true }, tools, this.loading.el);
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.el.hidden = !visible;
    this.copier.clear();
  }

  /**
   * @param {string} id
   * @param {string} words
   */
  say(id, words) {
    fill(this.copier.status, h("span", { "data-notice": id }, words));
  }

  async downloadPage() {
    setAvailable(this.pageButton, false);
    this.say("page-coming", tr("Making the web page…"));
    const [head, reply] = await Promise.all([
      fetchHead(this.root),
      this.loading.ask({ ...this.request(), page: true }),
    ]);
    setAvailable(this.pageButton, true);
    if ("error" in reply) return this.say(reply.id, reply.error);
    if ("fault" in reply) return this.say("deal-fault", reply.fault);
    if (!head) return this.say("page-failed", NO_HEAD);
    const name = fileName(reply.story.title);
    download(name, head + reply.page);
    if (reply.page_warning) this.say("page-cut", reply.page_warning);
    else
      this.say("page-made", tr("The page is {name}. It works on its own, even offline.", { name }));
  }
}
