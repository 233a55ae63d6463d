"""Claims, deal files and the guard against loose cards, in the languages other than English."""

from dataclasses import replace
from functools import cache
from shutil import copytree

import pytest

from pangames._dealfile import dumps, load, loads
from pangames._games import GAMES
from pangames._language import language, languages, using
from pangames._lessons.book_text import check_role
from pangames._lessons.loose_cards import NAMED, loose_cards
from pangames._lessons.quiz import question
from pangames._lessons.story import story, transcript
from pangames._site.build.sources import BOOK
from pangames._site.catalogues.deals import catalogue_faults, deal_faults, deal_messages
from pangames._teaching.claim_reading import read_claim
from pangames._teaching.claim_words import claim_words
from pangames._teaching.claims import ClaimContext
from pangames._teaching.text import parts, plain
from tests.support.claim_cases import cases_of

TAUGHT = [(code, game) for code in languages() for game in language(code).games or GAMES]


@cache
def claims_of(game_id):
    """Some of every kind, each with its context and its opposite, if it has one."""
    game, found = GAMES[game_id], []
    unseen = {pattern.kind for pattern in ClaimContext(game, {}).patterns()}
    for case, at, _ in cases_of(game):
        claim = read_claim(case.sentence, at).claim
        found.append((at, claim, case.opposite and read_claim(case.opposite, at).claim))
        unseen.discard(claim.kind)
        if not unseen:
            return found
    raise AssertionError(f"The oracle has no case of {unseen}.")


@pytest.mark.parametrize(("code", "game"), TAUGHT)
def test_every_kind_of_claim_has_a_wording_and_its_opposite_has_another(code, game):
    for at, claim, opposite in claims_of(game):
        for reader in (0, 1):
            seated = replace(at, reader=reader)
            english = claim_words(claim, seated)
            with using(code):
                words = claim_words(claim, seated)
                assert not opposite or claim_words(opposite, seated) != words, claim
            assert code == "en" or words != english, claim


def role(code, game, content):
    with using(code):
        return check_role(GAMES[game], content, BOOK)[0]


def test_a_claim_that_names_the_readers_seat_keeps_the_name():
    said = [
        plain(parts(role("pl", "pan", f"{who} out <answers/first-out after 1>")))
        for who in ("Ola is", "you are")
    ]
    assert said == ["Ola wychodzi z gry", "wychodzisz z gry"]


@pytest.mark.parametrize(
    ("claim", "polish"),
    [
        ("Four jacks may go on a ten", "Cztery walety można wyłożyć na dziesiątkę"),
        ("two kings may not go on a ten (set)", "dwóch króli nie można wyłożyć na dziesiątkę"),
        ("J-Q-K may not go on a ten", "J-Q-K nie można wyłożyć na dziesiątkę"),
        ("3 letters lose the game", "trzy literki oznaczają przegraną partię"),
        ("Jan holds nothing <going-out>", "Jan nie ma żadnej karty"),
        ("you do not hold nothing <stuck after 0>", "masz co najmniej jedną kartę"),
    ],
)
def test_a_claim_is_printed_with_its_cases_and_its_capital(claim, polish):
    assert plain(role("pl", "pan", claim)) == polish


def test_a_translation_may_decline_a_claim_that_is_a_noun():
    with using("pl"):
        assert plain(parts(role("pl", "pan", "the 9h:acc")), spoken=True) == "dziewiątkę kier"


@pytest.mark.parametrize(
    ("code", "deal", "sentences"),
    [
        ("pl", "pan/stuck", [f"Jan {word}holds the 9c" for word in ("", "still ", "now ")]),
        ("pl", "pan/stuck", [f"the pile {verb} the 9h" for verb in ("holds", "keeps")]),
        ("pl", "pan/stuck", [f"the pile {verb} nothing" for verb in ("holds", "keeps")]),
        (
            "pl",
            "pan/stuck",
            [f"{who} gets a letter" for who in ("everyone", "everyone still in", "both")],
        ),
        (
            "pl",
            "pan/stuck",
            [
                f"you can force a win{how}"
                for how in ("", " by playing the Ah", " by taking 4 cards")
            ],
        ),
        (
            "fa",
            "panjpar/two-jacks",
            [f"spades {verb} trump" for verb in ("are", "are not", "stay", "stay not")],
        ),
        (
            "fa",
            "panjpar/two-jacks",
            [
                f"you {can} {when}see the 2c"
                for can in ("can", "cannot")
                for when in ("", "still ", "now ")
            ],
        ),
        (
            "fa",
            "panjpar/two-jacks",
            [f"the 2s beats the Ah{when}" for when in ("", " when spades are trump")],
        ),
        (
            "fa",
            "panjpar/two-jacks",
            [
                "7-7-9 may attack",
                "two sevens and a nine may attack",
                "7-7-9 may attack a hand of 4",
            ],
        ),
    ],
)
def test_what_sets_two_english_claims_apart_is_kept(code, deal, sentences):
    at = load(BOOK / f"deals/{deal}.toml").context()
    with using(code):
        assert len({read_claim(one, at).words for one in sentences}) == len(sentences)


