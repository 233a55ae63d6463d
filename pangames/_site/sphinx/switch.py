"""Leads from a page to the same place in the other editions, and offers the reader's language."""

from dataclasses import dataclass
from typing import Any

from sphinx.application import Sphinx

from pangames._language import Language, current, language, tr, using
from pangames._language.languages import ENGLISH

from ..build.editions import folder_of, has_page, read_environment
from ..build.sources import public_url


@dataclass(frozen=True)
class Counterpart:
    """Where a page leads in some edition. Its words are in that edition's language."""

    name: str
    tag: str
    direction: str
    is_current: bool
    is_same_page: bool  # or else it is the edition's front page
    href: str
    public_href: str
    offered_to: str  # a browser's languages, without regions, with spaces between
    offer: str
    dismiss: str


def _offered_to(edition: Language) -> list[str]:
    return [edition.grammar.tag.partition("-")[0], *edition.edition.get("also_offered_to", ())]


def _offer(*, is_same_page: bool) -> str:
    if is_same_page:
        # Translators: name your own language in place of English.
        return tr("Read this page in English")
    # Translators: name your own language in place of English.
    return tr("Read part of this book in English")


def _counterpart(edition: Language, page: str, front_page: str) -> Counterpart:
    is_current, is_same_page = edition.code == current().code, has_page(edition, page)
    path = f"{folder_of(edition)}{page if is_same_page else front_page}.html"
    href = "../" * f"{folder_of(current())}{page}".count("/") + path
    with using(edition.code):
        return Counterpart(
            name=edition.grammar.name,
            tag=edition.grammar.tag,
            direction=edition.grammar.direction,
            is_current=is_current,
            is_same_page=is_same_page,
            href=href,
            public_href=public_url() + path if public_url() else href,
            offered_to=" ".join(_offered_to(edition)),
            offer=_offer(is_same_page=is_same_page),
            dismiss=tr("No, thanks"),
        )


def _add_counterparts(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    if codes := [folder.name for folder in read_environment()[1]]:
        context["counterparts"] = [
            _counterpart(language(code), page, app.config.root_doc)
            for code in (ENGLISH.code, *codes)
        ]


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_counterparts)
