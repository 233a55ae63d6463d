"""Endless practice: questions found in deals that the computer plays against itself.

A shared link holds only a seed, so any change to what is drawn from it changes a class's questions.
"""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from zlib import crc32

from pangames._dealfile import Record
from pangames._engine.cards import pick, shuffled
from pangames._engine.errors import PangamesError
from pangames._engine.fields import House
from pangames._engine.game import GameMove, GameState
from pangames._teaching.drills import ClaimQuestion, Drill, MoveQuestion, Turn
from pangames._teaching.frames import Question
from pangames._teaching.game import AnyGame
from pangames._teaching.text import parts, people

from .marking import Marker
from .question_spec import QuestionSpec

QUESTIONS_A_DEAL = 8  # roughly; a deal takes longer to play than a question to find
DEALS_TRIED = 10  # for one drill, before turning to another
LONGEST_DEAL = 120

AnyDrill = Drill[GameState, GameMove]


@dataclass(frozen=True)
class Draft:
    """A question, with what it was made from."""

    record: Record
    spec: QuestionSpec
    drill: AnyDrill

    @property
    def key(self) -> int:
        """The same for all questions about one rule in one position."""
        return crc32(f"{self.drill.rule} {self.record.states[-1]}".encode())


def topics(game: AnyGame) -> list[str]:
    drilled = {drill.rule for drill in game.drills.drills}
    return [rule for rule in game.rulebook if rule in drilled]


def draft(
    game: AnyGame,
    house: House,
    seed: int,
    number: int,
    weights: Mapping[str, float],
    asked: Container[int] = (),
) -> Draft:
    """The same arguments give the same question, never one whose key has been ``asked``.

    A rule comes up in proportion to its weight.
    """
    rng = Random(f"{seed} {number}")
    for rule in _weighted_order(game, weights, rng):
        for drill in shuffled((drill for drill in game.drills.drills if drill.rule == rule), rng):
            for later in shuffled(range(DEALS_TRIED), rng):
                deal = number // QUESTIONS_A_DEAL + later
                for found in _drafts(_played(game, tuple(house.items()), seed, deal), drill, rng):
                    if found.key not in asked:
                        return found
    raise PangamesError("No question could be found.")


def _weighted_order(game: AnyGame, weights: Mapping[str, float], rng: Random) -> Iterator[str]:
    """A rule that can be got wrong in several ways counts twice."""
    ways = Counter(drill.rule for drill in game.drills.drills)
    shares = {rule: round(10 * min(2, ways[rule]) * weights.get(rule, 1)) for rule in topics(game)}
    tickets = [rule for rule, share in shares.items() for _ in range(max(1, share))]
    while tickets:
        yield (rule := pick(tickets, rng))
        tickets = [other for other in tickets if other != rule]


@lru_cache(maxsize=4 * DEALS_TRIED)
def _played(
    game: AnyGame, house: tuple[tuple[str, str | bool], ...], seed: int, number: int
) -> Record:
    drills, rng = game.drills, Random(f"{seed} deal {number}")
    players = drills.player_counts[number % len(drills.player_counts)]
    start = game.rules.deal(rng, players, number % players, dict(house))
    record = Record(game, drills.names[:players], start)
    while (seat := game.rules.to_move(record.states[-1])) is not None:
        if len(record.entries) == LONGEST_DEAL:
            break
        state = record.states[-1]
        if rng.random() < drills.random_move_rate * (seat == 1):
            record = record.then(pick(game.rules.moves(state), rng))
        else:
            memory = game.knowledge.memory(state, seat)
            record = record.then(game.computer.advise(memory, drills.level, rng).move)
    return record


def _drafts(record: Record, drill: AnyDrill, rng: Random) -> Iterator[Draft]:
    for made in shuffled(range(len(record.entries)), rng):
        before, after = record.states[made : made + 2]
        seat = record.game.rules.to_move(before) or 0
        turn = Turn(before, record.entries[made].move, after, seat, people(record.players, seat))
        for found in shuffled(drill.find(turn), rng):
            if isinstance(found, ClaimQuestion):
                yield from _about_claims(record.seated(seat), made, found, drill, rng)
            elif _misleads(record.game, before, found, drill.rule):
                spec = QuestionSpec("legal", drill.rule, move=found.move)
                yield Draft(record.seated(seat).upto(made), spec, drill)


def _misleads(game: AnyGame, state: GameState, found: MoveQuestion[GameMove], rule: str) -> bool:
    """An illegal move must be a near miss: it breaks the drill's rule and no other."""
    broken = {violation.rule for violation in game.rules.violations(state, found.move)}
    return broken == ({rule} if found.thinks_legal else set())


def _about_claims(
    record: Record, made: int, found: ClaimQuestion, drill: AnyDrill, rng: Random
) -> Iterator[Draft]:
    at = record.context(made + (found.when != "before"))
    if at.judge(found.right.claim) and not at.judge(found.wrong.claim):
        spec = QuestionSpec(
            "which",
            drill.rule,
            found.about,
            found.prompt,
            found.why,
            move=record.entries[made].move if found.when == "during" else None,
            statements=shuffled((found.right, found.wrong), rng),
        )
        yield Draft(record.upto(made + (found.when == "after")), spec, drill)


def question(found: Draft, id_: str) -> Question:
    """The engine marks it like any other. The notice for the wrong answer names the mistake."""
    asked = Marker(found.record, found.spec).question(id_)
    belief = found.drill.belief or found.record.game.mistakes[found.drill.mistake].belief
    for notice in asked["choice"]["notices"].values():
        if notice["tone"] == "wrong":
            notice["say"] = [*notice["say"], *parts(f" The mistake is to think that {belief}.")]
    return asked
