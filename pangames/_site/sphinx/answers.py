"""Lets the book's search lead straight to a short answer, rather than to the top of its page."""

from collections.abc import Iterator

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.domains import Domain, ObjType
from sphinx.environment import BuildEnvironment

PAGE = "answers"
_IMPORTANT = 0  # the search lists objects of this priority first


class Answers(Domain):
    """Each question on the page is an object, and the search matches any part of its name."""

    name = "answer"
    label = "Short"
    object_types = {"answer": ObjType("answer")}  # noqa: RUF012 - as Sphinx declares it

    def clear_doc(self, docname: str) -> None:
        if docname == PAGE:
            self.data["questions"] = []

    def process_doc(self, env: BuildEnvironment, docname: str, document: nodes.document) -> None:
        if docname == PAGE:
            self.data["questions"] = [
                (f"{section.parent[0].astext()}: {section[0].astext()}", section["ids"][0])
                for section in document.findall(nodes.section)
                if section[0].astext().endswith("?")
            ]

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        for question, anchor in self.data.get("questions", []):
            yield question, question, "answer", PAGE, anchor, _IMPORTANT

    def resolve_any_xref(self, *_: object, **__: object) -> list[tuple[str, nodes.Element]]:
        return []


def setup(app: Sphinx) -> None:
    app.add_domain(Answers)
