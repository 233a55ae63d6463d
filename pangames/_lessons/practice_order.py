"""Which rule practice asks about next: one that was missed, a house rule, or one by chance."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from pangames._engine.cards import pick, shuffled
from pangames._engine.fields import House
from pangames._engine.game import GameMove, GameState
from pangames._teaching.drills import Drill
from pangames._teaching.game import AnyGame

RETURNS_AFTER = 3  # questions; an answer misses one rule at most, so two are never due together

AnyDrill = Drill[GameState, GameMove]


@dataclass(frozen=True)
class Learner:
    """What is known of the reader. For a class's link it is nothing."""

    weights: Mapping[str, float] = field(default_factory=dict)  # how much each rule needs practice
    missed: Sequence[str] = ()  # the rules whose latest answer was wrong
    recent: Sequence[str] = ()  # the rule of each of the latest answers, oldest first


def topics(game: AnyGame, house: House | None = None) -> list[str]:
    """The rules that can be asked about under these house rules, or else under any."""
    drilled = {one.rule for one in game.drills.drills if house is None or one.applies(house)}
    return [rule for rule in game.rulebook if rule in drilled]


def next_drills(
    game: AnyGame, house: House, number: int, learner: Learner, rng: Random
) -> Sequence[AnyDrill]:
    """Drills on one rule, in the order to try them.

    Unless a missed rule is due, the second question, the fourth and so on go through the house
    rules that differ from the book's. After that, half the questions on such a rule do.
    """
    drills = [drill for drill in game.drills.drills if drill.applies(house)]
    changes = [
        [drill for drill in drills if drill.only_with == (key, value) and not drill.unchanged]
        for key, value in house.items()
        if value != game.house_options[key][0]
    ]
    changes = [change for change in changes if change]
    rules = topics(game, house)
    rule = _due(rules, learner)
    if rule is None and number % 2 and number // 2 < len(changes):
        change = changes[number // 2]
        return _on_rule(pick(change, rng).rule, change, rng)
    rule = rule or _by_chance(rules, drills, learner.weights, rng)
    changed = _on_rule(rule, [drill for change in changes for drill in change], rng)
    return changed if changed and rng.random() < 0.5 else _on_rule(rule, drills, rng)


def _on_rule(rule: str, drills: Sequence[AnyDrill], rng: Random) -> Sequence[AnyDrill]:
    return shuffled((drill for drill in drills if drill.rule == rule), rng)


def _due(rules: Sequence[str], learner: Learner) -> str | None:
    """The rule missed `RETURNS_AFTER` questions ago, or else one missed earlier or elsewhere."""
    since = learner.recent[1 - RETURNS_AFTER :]
    waiting = [rule for rule in rules if rule in learner.missed and rule not in since]
    on_time = [rule for rule in learner.recent[-RETURNS_AFTER:] if rule in waiting]
    return next(iter(on_time + waiting), None)


def _by_chance(
    rules: Sequence[str], drills: Sequence[AnyDrill], weights: Mapping[str, float], rng: Random
) -> str:
    """In proportion to its weight. A rule that can be got wrong in several ways counts twice."""
    ways = Counter(drill.rule for drill in drills)
    shares = {rule: round(10 * min(2, ways[rule]) * weights.get(rule, 1)) for rule in rules}
    return pick([rule for rule, share in shares.items() for _ in range(max(1, share))], rng)
