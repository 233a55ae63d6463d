"""The book holds, has what it promises, and its checks bite."""

import re

import pytest

from pangames import PangamesError
from pangames._dealfile import load
from pangames._games import GAMES
from pangames._lessons.book_text import check_role
from pangames._lessons.loose_cards import loose_cards
from pangames._lessons.remarks import claim_markup
from pangames._teaching.text import plain
from tests.support.book_faults import faults_in
from tests.support.paths import BOOK

CHAPTERS = sorted(path for path in BOOK.rglob("*.md") if "_build" not in path.parts)
DEALS = sorted(BOOK.glob("deals/**/*.toml"))


def test_every_deal_and_claim_holds():
    assert [fault for path in DEALS + CHAPTERS for fault in faults_in(path)] == []


def deals_used_by(chapter):
    """The files that its cells, claims and downloads name, alone or by their folder."""
    text = chapter.read_text("utf-8")
    for name in re.findall(r'\b(?:show|quiz|puzzles|your_deal|analyse)\("([^"]+)"', text):
        path = (chapter.parent / name).resolve()
        yield from path.glob("*.toml") if path.is_dir() else [path]
    for game, claim in claim_markup().findall(text):
        yield check_role(GAMES[game], claim, BOOK)[1]


def test_every_deal_is_used():
    assert set(DEALS) - {path for chapter in CHAPTERS for path in deals_used_by(chapter)} == set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_about_a_move_is_broken_in_some_stepper(game):
    records = [load(path) for path in DEALS if path.parent.name == game.id]
    tried = [t for r in records for t in (*r.refused, *(t for e in r.entries for t in e.refused))]
    refusing = {key for key, rule in game.rulebook.items() if rule.objection} - {"pick-up"}
    assert refusing <= {refused.rule for refused in tried}


def negated(claim):
    for true, false in [
        (" not ", " "),
        (" may ", " may not "),
        (" is ", " is not "),
        (" beats ", " does not beat "),
    ]:
        if true in claim:
            return re.sub(r" \([a-z-]+\)", "", claim.replace(true, false, 1)).replace(
                "does beat", "beats"
            )
    return None


def test_the_opposite_of_a_claim_in_a_chapter_is_refused():
    claims = [
        found for path in CHAPTERS for found in claim_markup().findall(path.read_text("utf-8"))
    ]
    opposites = [(game, negated(" ".join(claim.split()))) for game, claim in claims]
    refusals = []
    for game, claim in (pair for pair in opposites if pair[1]):
        with pytest.raises(PangamesError) as caught:
            check_role(GAMES[game], claim, BOOK)
        refusals.append(str(caught.value))
    assert sum("is false" in refusal for refusal in refusals) >= 30


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (r'result = "\w+ (wins|loses)"', 'result = "tie"'),
        (r'answers = \["yes"\]', 'answers = ["no"]'),
        (r'answers = \["no"\]', 'answers = ["yes"]'),
        (r'(move = "[^"]*", rule = )"[^"]*"', r'\1"deal"'),
        (r"(expect = .*holds?) \d+ cards", r"\1 40 cards"),
    ],
)
def test_a_falsified_deal_is_refused_by_name(tmp_path, true, false):
    texts = [path.read_text("utf-8") for path in DEALS]
    changed = [re.sub(true, false, text, count=1) for text in texts if re.search(true, text)]
    assert len(changed) >= 3
    for text in changed:
        (tmp_path / "false.toml").write_text(text, "utf-8")
        assert "false.toml" in next(faults_in(tmp_path / "false.toml"))


@pytest.mark.parametrize(
    "text",
    [
        "Lead the 7♥.",
        "Lead the ♥7.",
        "Lead the 10h or the Qd.",
        "Keep the As.",
        "8-8-8 is legal.",
        "So is K–K–4.",
        "The Seven of\nHearts wins.",
        "Lead the heart seven.",
        "Two jacks may attack.",
        "Play a pair of sixes.",
        "A ten always beats a jack.",
        "Kings go on queens.",
        "A ten may be played on a jack.",
        "Ten outranks jack.",
        "An ace beats a low trump.",
        "A ten is above a jack.",
        "A king, a queen and a jack make a legal attack.",
        "Try eight-eight-eight.",
        "Try seven, seven, nine.",
        "Try 8 8 8.",
        "Try 8, 8, 8, K, 4.",
        "Try 8/8/8.",
        "Lead the two black jacks.",
        "Lead the queen-of-spades.",
        "The KH wins.",
        "Lead the Th.",
        "As beats everything.",
    ],
)
def test_a_loose_card_is_found(text):
    assert "outside a check" in loose_cards(text)[0]


def test_ordinary_words_are_not_cards():
    assert not loose_cards(
        "As you see, keep your aces: three cards each, for 2–4 players. Ah well."
    )
    assert not loose_cards("Two, three or four players share 24 cards, and 2 2.5 minute deals.")


def test_a_claim_prints_its_own_notice_and_must_hold_for_every_trump():
    game = GAMES["panjpar"]
    printed, _ = check_role(game, "the 2s beats the Ah when spades are trump", BOOK)
    assert plain(printed) == "the 2♠ beats the A♥ when spades are trump"
    for claim in (
        "the 2s beats the Ah",
        "the 2s does not beat the Ah",
        "7-7 may not attack (beat)",
    ):
        with pytest.raises(PangamesError, match="is false"):
            check_role(game, claim, BOOK)


THREE_BEATEN = """game = "panjpar"
players = ["Amir", "Hassan"]
hands = ["7h 7d 9c 3c", "9h 2s Kc 4d"]
trump = "spades"
moves = ["attack 7h 7d 9c", "beat 7h with 9h, 7d with 2s, 9c with Kc"]
"""
THREE_TAKEN = """game = "pan"
players = ["Ola", "Jan"]
hands = ["9c", "Kd"]
pile = "9h 10c Jd Qc"
moves = ["take 3"]
"""


@pytest.mark.parametrize(
    ("game", "true", "false"),
    [
        ("panjpar", "Hassan beats the 7d with the 2s <a>", "Hassan beats the 7d with the 9h <a>"),
        ("panjpar", "Amir does not hold the 7h and As <a>", "Amir does not hold the 3c and As <a>"),
        ("panjpar", "Amir attacks first <a>", "Hassan attacks first <a>"),
        ("panjpar", "Hassan attacks next <a>", "Hassan attacks again <a>"),
        ("panjpar", "Amir attacks next <a after 0>", "Amir attacks next <a after 1>"),
        ("pan", "the 8h and the 7h are not in the pack", "the 8h and the Ah are not in the pack"),
        ("pan", "a ten may not start the pile", "a nine may not start the pile"),
        ("pan", "four nines may start the pile", "a nine may start the pile"),
        ("pan", "three kings may go on a king", "four kings may go on a king"),
        ("pan", "the Kh may go on a king", "the Kh may go on the Kh"),
        ("pan", "Ola does not take the 9h <a>", "Ola does not take the Qc <a>"),
        ("pan", "Ola starts <a>", "Jan starts <a>"),
        ("pan", "Jan plays next <a>", "Jan plays again <a>"),
    ],
)
def test_a_nearly_true_claim_is_refused(tmp_path, game, true, false):
    (folder := tmp_path / "deals" / game).mkdir(parents=True)
    (folder / "a.toml").write_text(THREE_TAKEN if game == "pan" else THREE_BEATEN)
    check_role(GAMES[game], true, tmp_path)
    with pytest.raises(PangamesError, match=r"is false|only four|only once|does not apply"):
        check_role(GAMES[game], false, tmp_path)
