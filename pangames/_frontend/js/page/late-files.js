// Fetching the files of a late import. They come by elements, which also works from `file://`.
import { h } from "../ui/dom.js";

/** @type {Map<string, Promise<unknown>>} */
const fetched = new Map();

/** @param {string} file */
function addToPage(file) {
  const address = `${document.documentElement.dataset.content_root}_static/${file}`;
  const el = file.endsWith(".js")
    ? h("script", { src: address })
    : h("link", { rel: "stylesheet", href: address });
  return new Promise((resolve, reject) => {
    el.addEventListener("load", resolve);
    el.addEventListener("error", () => {
      el.remove();
      fetched.delete(file);
      reject(new Error(`${file} could not be loaded`));
    });
    document.head.append(el);
  });
}

/**
 * After a failure, the next call tries again.
 * @param {string[]} files Scripts that have not run, and style sheets that the page may have.
 */
export function fetchFiles(files) {
  for (const file of files) {
    const linked = document.querySelector(`link[href*="_static/${file.split("?")[0]}"]`);
    if (!fetched.has(file) && !linked) fetched.set(file, addToPage(file));
  }
  return Promise.all(files.map((file) => fetched.get(file)));
}
