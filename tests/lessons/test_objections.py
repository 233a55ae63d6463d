"""In a "why" question, an objection that is true of the move is never marked wrong."""

from collections import Counter
from random import Random

import pytest

from pangames._engine.cards import write_cards
from pangames._lessons.marking import Marker
from pangames._lessons.question_spec import QuestionSpec, read_question
from tests.lessons.test_quizzes import RECORDS
from tests.support.deals import random_deal


def true_objections(record, move):
    """By this file's own reading of each objection's words."""
    state, game = record.states[-1], record.game
    seat = game.rules.to_move(state)
    cards = game.cards_of(move)
    ranks, size = Counter(card.rank for card in cards), len(cards)
    true = {
        "It uses a card twice, or one that is not in the hand.": len(
            set(cards) & set(state.hands[seat])
        )
        < size
    }
    if game.id == "pan":
        top = state.pile[-1].rank if state.pile else 0
        triple = size == 3 and len(ranks) == 1 and bool(top)
        on_top = {"same-rank": [top], "any": range(top, 15), "nines-only": [9] * (top == 9)}
        true |= {
            "It is the first move, and no deal may start that way.": not top,
            "It is too low for the top card.": min(ranks, default=14) < top,
            "It is just two cards, or it mixes ranks.": size == 2 or len(ranks) > 1,
            "It is three of a kind, and the top card does not allow that.": triple
            and cards[0].rank not in on_top[state.house.triples],
        }
    elif hasattr(move, "cards"):
        true |= {
            "It is not the time for that kind of move.": bool(state.attack),
            "No attack ever has that number of cards.": size not in (1, 3, 5),
            "It has too few pairs for its size.": sum(n // 2 for n in ranks.values()) < size // 2,
            "The defender has too few cards to face it.": size > len(state.hands[1 - seat]),
        }
    rules = {str(rule.objection): key for key, rule in game.rulebook.items()}
    return {rules[words] for words, holds in true.items() if holds}


@pytest.mark.parametrize(("game", "verb"), [("panjpar", "attack"), ("pan", "play")])
def test_on_random_refused_moves(game, verb):
    rng, beyond_the_rules = Random(0), 0
    for seed in range(10):
        deal = random_deal(game, seed, most=12)
        options = tuple(key for key, rule in deal.game.rulebook.items() if rule.objection)
        for made in [*range(deal.unlisted, len(deal.entries))] * 4:
            record, state = deal.upto(made), deal.states[made]
            hand = state.hands[deal.game.rules.to_move(state)]
            start = rng.randrange(len(hand))
            cards = write_cards(hand[start : start + rng.randint(1, 5)])
            move = deal.game.notation.read_move(f"{verb} {cards}")
            if broken := {fault.rule for fault in deal.game.rules.violations(state, move)}:
                spec = QuestionSpec("why", min(broken), move=move, options=options)
                notices = Marker(record, spec).question("q")["choice"]["notices"]
                true = true_objections(record, move)
                assert {notices[rule]["tone"] for rule in true} <= {"right"}, cards
                beyond_the_rules += bool(true - broken)
    assert beyond_the_rules


def test_each_of_the_books_questions_has_no_true_option_but_its_answer():
    for record in RECORDS:
        if (spec := read_question(record)).kind == "why":
            true = true_objections(record, spec.move) & set(spec.options)
            assert true <= set(spec.answers), record.source
