"""What every page and every state of a widget is held to."""

from playwright.sync_api import expect

from pangames._site.build.sources import BOOK

AXE = BOOK.parent / "node_modules/axe-core/axe.min.js"
FINDINGS = """async (scope) => {
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const { violations } = await axe.run(scope, { rules, resultTypes: ["violations"] });
  return violations
    .filter((found) => ["serious", "critical"].includes(found.impact))
    .map((found) => `${found.id}: ${found.nodes[0].html}`);
}"""
# A link within a sentence is as tall as its line, as WCAG allows. A control's label counts as part
# of it. Cards overlap, so test_table.py also measures how much of each can be pressed.
SMALL_TARGETS = """() => {
  const big = (node) => {
    const { width, height } = node.getBoundingClientRect();
    return Math.min(width, height) >= 43.9;
  };
  const inSentence = (node) => {
    let line = node;
    while (getComputedStyle(line).display === "inline") line = line.parentNode;
    return line !== node && line.textContent.trim() !== node.textContent.trim();
  };
  const controls = "a[href], button, input, select, textarea, summary, [role=button]";
  return [...document.querySelectorAll(controls)]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .filter((node) => ![node, ...(node.labels ?? [])].some(big) && !inSentence(node))
    .map((node) => `${node.offsetWidth}x${node.offsetHeight} ${node.outerHTML.slice(0, 150)}`);
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def findings(page, scope="html"):
    """What axe finds serious or critical."""
    if page.evaluate("!window.axe"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(FINDINGS, scope)


def resize(page, width):
    page.set_viewport_size({"width": width, "height": 740})
    for _ in range(2):  # a table notices in one frame, and is drawn again in the next
        page.evaluate(TWO_FRAMES)


def audit(page, scope="html"):
    """No sideways scroll, no small target and no finding, on phones and a desktop, in both themes.

    The page should have reduced motion, so that nothing is caught half way through a fade.
    """
    faults = []
    for width in (1280, 320, 360):
        resize(page, width)
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append(f"{width} px: scrolls sideways")
        faults += [f"{width} px: small: {target}" for target in page.evaluate(SMALL_TARGETS)]
        for scheme in ("dark", "light") if width != 320 else ():
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("html")).to_have_attribute("data-theme", scheme)
            faults += [f"{width} px, {scheme}: {found}" for found in findings(page, scope)]
    assert not faults, "\n".join(faults)
