"""The book's quizzes catch the mistakes that they are meant to."""

from collections import Counter

import pytest

from pangames._dealfile import load
from pangames._engine.cards import read_cards
from pangames._games import GAMES
from pangames._lessons.marking import Marker
from pangames._lessons.question_spec import read_question
from tests.support.learners import ALLOWS, EXPECTS, move_in_claim
from tests.support.paths import BOOK

RECORDS = [load(path) for path in sorted(BOOK.glob("deals/*/quiz/*/*.toml"))]


def catches(record, mistake):
    """Whether the mistake leads a learner to a wrong answer, or away from the right one."""
    spec, game, state = read_question(record), record.game, record.states[-1]
    marker, allows = Marker(record, spec), ALLOWS.get(mistake, lambda state, move: None)
    right = [answer.notice["tone"] == "right" for answer in marker.answers]

    def misjudged(move):
        return move is not None and allows(state, move) is (game.check(state, move) is not None)

    if spec.kind in ("legal", "why"):
        return misjudged(spec.move)
    if spec.kind == "pick":
        size = 1 if spec.every else 0 if spec.prompt else spec.size  # as the reader is told
        picks = [read_cards(answer.written) for answer in marker.answers]
        moves = [game.choices.picked(marker.view, c) for c in picks if size in (0, len(c))]
        return any(map(misjudged, moves))
    at, expects = spec.judged_on(record).context(), EXPECTS.get(mistake, lambda claim, at: False)
    return any(
        misjudged(move_in_claim(option.claim, state)) or (expects(option.claim, at) and not true)
        for option, true in zip(spec.statements, right, strict=True)
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_learner_with_any_mistake_gets_a_question_wrong(game):
    labelled = [(r, name) for r in RECORDS if r.game is game for name in read_question(r).mistakes]
    assert [(record.source, name) for record, name in labelled if not catches(record, name)] == []
    assert {name for _, name in labelled} == set(game.mistakes)


def test_a_question_does_not_catch_a_mistake_that_is_beside_its_point():
    record = load(BOOK / "deals/pan/quiz/index/02-a-pair.toml")
    assert [name for name in record.game.mistakes if catches(record, name)] == ["pairs"]


def test_there_are_ten_questions_of_each_kind():
    kinds = Counter(read_question(record).kind for record in RECORDS)
    assert kinds.total() >= 60
    assert min(kinds[kind] for kind in ("legal", "why", "pick", "who")) >= 10


def test_a_legal_card_is_not_marked_when_another_was_missed():
    record = load(BOOK / "deals/pan/quiz/index/01-what-fits.toml")
    notices = {one.written: one.notice for one in Marker(record, read_question(record)).answers}
    assert (notices["Kd"]["id"], notices["Kd"]["faulty"]) == ("missed-card", [])