@pytest.mark.parametrize(
    ("code", "loose", "allowed"),
    [
        (
            "pl",
            [
                "Dama kier",
                "z damą kier",
                "kierowa dama",
                "9 kier",
                "dwie damy",
                "trzech asów",
                "para dam",
                "as bije króla",
                "król jest starszy od damy",
                "9♥",
                f"{NAMED} wygrywa.",
            ],
            ["Zatrzymaj asy.", "dwie karty", "Pik cofa kolejkę.", f"Zatrzymaj {NAMED}."],
        ),
        (
            "fa",
            ["۷ لال", "هفت لال", "۷♥", "۸-۸-۸", "دو غلام", "دو دانه هفت", "توس شاه را می‌زند"],
            ["سه پر", "توس را نگاه دارید.", "یک یا دو پر را می‌زند."],
        ),
    ],
)
def test_each_language_has_its_own_guard_against_loose_cards(code, loose, allowed):
    with using(code):
        assert [text for text in loose + allowed if loose_cards(text)] == loose


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("{pan}`you must play`, więc zatrzymaj A♠.", None),
        ("Musisz grać, więc zatrzymaj A♠.", "lacks {pan}`you must play`"),
        ("{pan}`you must take`. {pan}`you must play`. A♠.", "adds {pan}`you must take`"),
        ("{pan}`you must play`, więc zatrzymaj A♥.", "lacks the card A♠"),
        ("{pan}`you must play`, więc zatrzymaj A♠ i dwie damy.", "names cards outside"),
    ],
)
def test_a_translated_remark_keeps_its_claims_and_its_cards(translation, fault):
    with using("pl"):
        found = deal_faults("Keep the As. {pan}`You must play`.", translation)
    assert fault in found[0] if fault else not found


def test_a_faulty_translation_is_found_with_its_line(tmp_path):
    polish = language("pl")
    assert not list(catalogue_faults(polish))
    path = copytree(polish.folder, tmp_path / "pl") / "python/deals.po"
    path.write_text(path.read_text("utf-8").replace("Zacznij stos.", "Wyłóż dwie damy."), "utf-8")
    [(where, line, why)] = catalogue_faults(replace(polish, folder=tmp_path / "pl"))
    assert (where, "dwie damy" in why) == (path, True)
    assert "Start the pile." in path.read_text("utf-8").split("\n")[line - 1]


def test_an_edition_translates_only_the_deals_that_it_shows():
    files = {
        code: {path for one in deal_messages(language(code)) for path, _ in one.locations}
        for code in ("pl", "fa")
    }
    assert {"deals/pan/first-turns.toml", "deals/pan/board.toml"} <= files["pl"]
    assert "deals/panjpar/first-moves.toml" in files["fa"]
    assert not any("panjpar" in path for path in files["pl"])
    assert "deals/panjpar/two-jacks.toml" not in files["fa"]


def test_a_books_deal_is_told_in_the_language_and_keeps_its_id_and_its_file():
    record = load(BOOK / "deals/panjpar/first-moves.toml")
    with using("fa"):
        told = story(record)
    english, text = story(record), " ".join(transcript(told))
    assert (told["id"], told["file"]) == (english["id"], english["file"])
    assert told["title"] != english["title"]
    assert "حسن" in text
    assert "Hassan" not in text


def test_a_readers_own_names_and_remarks_stay_as_typed():
    record = replace(load(BOOK / "deals/panjpar/first-moves.toml"), about="My first deal.")
    with using("fa"):
        text = " ".join(transcript(story(loads(dumps(record)))))
    assert "Hassan" in text
    assert "My first deal." in text


def test_a_question_has_the_same_answers_in_every_language():
    def marks(record):
        asked = question(record)
        return asked["id"], {key: one["id"] for key, one in asked["choice"]["notices"].items()}

    for record in map(load, sorted((BOOK / "deals/pan/quiz/index").glob("*.toml"))):
        english = marks(record)
        with using("pl"):
            assert marks(record) == english
