// The kept copy of the site, which is one cache. The offline page and the service worker share it.
//
// Files are kept under their digests, so editions share those that have not changed. An edition
// becomes the current one in a single write, after the last of its files has come.
import { fetchEdition, fetchFile } from "./downloads.js";
/** @import { Edition, EditionFile } from "../../frames.js" */
/** @import { HostedEdition } from "./downloads.js" */

const DOWNLOADS_AT_ONCE = 4;
const CURRENT = "current";
const INCOMING = "incoming";

/** @param {EditionFile[]} files */
export function totalSize(files) {
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** @param {EditionFile} file */
function fileKey({ digest }) {
  return `file/${digest}`;
}

/** @param {string} top The address of the top of the site. Other copies on its host have others. */
function cacheName(top) {
  return `pangames.1 ${top}`;
}

export class KeptCopy {
  /**
   * @param {string} top
   * @param {Cache} cache
   */
  constructor(top, cache) {
    this.top = top;
    this.cache = cache;
    this.prefix = `${top}kept/`;
  }

  /** @param {string} top */
  static async create(top) {
    return new KeptCopy(top, await caches.open(cacheName(top)));
  }

  /** @param {string} top */
  static async find(top) {
    return (await caches.has(cacheName(top))) ? KeptCopy.create(top) : null;
  }

  /** @param {string} top */
  static remove(top) {
    return caches.delete(cacheName(top));
  }

  /** @param {string} key */
  async read(key) {
    return (await this.cache.match(this.prefix + key))?.json();
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    return this.cache.put(this.prefix + key, new Response(JSON.stringify(value)));
  }

  async keys() {
    return (await this.cache.keys()).map(({ url }) => url.slice(this.prefix.length));
  }

  /**
   * @param {string | null | undefined} id
   * @returns {Promise<HostedEdition | undefined>}
   */
  async edition(id) {
    return id ? this.read(`edition/${id}`) : undefined;
  }

  async current() {
    return this.edition(await this.read(CURRENT));
  }

  /** @param {Edition} edition */
  async missing({ files }) {
    const held = new Set(await this.keys());
    return files.filter((file) => !held.has(fileKey(file)));
  }

  /**
   * One that the browser has deleted comes from the host, if it is still the same there.
   * @param {EditionFile} file
   */
  async respond(file) {
    const kept = await this.cache.match(this.prefix + fileKey(file));
    const body = kept ? await kept.blob() : await fetchFile(this.top, file);
    return new Response(body, { headers: { "Content-Type": file.type } });
  }

  /**
   * Make the host's edition the current one. After a failure, what has come is kept for next time.
   * @param {(done: number, total: number) => void} [onProgress] In bytes.
   */
  update(onProgress) {
    return navigator.locks.request(cacheName(this.top), async () => {
      const edition = await fetchEdition(this.top);
      await this.write(`edition/${edition.id}`, edition);
      await this.write(INCOMING, edition.id);
      await this.#download(await this.missing(edition), onProgress);
      await this.write(CURRENT, edition.id);
    });
  }

  /**
   * @param {EditionFile[]} files
   * @param {(done: number, total: number) => void} [onProgress]
   */
  async #download(files, onProgress) {
    const [queue, total] = [[...files], totalSize(files)];
    let done = 0;
    /** @param {number} bytes */
    const count = (bytes) => onProgress?.((done += bytes), total);
    const work = async () => {
      for (let file; (file = queue.shift());) {
        const blob = await fetchFile(this.top, file, count);
        await this.cache.put(this.prefix + fileKey(file), new Response(blob));
      }
    };
    const results = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  /**
   * Delete the editions that are neither current, incoming nor in use, and the files that only
   * they have.
   * @param {() => Array<string | null>} inUse Gives their ids.
   */
  sweep(inUse) {
    return navigator.locks.request(cacheName(this.top), async () => {
      const ids = new Set([await this.read(CURRENT), await this.read(INCOMING), ...inUse()]);
      const editions = await Promise.all([...ids].map((id) => this.edition(id)));
      const wanted = new Set(
        editions.flatMap((each) =>
          each ? [`edition/${each.id}`, ...each.files.map(fileKey)] : [],
        ),
      );
      for (const key of await this.keys())
        if (/^(edition|file)\//.test(key) && !wanted.has(key))
          await this.cache.delete(this.prefix + key);
    });
  }
}
