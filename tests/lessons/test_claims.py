"""Every sentence that an author may use, and its opposite, against an oracle of each game."""

from collections import defaultdict
from random import Random

import pytest

from pangames import PangamesError
from pangames._games import GAMES
from pangames._lessons.remarks import require_true
from pangames._teaching.claim_reading import read_claim
from pangames._teaching.claims import ClaimContext, NotApplicableError
from pangames._teaching.text import plain
from tests.support.claim_cases import cases_of
from tests.support.deals import written
from tests.support.oracle.cases import NOT_ARISEN

# The rules settle these one way, whatever the deal.
ALWAYS = {"clockwise", "may-count-hand"}
NEVER = {"both-score", "must-beat", "may-swap", "may-count-stock", "may-search-heap"}
NEVER |= {"all-letters", "plays-again", "may-pass", "may-take-all"}


def verdict(sentence, at):
    try:
        return at.judge(read_claim(sentence, at).claim)
    except NotApplicableError:
        return NOT_ARISEN


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_pattern_and_its_opposite_agree_with_the_oracle(game):
    truths, negated, rng = defaultdict(set), set(), Random(0)
    refusing = [key for key, rule in game.rulebook.items() if rule.objection]
    for case, at, where in cases_of(game):
        kind, error = read_claim(case.sentence, at).claim.kind, case.truth == NOT_ARISEN
        truths[kind].add(case.truth)
        expected = {case.sentence: NOT_ARISEN if error else case.truth is True}
        if case.opposite:
            negated.add(kind)
            expected[case.opposite] = NOT_ARISEN if error else case.truth is False
        for rule in () if case.broken is None else {*case.broken, rng.choice(refusing)}:
            expected[f"{case.opposite} ({rule})"] = case.truth is False and rule in case.broken
        assert {text: verdict(text, at) for text in expected} == expected, where
    for pattern in ClaimContext(game, {}).patterns():
        both = {True} if pattern.kind in ALWAYS else {False} if pattern.kind in NEVER else {0, 1}
        assert truths[pattern.kind] & {True, False} == both, pattern.kind
        takes_not = any(mark in pattern.english for mark in ("{may}", "{do}", "{is}", "<no>"))
        assert (pattern.kind in negated) == takes_not, pattern.kind


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_unknown_player_is_an_error_in_every_sentence_about_one(game):
    about_players = {p.kind for p in ClaimContext(game, {}).patterns() if "{who}" in p.english}
    for case, at, _ in cases_of(game):
        if case.sentence.startswith("Ada ") and about_players:
            about_players.discard(read_claim(case.sentence, at).claim.kind)
            for sentence in filter(None, case[:2]):
                with pytest.raises(PangamesError, match='Unknown player "Napoleon"'):
                    require_true(sentence.replace("Ada", "Napoleon"), at)
        elif not about_players:
            break
    assert not about_players


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ("Ben must beat it", "no attack lies on the table"),
        ("Ben does not win", "nobody has run out of cards"),
        ("a match may not be played to 3 or 4", "is false"),
        ("Ben does not hold a queen and an ace", "is false"),
        ("Ben cannot see the Qd", "is false"),
        ("Ben does not hold the 7h and the 7h", "only once"),
        ("Ben may not attack with the Qd (trun)", 'Unknown rule "trun"'),
        ("Ben holds fıve cards", "Unknown number"),
    ],
)
def test_a_claim_that_is_not_so_is_refused_with_its_cause(claim, cause):
    with pytest.raises(PangamesError, match=cause):
        require_true(claim, written("panjpar", "7h 2c", "Qd 4c").context())


@pytest.mark.parametrize(
    ("game", "claim"),
    [
        ("panjpar", "you may not attack with the Kh, the Kh and the Kc (own-cards)"),
        ("panjpar", "you hold two king"),
        ("pan", "you may not play the 8h (own-cards)"),
    ],
)
def test_an_odd_claim_that_the_first_release_rightly_took_still_holds(game, claim):
    keys = {"pile": "9h"} if game == "pan" else {}
    assert require_true(claim, written(game, "Kh Kc", "Qd Ac Ad", **keys).context())


def test_a_claim_about_the_result_made_early_must_hold_both_then_and_at_the_end():
    start = written("panjpar", "7h", "9h 4c", moves=["attack 7h", "pick up"]).context(0)
    assert verdict("Ben does not win", start) is True
    for claim in ("Ada does not win", "Ada wins", "nobody scores"):
        assert verdict(claim, start) == NOT_ARISEN


def test_a_name_is_printed_as_it_is():
    at = written("panjpar", "7h", "9h", players=["Player 1", "Jd"]).context()
    assert plain(require_true("Player 1 holds 1 card", at)) == "Player 1 holds one card"
    assert plain(require_true("Jd holds the 9h", at)) == "Jd holds the 9♥"
