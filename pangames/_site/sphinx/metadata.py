"""What a chat or a search engine shows for a link: a page's description and the book's picture."""

from html import escape
from textwrap import shorten
from typing import Any

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx

from pangames._language import tr

from ..build.sources import public_url

PICTURE = "_static/preview.png"
SHORTEST_DESCRIPTION, LONGEST_DESCRIPTION = 20, 200


def _words(node: nodes.Node) -> str:
    """A card in prose is raw HTML, of which only the text is wanted."""
    if isinstance(node, nodes.raw):
        return str(Markup(node.astext()).striptags())
    return "".join(map(_words, node.children)) if node.children else node.astext()


def _description(tree: nodes.document | None) -> str:
    """The page's first paragraph that is not very short, outside any box or list."""
    for paragraph in tree.findall(nodes.paragraph) if tree else ():
        words = _words(paragraph).strip()
        if isinstance(paragraph.parent, nodes.section) and len(words) >= SHORTEST_DESCRIPTION:
            return shorten(words, LONGEST_DESCRIPTION, placeholder="…")
    return ""


def _add_tags(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    book, top = context["docstitle"], public_url()
    description = _description(tree) or _description(app.env.get_doctree(app.config.root_doc))
    properties = {
        "og:type": "website",
        "og:site_name": book,
        "og:title": app.env.titles[page].astext() if page in app.env.titles else book,
        "og:description": description,
        "og:image": top + PICTURE if top else context["pathto"](PICTURE, 1),
        "og:image:alt": tr("A hand of playing cards on a green table"),
    }
    names = {"description": description, "twitter:card": "summary_large_image"}
    context["metatags"] = context.get("metatags", "") + "".join(
        f'\n<meta {attribute}="{key}" content="{escape(value)}">'
        for attribute, tags in (("name", names), ("property", properties))
        for key, value in tags.items()
    )


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_tags)
