"""What happens inside a translated page."""

import json
import re
import shutil
from io import StringIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from pangames._language import add_language, language, languages, using
from pangames._site.catalogues.chapters import MENU, chapter_faults, chapter_messages
from pangames._site.catalogues.conditions import ConditionError, shown_source
from pangames._site.catalogues.passages import passages
from pangames._site.sphinx.faults import BookError
from pangames._site.sphinx.translation import translated_source
from tests.site.tiny_book import TinyBook, cell
from tests.support.paths import BOOK

CONFIGURATION = """
from pangames._site.sphinx import accessibility, english_links, faults, prose, translation

extensions = ["myst_parser", "sphinx_design"]
myst_enable_extensions = ["colon_fence", "deflist"]
myst_heading_anchors = 3
exclude_patterns = ["glossary.md", "panjpar", "out"]
html_sidebars = {"**": []}

def setup(app):
    for part in (faults, translation, english_links, accessibility, prose):
        part.setup(app)
"""
INDEX = """# Title

See [the rules](pan/index.md#your-turn), [the words](glossary.md),
[a duel](#a-duel) and {rule}`beating <panjpar.beat>`.

<!-- if panjpar -->
## A duel
<!-- end -->

Term
: - One,\\
    two.

  :::{by-house} pan.last_turn
  true: A last turn.
  false: No last turn.
  :::

| Level |
|---|
| Easy |

:::{dropdown} More
In {figure}`pan/deals` deals, {figure}`pan/never`.
:::

It has changed: {pan}`a jack goes on a ten`.
"""
POLISH = {
    "Title": "Tytuł",
    "See [the rules](pan/index.md#your-turn), [the words](glossary.md), [a duel](#a-duel) and "
    "{rule}`beating <panjpar.beat>`.": "{rule}`Bicie <panjpar.beat>`, [pojedynek](#a-duel), "
    "[słowa](glossary.md) i [zasady](pan/index.md#your-turn).",
    "Term": "Hasło",
    "One,<br> two.": "Raz,<br> dwa.",
    "A last turn.": "Ostatnia kolejka.",
    "No last turn.": "Bez kolejki.",
    "Level": "Poziom",
    "Easy": "Łatwy | prosty",
    "More": "Więcej",
    "In {figure}`pan/deals` deals, {figure}`pan/never`.": "{figure}`pan/never` w "
    "{figure}`pan/deals` rozdaniach.",
    "none": "nigdy",
}
CHANGED = "It has changed: {pan}`a jack goes on a ten`."
BUTTONS = "[Top](#pan) · [Front](../index.md)"


@pytest.fixture
def book(tmp_path):
    book = TinyBook(tmp_path / "book", ("index", "pan/index", "panjpar/index", "glossary"))
    book.write("conf.py", CONFIGURATION)
    book.write("index.md", INDEX)
    book.write("pan/index.md", f"# Pan\n\n## Your turn\n\n{BUTTONS}\n")
    book.write("figures/pan.json", json.dumps({"deals": "1,352,078", "never": "none"}))
    return book


@pytest.fixture
def edition(tmp_path, monkeypatch):
    """Polish under another code, with two pages."""
    folder = tmp_path / "xx"
    shutil.copytree(language("pl").folder, folder, ignore=shutil.ignore_patterns("chapters"))
    (folder / "python").mkdir(exist_ok=True)
    (folder / "edition.toml").write_text('pages = ["index", "pan/index"]')
    loaded = language.__globals__["_loaded"]
    monkeypatch.setitem(loaded, "xx", None)  # so that it is forgotten afterwards
    return add_language(folder)


def translate(edition, page, translations):
    catalogue, path = Catalog(), edition.folder / "chapters" / f"{page}.po"
    for english, translation in translations.items():
        catalogue.add(english, translation)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue)


def build(book, edition):
    warnings, top, out = StringIO(), book.folder, book.folder / "out"
    with using(edition.code), docutils_namespace():
        Sphinx(top, top, out, out / "trees", "html", status=None, warning=warnings).build()
    assert "myst" not in warnings.getvalue()
    return [(out / f"{page}.html").read_text("utf-8") for page in edition.pages]


def test_the_messages_are_those_that_the_edition_shows(book, edition):
    messages = chapter_messages(edition, book.folder)
    assert messages == {
        "index": [*list(POLISH)[:-1], CHANGED, "none"],
        "pan/index": ["Pan", "Your turn", BUTTONS],
        MENU: ["Panjpar & Pan"],
    }


