// A link that has been through a chat or an email often has something added to its end: a
// tracker's parameter, or the punctuation of the sentence that it stood in.

// A browser escapes some marks: brackets and quotes, then ’ ” … » and the Persian ، ؛ ؟
const PUNCTUATION =
  /[.,;:!)\]}>"'*’”…»،؛؟]|%(?:2[1279CE]|3E|[57]D|E2%80%(?:99|9D|A6)|C2%BB|D8%(?:8C|9B|9F))/;
const ADDITIONS = new RegExp(`(?:${PUNCTUATION.source})*(?:[?&].*)?$`, "i");

/** @param {string} text An anchor or a number, which has no `?` or `&` of its own. */
export function withoutAdditions(text) {
  return text.replace(ADDITIONS, "");
}

/**
 * A link of pairs ends with its format. One that has lost it is left as it is, to be refused.
 * @param {string} hash
 */
function tidyHash(hash) {
  if (!/^[^?&]*(=|%3D)/i.test(hash)) return withoutAdditions(hash);
  return hash.replace(/&(v=.*)/, (_, format) => `&${withoutAdditions(format)}`);
}

/** Call it before anything else reads the address, or listens for a change to it. */
export function keepAddressTidy() {
  const tidy = () => {
    const hash = tidyHash(location.hash);
    if (hash === location.hash || document.getElementById(location.hash.slice(1))) return;
    // Only a navigation scrolls to an anchor.
    if (document.getElementById(hash.slice(1))) location.replace(hash);
    else history.replaceState(history.state, "", location.pathname + location.search + hash);
  };
  window.addEventListener("hashchange", tidy);
  tidy();
}
