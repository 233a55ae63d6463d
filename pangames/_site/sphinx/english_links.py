"""A link to what an edition lacks leads to the English page, and says so."""

from html import escape
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.writers.html5 import HTML5Translator

from pangames._language import current, tr


class EnglishLink(nodes.reference):
    pass


def _english_address(docname: str, address: str) -> str:
    return "../" * (docname.count("/") + 1) + address


def _in_edition(address: str) -> bool:
    pages = current().pages
    return pages is None or address.partition(".html")[0] in pages


def relative_address(docname: str, address: str) -> str:
    """From the page ``docname`` to an address in the book, such as ``pan/rules.html#take``."""
    if _in_edition(address):
        return "../" * docname.count("/") + address
    return _english_address(docname, address)


def _mark() -> str:
    return f'<small class="pg-in-english"> {escape(tr("(in English)"))}</small>'


def page_link(docname: str, address: str, *words: nodes.Node) -> nodes.reference:
    kind = nodes.reference if _in_edition(address) else EnglishLink
    return kind("", "", *words, refuri=relative_address(docname, address), internal=True)


def link_tags(docname: str, address: str, attribute: str) -> tuple[str, str]:
    """The HTML before and after a link's words."""
    opening = f'<a href="{escape(relative_address(docname, address))}" {attribute}'
    if _in_edition(address):
        return f"{opening}>", "</a>"
    return f'{opening} hreflang="en">', f"{_mark()}</a>"


def _visit(writer: HTML5Translator, link: EnglishLink) -> None:
    """The span keeps the words together where the link is a button."""
    address = escape(link["refuri"])
    writer.body.append(f'<a class="reference" href="{address}" hreflang="en"><span>')


def _depart(writer: HTML5Translator, _link: EnglishLink) -> None:
    writer.body.append(f"{_mark()}</span></a>")


class LinkToEnglish(SphinxPostTransform):
    """The English build has checked that each of these pages and sections exists."""

    default_priority = 5  # before MyST would warn that it cannot find them

    def is_supported(self) -> bool:
        return current().pages is not None

    def run(self, **_: Any) -> None:
        for link in list(self.document.findall(addnodes.pending_xref)):
            if link["reftype"] == "myst" and (address := self._lacking(link)):
                refuri = _english_address(link["refdoc"], address)
                link.replace_self(EnglishLink("", "", *link[0].children, refuri=refuri))

    def _lacking(self, link: addnodes.pending_xref) -> str:
        if link["refdomain"] == "doc":
            page, slug = link["reftarget"], link["reftargetid"]
        elif link["reftarget"] in self.env.domaindata["std"]["anonlabels"]:
            return ""
        else:
            page, slug = link["refdoc"], link["reftarget"]
        if _in_edition(page) and (not slug or slug in self._slugs(page)):
            return ""
        return f"{page}.html#{nodes.make_id(slug)}" if slug else f"{page}.html"

    def _slugs(self, page: str) -> dict[str, object]:
        return dict(self.env.metadata.get(page, {}).get("myst_slugs", {}))


def setup(app: Sphinx) -> None:
    app.add_node(EnglishLink, html=(_visit, _depart))
    app.add_post_transform(LinkToEnglish)