def test_a_page_is_translated_and_keeps_its_anchors_and_links(book, edition):
    translate(edition, "index", POLISH)
    translate(edition, "pan/index", {"Your turn": "Twoja kolej"})
    index, pan = build(book, edition)

    for words in ("Hasło", "Raz,<br> dwa.", "Bez kolejki.", "Łatwy | prosty", "Więcej", "nigdy"):
        assert words in index
    assert "1\xa0352\xa0078" in index
    assert "A duel" not in index
    assert re.search(r'id="your-turn">\s*<h2>Twoja kolej', pan)
    assert '<p class="links"><span class="untranslated"' in pan
    assert 'href="pan/index.html#your-turn"><span' in index
    marked = re.findall(r'href="([^"]*)" hreflang="en"><span>\w+<small class="pg-in-', index)
    assert marked == ["../panjpar/rules.html#beat", "../index.html#a-duel", "../glossary.html"]
    english = re.findall(r'<span class="untranslated" lang="en" dir="ltr">(.*?)</p>', index)
    assert [re.sub("<.*?>", "", words) for words in english] == [
        "It has changed: a jack goes on a ten."
    ]


def test_a_faulty_translation_stops_the_build_and_names_its_file_and_message(book, edition):
    translate(edition, "index", {CHANGED: "{pan}`a queen goes on a ten`", "Term": "Dama Qh"})
    with pytest.raises(BookError) as raised:
        build(book, edition)
    faults = str(raised.value).replace(str(edition.folder), "xx").splitlines()
    assert len(faults) == 3
    assert all(fault.startswith("xx/chapters/index.po: „") for fault in faults)
    assert "„Term”: „Qh” names cards outside a check." in faults[2]


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("So {pan}`you win <a after 1>`.", "Więc {pan}`you win <a after 2>`.", "lacks {pan}"),
        ("So {pan}`you win`.", "{pan}`you win` i {pan}`you win`.", "adds {pan}`you win`"),
        ("So {pan}`you win`.", "Więc {panjpar}`you win`.", "lacks {pan}"),
        ("{rule}`Taking <pan.take>`", "{rule}`Branie <pan.set>`", "lacks {rule}`pan.take`"),
        ("{rule}`Taking <pan.take>`", "{rule}`Weź Qh <pan.take>`", "„Qh” names cards"),
        ("In {figure}`pan/deals`.", "W wielu.", "lacks {figure}`pan/deals`"),
        ("[Crib](crib.md)", "[Ściąga](rules.md)", "lacks a link to crib.md"),
        ('<a href="#a">Try</a>', '<a href="#b">Spróbuj</a>', 'lacks <a href="#a">'),
        ("A card.", "Karta **7**♥.", "„7♥” names cards"),
        ("A card.", "Karta `7h`.", "„7h” names cards"),
        ("**Play** it.", "**Wyłóż ** ją.", "has a „*”"),
        ("The first.", "1. karta", "starts as a list"),
    ],
)
def test_what_a_translation_must_keep(english, translation, fault):
    with using("pl"):
        assert fault in chapter_faults(english, translation)[0]


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Type `play Qc`.", "Wpisz `wyłóż Qc`."),
        ("So {pan}`you win <a>`.", "{pan}`You win <a>`."),
        ("Leave {pan}`the 9h`.", "Zostaw {pan}`the 9h:acc`."),
    ],
)
def test_what_a_translation_may_change(english, translation):
    with using("pl"):
        assert chapter_faults(english, translation) == []


def test_a_quiz_has_its_title_translated():
    source = cell('quiz("quiz/take", "Check yourself")\nshow("Check yourself")')
    assert translated_source(source, {"Check yourself": 'Sprawdź "się"'}) == cell(
        """quiz("quiz/take", 'Sprawdź "się"')\nshow("Check yourself")"""
    )


def test_conditions_nest_and_move_no_line_of_the_english():
    source = (
        "<!-- if pan -->\nA<!-- if glossary --> B<!-- else C -->.\n<!-- else\nD\n-->\nThe end.\n"
    )
    assert shown_source(source, BOOK, None) == "\nA B.\n\n\n\nThe end.\n"
    assert shown_source(source, BOOK, ["pan/index"]).split() == ["AC.", "The", "end."]
    assert shown_source(source, BOOK, []).split() == ["D", "The", "end."]


@pytest.mark.parametrize(
    "source", ["\n<!-- if pan -->", "\n<!-- end -->", "\n<!-- if pam -->\n<!-- end -->"]
)
def test_a_faulty_condition_is_refused_with_its_line(source):
    with pytest.raises(ConditionError) as raised:
        shown_source(source, BOOK, None)
    assert raised.value.line == 2


@pytest.mark.parametrize("code", languages()[1:])
def test_an_edition_makes_no_claim_about_a_game_that_it_lacks(code):
    edition = language(code)
    claimed = re.findall(r"\{(pan|panjpar)\}`", str(chapter_messages(edition)))
    assert set(claimed) == set(edition.games)


def test_any_chapter_can_be_cut_into_passages():
    for path in BOOK.glob("**/*.md"):
        source = shown_source(path.read_text("utf-8"), BOOK, None)
        same = {passage.message: passage.message for passage in passages(source)}
        again = {passage.message for passage in passages(translated_source(source, same))}
        assert again == set(same), path
