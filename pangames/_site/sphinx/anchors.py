"""Keeps the links into a narrated deal alive after the deal has moved to another page.

The page that it left says so in its front matter: ``moved_deals: {deal-id: new/page}``.
"""

import json

from sphinx.application import Sphinx

from .english_links import relative_address

# A link's ``#deal-id-step-3`` never reaches a server, so only the page itself can forward it.
_FORWARD = """{
  const forward = () => {
    const page = new Map(%s).get(location.hash.match(/^#(.+?)-(?:step-\\d|projector)/)?.[1]);
    if (page) location.replace(page + location.hash);
  };
  addEventListener("hashchange", forward);
  forward();
}"""


def _forward_moved_deals(app: Sphinx, page: str, *_: object) -> None:
    if moved := app.env.metadata.get(page, {}).get("moved_deals"):
        pages = json.loads(moved)  # MyST keeps a table in front matter as JSON
        addresses = [(deal, relative_address(page, f"{to}.html")) for deal, to in pages.items()]
        app.add_js_file(None, body=_FORWARD % json.dumps(addresses))


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _forward_moved_deals)
