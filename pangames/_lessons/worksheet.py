"""A worksheet: practice questions that go round the rules that a teacher has chosen.

A shared link holds only the choices, so any change to what is drawn from them changes its sheet.
"""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from random import Random

from pangames._engine.cards import shuffled
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import House
from pangames._language import current, tr, using
from pangames._language.languages import ENGLISH
from pangames._teaching.frames import Question
from pangames._teaching.game import AnyGame

from .practice import Draft, draft, question
from .practice_order import AnyDrill, Learner, topics

MOST_QUESTIONS = 30
HOUSE_TRIES = 12  # for one about a house rule, which practice gives half of the time
TRIES = 3  # for a question that is not worded like an earlier one
VARIED_ROUNDS = 4  # of the rules; some have few wordings, so trying for longer only takes time

_Search = Callable[[], Draft]


def _house_drills(game: AnyGame, house: House) -> list[AnyDrill]:
    """Those about what this table plays differently from the book."""
    changes = [(rule.key, option.value) for rule, option in game.changed_house_rules(house)]
    return [drill for drill in game.drills.drills if drill.only_with in changes]


def _rule_order(game: AnyGame, house: House, seed: int, chosen: Collection[str]) -> list[str]:
    """Those that a house rule changes come first, so that a short sheet has them too."""
    askable = topics(game, house)
    if stray := [rule for rule in chosen if rule not in askable]:
        raise UnreadableError(
            tr(
                "There are no questions about {rule} in {game} as it is played here.",
                rule=quote(stray[0]),
                game=game.shown_name,
            )
        )
    rules = [rule for rule in askable if rule in chosen or not chosen]
    changed = {drill.rule for drill in _house_drills(game, house)}
    return sorted(shuffled(rules, Random(f"{seed} sheet")), key=lambda rule: rule not in changed)


def _first_from(drills: Collection[AnyDrill], searches: Iterable[_Search]) -> tuple[_Search, Draft]:
    """The first that finds a question of these drills, if any are named. Failing that, the last."""
    for search in searches:
        found = search()
        if not drills or found.drill in drills:
            break
    return search, found


def worksheet(
    game: AnyGame, house: House, seed: int, count: int, rules: Collection[str] = ()
) -> list[Question]:
    """With no ``rules``, it asks about all. A longer sheet begins with the shorter one."""
    if not 1 <= count <= MOST_QUESTIONS:
        raise UnreadableError(tr("A worksheet has 1 to {most} questions.", most=MOST_QUESTIONS))
    order = _rule_order(game, house, seed, rules)
    with using(ENGLISH.code):  # wordings are compared, and every language must get the same sheet
        chosen = _choose(game, house, seed, count, order)
    if current() is ENGLISH:
        return [made for _, made in chosen]
    return [question(search(), made["id"]) for search, made in chosen]


def _choose(
    game: AnyGame, house: House, seed: int, count: int, order: list[str]
) -> list[tuple[_Search, Question]]:
    """Each question, with the search that finds it again."""
    chosen: list[tuple[_Search, Question]] = []
    seen: frozenset[int] = frozenset()
    for number in range(count):
        round_, place = divmod(number, len(order))
        rule = order[place]
        learner = Learner(missed=[rule])
        wanted = [one for one in _house_drills(game, house) if one.rule == rule and not round_]
        for _ in range(TRIES if round_ < VARIED_ROUNDS else 1):
            searches = (
                partial(draft, game, house, seed, number + later * MOST_QUESTIONS, learner, seen)
                for later in range(HOUSE_TRIES)
            )
            search, found = _first_from(wanted, searches)
            seen |= {found.key}
            made = question(found, f"worksheet-{number}")
            if all(made["choice"]["prompt"] != other["choice"]["prompt"] for _, other in chosen):
                break
        chosen.append((search, made))
    return chosen
