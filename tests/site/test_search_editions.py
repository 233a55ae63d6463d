"""What the search finds in the editions other than English."""

import json

import pytest

from tests.support.paths import DATA
from tests.support.search import misses, read_questions, results

# The address that comes first, and wordings that must all find the same.
ASKED_ALIKE = {
    "pl": {
        "answers.html#who-goes-first": ["dziewiątka kier", "dziewiatke kier", "9♥", "9 kier"],
        "answers.html#can-i-play-a-pair": ["wyłożyć parę", "wylozyc pare", "wykładanie pary"],
        "answers.html#how-many-cards-do-i-pick-up": [
            "ile kart biorę ze stosu",
            "ILE KART BIORE ZE STOSU",
            "ile kart wziąć z kupki",
        ],
        "answers.html#who-gets-a-letter": ["literka", "literek", "literce"],
        "pan/index.html": ["jak grać", "jak sie w to gra", "jak grać w Pana?"],
        "pan/crib.html": ["ściąga", "sciaga", "ściągi"],
    },
    "fa": {
        "panjpar/rules.html#deal": ["رنگ"],
        "panjpar/rules.html#pick-up": ["برداشتن"],
        "panjpar/rules.html#match": ["مسابقه", "مسابقه\N{ZERO WIDTH NON-JOINER}ها"],
        "panjpar/rules.html#draw-up": ["کش کردن", "كش كردن"],  # the second from an Arabic keyboard
    },
}


@pytest.mark.parametrize(
    "path", sorted(DATA.glob("search/*/*.toml")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_most_questions_have_a_right_answer_in_the_first_three(site, path):
    questions = read_questions(path)
    missed = [question["text"] for question, _ in misses(site / path.parent.name, questions)]
    assert 1 - len(missed) / len(questions) >= 0.85, missed


@pytest.mark.parametrize("code", ASKED_ALIKE)
def test_other_forms_and_spellings_find_the_same_answer(site, code):
    asked = [text for wordings in ASKED_ALIKE[code].values() for text in wordings]
    found = dict(zip(asked, results(site / code, asked), strict=True))
    for address, (first, *others) in ASKED_ALIKE[code].items():
        assert found[first][:1] == [address], first
        assert [text for text in others if found[text] != found[first]] == []


@pytest.mark.parametrize(
    ("code", "game", "name"), [("pl", "pan", "Pan"), ("fa", "panjpar", "پنج‌پر")]
)
def test_a_result_has_drawn_cards_and_the_games_own_name(site, code, game, name):
    script = (site / code / "_static/search-data.js").read_text("utf-8")
    data = json.loads(script[script.index("{") : script.rindex("}") + 1])
    texts = [text for entry in data["entries"] for text in entry["paragraphs"]]
    assert any(isinstance(part, dict) and "card" in part for text in texts for part in text)
    assert data["games"][game]["name"] == name
