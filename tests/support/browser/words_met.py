"""All that a page puts before its reader, however briefly, to be seen or to be heard."""

# What is marked as being in another language is left out, and so is code.
_WATCH = """{
  const SPOKEN = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext"];
  const LABELS = [...SPOKEN, "title", "placeholder", "alt"];
  const met = new Set(JSON.parse(sessionStorage.getItem("words met")));
  const counts = (el) => el && !el.closest("script, style, code, pre, textarea *, body [lang]");
  const read = (node) => {
    if (node instanceof Text && counts(node.parentElement)) met.add(node.data);
    if (node instanceof Element && counts(node))
      for (const name of LABELS) met.add(node.getAttribute(name) ?? "");
    if (node.nodeName !== "TEXTAREA") node.childNodes.forEach(read);
  };
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: LABELS };
  new MutationObserver((all) => {
    for (const { type, target, addedNodes } of all)
      (type === "childList" ? addedNodes : [target]).forEach(read);
  }).observe(document, changes);
  window.wordsMet = () => [...met];
  addEventListener("pagehide", () => sessionStorage.setItem("words met", JSON.stringify([...met])));
}"""


def watch_words(page):
    """From its next address on."""
    page.add_init_script(_WATCH)
    return page


def words_met(page):
    """Each text and label of every page that the tab has shown, with their titles."""
    return page.evaluate("wordsMet()")
