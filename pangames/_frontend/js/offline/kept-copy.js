// The kept copy of the site, which is one cache. The offline page and the service worker share it.
//
// Files are kept under their digests, so builds share those that have not changed. A build
// becomes the current one in a single write, after the last of its files has come.
import { fetchBuild, fetchFile } from "./downloads.js";
/** @import { Build, BuildFile } from "../../frames.js" */
/** @import { HostedBuild } from "./downloads.js" */

const DOWNLOADS_AT_ONCE = 4;
const CURRENT = "current";
const INCOMING = "incoming";

/**
 * Editions have some files in common, and one of each is kept.
 * @param {BuildFile[]} files
 */
function distinct(files) {
  return [...new Map(files.map((file) => [file.digest, file])).values()];
}

/** @param {BuildFile[]} files */
export function totalSize(files) {
  return distinct(files).reduce((sum, { size }) => sum + size, 0);
}

/** @param {BuildFile} file */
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
   * @returns {Promise<HostedBuild | undefined>}
   */
  async build(id) {
    return id ? this.read(`edition/${id}`) : undefined;
  }

  async current() {
    return this.build(await this.read(CURRENT));
  }

  /**
   * The host's build, with the languages that are kept and those `added`.
   * @param {string[]} added
   */
  async hosted(added) {
    return fetchBuild(this.top, [...((await this.current())?.languages ?? []), ...added]);
  }

  /** @param {Build} build */
  async missing({ files }) {
    const held = new Set(await this.keys());
    return distinct(files).filter((file) => !held.has(fileKey(file)));
  }

  /**
   * One that the browser has deleted comes from the host, if it is still the same there.
   * @param {BuildFile} file
   */
  async respond(file) {
    const kept = await this.cache.match(this.prefix + fileKey(file));
    const body = kept ? await kept.blob() : await fetchFile(this.top, file);
    return new Response(body, { headers: { "Content-Type": file.type } });
  }

  /**
   * Make the host's build the current one. After a failure, what has come is kept for next time.
   * @param {string[]} added Languages to keep, beside those that are kept already.
   * @param {(done: number, total: number) => void} [onProgress] In bytes.
   */
  update(added = [], onProgress) {
    return navigator.locks.request(cacheName(this.top), async () => {
      const build = await this.hosted(added);
      await this.write(`edition/${build.id}`, build);
      await this.write(INCOMING, build.id);
      await this.#download(await this.missing(build), onProgress);
      await this.write(CURRENT, build.id);
    });
  }

  /**
   * @param {BuildFile[]} files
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
   * Delete the builds that are neither current, incoming nor in use, and the files that only
   * they have.
   * @param {() => Array<string | null>} inUse Gives their ids.
   */
  sweep(inUse) {
    return navigator.locks.request(cacheName(this.top), async () => {
      const ids = new Set([await this.read(CURRENT), await this.read(INCOMING), ...inUse()]);
      const builds = await Promise.all([...ids].map((id) => this.build(id)));
      const wanted = new Set(
        builds.flatMap((each) => (each ? [`edition/${each.id}`, ...each.files.map(fileKey)] : [])),
      );
      for (const key of await this.keys())
        if (/^(edition|file)\//.test(key) && !wanted.has(key))
          await this.cache.delete(this.prefix + key);
    });
  }
}
