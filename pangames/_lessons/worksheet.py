"""A worksheet: practice questions that go round the rules that a teacher has chosen.

A shared link holds only the choices, so any change to what is drawn from them changes its sheet.
"""

from collections.abc import Collection, Iterable
from random import Random

from pangames._engine.cards import shuffled
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import House
from pangames._teaching.frames import Question
from pangames._teaching.game import AnyGame

from .practice import Draft, draft, question
from .practice_order import AnyDrill, Learner, topics

MOST_QUESTIONS = 30
HOUSE_TRIES = 12  # for one about a house rule, which practice gives half of the time
TRIES = 3  # for a question that is not worded like an earlier one
VARIED_ROUNDS = 4  # of the rules; some have few wordings, so trying for longer only takes time


def _house_drills(game: AnyGame, house: House) -> list[AnyDrill]:
    """Those about what this table plays differently from the book."""
    changes = [(rule.key, option.value) for rule, option in game.changed_house_rules(house)]
    return [drill for drill in game.drills.drills if drill.only_with in changes]


def _rule_order(game: AnyGame, house: House, seed: int, chosen: Collection[str]) -> list[str]:
    """Those that a house rule changes come first, so that a short sheet has them too."""
    askable = topics(game, house)
    if stray := [rule for rule in chosen if rule not in askable]:
        raise UnreadableError(
            f"There are no questions about {quote(stray[0])} in {game.name} as it is played here."
        )
    rules = [rule for rule in askable if rule in chosen or not chosen]
    changed = {drill.rule for drill in _house_drills(game, house)}
    return sorted(shuffled(rules, Random(f"{seed} sheet")), key=lambda rule: rule not in changed)


def _first_from(drills: Collection[AnyDrill], drafts: Iterable[Draft]) -> Draft:
    """The first that one of these drills found, if any are named. Failing that, the last."""
    for found in drafts:
        if not drills or found.drill in drills:
            break
    return found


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
        round_, place = divmod(number, len(order))
        rule = order[place]
        wanted = [one for one in _house_drills(game, house) if one.rule == rule and not round_]
        for _ in range(TRIES if round_ < VARIED_ROUNDS else 1):
            drafts = (
                draft(
                    game, house, seed, number + later * MOST_QUESTIONS, Learner(missed=[rule]), seen
                )
                for later in range(HOUSE_TRIES)
            )
            found = _first_from(wanted, drafts)
            seen.add(found.key)
            made = question(found, f"worksheet-{number}")
            if all(made["choice"]["prompt"] != other["choice"]["prompt"] for other in questions):
                break
        questions.append(made)
    return questions
