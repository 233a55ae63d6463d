"""A phone with a touch screen, and what can be wrong on it."""

SIZES = [(360, 640), (390, 720)]

# Those that match the selector and are not wholly on the screen. Matching nothing is a fault too.
OFF_SCREEN = """(scope, selector) => {
  const nodes = [...scope.querySelectorAll(selector)];
  if (!nodes.length) return [`nothing matches ${selector}`];
  return nodes.flatMap((node) => {
    const { top, bottom, height } = node.getBoundingClientRect();
    const shown = height && top > -1 && bottom < innerHeight + 1;
    return shown ? [] : [`${node.className} is from ${Math.round(top)} to ${Math.round(bottom)}`];
  });
}"""

# The words in the page's widgets that lie on more than one line.
BROKEN_WORDS = r"""() => [...document.querySelectorAll(".pg-app")].flatMap((app) => {
  const broken = [], range = new Range();
  const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); )
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) broken.push(word);
    }
  return broken;
})"""
OVERFLOWING_LABELS = """() => [...document.querySelectorAll(".pg-app button:not(.pg-card)")]
  .filter((button) => !button.querySelector(".pg-back-label")) // which a phone only speaks
  .filter((button) => button.clientWidth > 1 && button.scrollWidth > button.clientWidth)
  .map((button) => button.textContent)"""


def touch_phone(new_page, size=SIZES[0]):
    """Motion is reduced, so that each scroll is over at once."""
    width, height = size
    return new_page(width, height, has_touch=True, is_mobile=True, reduced_motion="reduce")
