"""The languages' folders, and the checks that keep them true."""

import shutil
from datetime import date
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Message

from pangames._language import add_language, language, languages, tr, tr_plural, using
from pangames._language.compiling import CatalogueError, compiled, faults, read_catalogue
from pangames._site.catalogues import files
from pangames._teaching.text import a_rank, count, plain, some_of

TRANSLATED = languages()[1:]
TAKE = ("Take [{n} card](take) from {player}.", "Take [{n} cards](take) from {player}.")


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_has_a_sound_translation(code):
    left = [*files.faulty(language(code)), *files.unfinished(language(code))]
    assert not left, "\n".join(["Run `make translations`, and mend these:", *left])


@pytest.mark.parametrize(
    ("third_form", "fault"),
    [
        ("{player}: weź [{n} kart](take).", None),
        ("", "has 2 of its 3 plural forms"),
        ("Weź [{n} kart](take).", "has lost {player}"),
        ("{player} {gracz}: weź [{n} kart](take).", "has {gracz}, which is unknown"),
        (
            "{player:voc}: weź [{n} kart](take).",
            "asks for {player:voc}, a form that grammar.py lacks",
        ),
        ("{player}: weź {n} kart.", "does not link to the same rules"),
        ("{player: weź [{n} kart](take).", "has a brace that is not closed or not opened"),
    ],
)
def test_a_fault_in_one_plural_form_is_named(third_form, fault):
    texts = ("{player}: weź [{n} kartę](take).", "{player}: weź [{n} karty](take).", third_form)
    assert faults(Message(TAKE, texts), language("pl").grammar) == ([fault] if fault else [])


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("", "jedna karta, dwie damy, pięć kart, 22 karty, walet, jeden as"),
        ("acc", "jedną kartę, dwie damy, pięć kart, 22 karty, waleta, jednego asa"),
        ("gen", "jednej karty, dwóch dam, pięciu kart, 22 kart, waleta, jednego asa"),
        ("ins", "jedną kartą, dwiema damami, pięcioma kartami, 22 kartami, waletem, jednym asem"),
    ],
)
def test_polish_nouns_are_declined(form, words):
    with using("pl"):
        nouns = [count(1), some_of(12, 2), count(5), count(22), a_rank(11), some_of(14, 1)]
        assert ", ".join(format(noun, form) for noun in nouns) == words


def test_a_compiled_catalogue_does_not_say_when_it_was_made():
    header = GNUTranslations(BytesIO(compiled(language("fa").folder / "python"))).info()
    assert str(date.today().year) not in header["pot-creation-date"] + header["po-revision-date"]


def test_a_value_stays_text():
    name = "[{n}](take) {0.__class__}"
    with using("pl"):
        assert tr("Not a message of {name}.", name=name) == f"Not a message of {name}."


@pytest.fixture
def small_language(tmp_path, monkeypatch, forget_added_languages):
    """Polish's grammar with one message, whose English the test can change."""
    folder = tmp_path / "zz"
    folder.mkdir()
    shutil.copy(language("pl").folder / "grammar.py", folder)
    (folder / "edition.toml").write_text("pages = []")
    english = [Message("You must take {cards}.")]
    monkeypatch.setattr(files, "english_messages", lambda _: {"python/all": english})
    files.update(add_language(folder))
    return folder, english


def translate(folder, before, after):
    path = folder / "python" / "all.po"
    start, _, end = path.read_text("utf-8").rpartition(before)
    path.write_text(start + after + end, "utf-8")
    return add_language(folder)


def test_a_translation_whose_english_has_changed_is_listed_and_not_shown(small_language):
    folder, english = small_language
    mine = translate(folder, 'msgstr ""', 'msgstr "Musisz wziąć {cards:acc}."')
    assert list(files.unfinished(mine)) == []
    with using("zz"):
        assert tr("You must take {cards}.", cards=count(1)) == "Musisz wziąć jedną kartę."

    english[:] = [Message("You must not take {cards}.")]
    assert [line.split(": ")[1] for line in files.unfinished(mine)] == [
        '"You must not take {cards}." is shown in English.',
        '"You must take {cards}." is not in the English any more.',
    ]
    files.update(mine)
    kept = read_catalogue(folder / "python" / "all.po")["You must not take {cards}."]
    assert (kept.fuzzy, kept.string) == (True, "Musisz wziąć {cards:acc}.")
    assert len(list(files.unfinished(add_language(folder)))) == 1
    with using("zz"):
        assert tr("You must not take {cards}.", cards=count(1)) == "You must not take one card."
        assert plain(tr_plural(*TAKE, 5, player="Jan")) == "Take 5 cards from Jan."

    assert list(files.unfinished(translate(folder, "#, fuzzy", "#,"))) == []


def test_a_lost_placeholder_is_refused_with_its_file_and_line(small_language):
    folder, _ = small_language
    translate(folder, 'msgstr ""', 'msgstr "Musisz brać."')
    with pytest.raises(CatalogueError, match=r"all\.po:\d+: .*You must take.* has lost \{cards\}"):
        compiled(folder / "python")
