"""A worksheet: practice questions that go round the rules that a teacher has chosen.

A shared link holds only the choices, so any change to what is drawn from them changes its sheet.
"""

from collections.abc import Collection
from random import Random

from pangames._engine.cards import shuffled
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import House
from pangames._teaching.frames import Question
from pangames._teaching.game import AnyGame

from .practice import draft, question
from .practice_order import Learner, topics

MOST_QUESTIONS = 30
TRIES = 4  # for a question that is not worded like an earlier one


def _rule_order(game: AnyGame, house: House, seed: int, chosen: Collection[str]) -> list[str]:
    """Those that a house rule changes come first, so that a short sheet has them too."""
    askable = topics(game, house)
    if stray := [rule for rule in chosen if rule not in askable]:
        raise UnreadableError(
            f"There are no questions about {quote(stray[0])} in {game.name} as it is played here."
        )
    rules = [rule for rule in askable if rule in chosen or not chosen]
    changed = {varied.rule for varied, _ in game.changed_house_rules(house)}
    return sorted(shuffled(rules, Random(f"{seed} sheet")), key=lambda rule: rule not in changed)


def worksheet(
    game: AnyGame, house: House, seed: int, count: int, rules: Collection[str] = ()
) -> list[Question]:
    """With no ``rules``, it asks about all. A longer sheet begins with the shorter one."""
    if not 1 <= count <= MOST_QUESTIONS:
        raise UnreadableError(f"A worksheet has 1 to {MOST_QUESTIONS} questions.")
    order = _rule_order(game, house, seed, rules)
    questions: list[Question] = []
    seen: set[int] = set()
    for number in range(count):
        due = Learner(missed=[order[number % len(order)]])
        for _ in range(TRIES):
            found = draft(game, house, seed, number, due, seen)
            seen.add(found.key)
            made = question(found, f"worksheet-{number}")
            if all(made["choice"]["prompt"] != other["choice"]["prompt"] for other in questions):
                break
        questions.append(made)
    return questions
