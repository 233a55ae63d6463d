"""Endless practice: questions found in deals that the computer plays against itself."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from random import Random
from typing import Any
from zlib import crc32

from pangames._dealfile import Record
from pangames._dealfile.verifying import holds
from pangames._engine.cards import pick, shuffled
from pangames._engine.errors import PangamesError
from pangames._games import GAMES
from pangames._teaching.drills import Drill, Poser, Trap, Turn
from pangames._teaching.frames import Question
from pangames._teaching.game import Game
from pangames._teaching.text import parts

from .quiz.marking import Marker
from .quiz.spec import Setting

QUESTIONS_A_DEAL = 8  # roughly; a deal takes longer to play than a question to find
DEALS_TRIED = 10  # for one drill, before turning to another
LONGEST_DEAL = 120


@dataclass(frozen=True)
class Draft:
    """A question, with what it was made from."""

    record: Record
    setting: Setting
    drill: Drill

    @property
    def key(self) -> int:
        """The same for all questions about one rule in one position."""
        return crc32(f"{self.drill.rule} {self.record.states[-1]}".encode())


def drills(game: Game) -> Sequence[Drill]:
    found: Sequence[Drill] = import_module(f"pangames._games.{game.id}.teaching.drills").DRILLS
    return found


def topics(game: Game) -> list[str]:
    return [rule for rule in game.rulebook if any(drill.rule == rule for drill in drills(game))]


def draft(
    game: Game,
    house: Any,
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
        for drill in shuffled((drill for drill in drills(game) if drill.rule == rule), rng):
            for later in shuffled(range(DEALS_TRIED), rng):
                record = _played(game.id, house, seed, number // QUESTIONS_A_DEAL + later)
                for found in _drafts(record, drill, rng):
                    if found.key not in asked:
                        return found
    raise PangamesError("No question could be found.")


def _weighted_order(game: Game, weights: Mapping[str, float], rng: Random) -> Iterator[str]:
    """A rule that can be got wrong in several ways counts twice."""
    ways = Counter(drill.rule for drill in drills(game))
    shares = {rule: round(10 * min(2, ways[rule]) * weights.get(rule, 1)) for rule in topics(game)}
    tickets = [rule for rule, share in shares.items() for _ in range(max(1, share))]
    while tickets:
        yield (rule := pick(tickets, rng))
        tickets = [other for other in tickets if other != rule]


@lru_cache(maxsize=4 * DEALS_TRIED)
def _played(game_id: str, house: Any, seed: int, number: int) -> Record:
    game, rng = GAMES[game_id], Random(f"{seed} deal {number}")
    module = import_module(f"pangames._games.{game.id}.teaching.drills")
    players = module.TABLES[number % len(module.TABLES)]
    record = Record(game, module.NAMES[:players], game.deal(rng, players, number % players, house))
    while (seat := game.rules.to_move(record.states[-1])) is not None:
        if len(record.entries) == LONGEST_DEAL:
            break
        state = record.states[-1]
        if rng.random() < module.WHIM * seat:
            record = record.then(pick(game.rules.moves(state), rng))
        else:
            memory = game.knowledge.memory(state, seat)
            record = record.then(game.computer.advise(memory, module.LEVEL, rng).move)
    return record


def _drafts(record: Record, drill: Drill, rng: Random) -> Iterator[Draft]:
    for made in shuffled(range(len(record.entries)), rng):
        before, after = record.states[made : made + 2]
        seat = record.game.rules.to_move(before) or 0
        turn = Turn(before, record.entries[made].move, after, seat, record.players)
        for found in shuffled(drill.find(turn), rng):
            if isinstance(found, Poser):
                yield from _posed(record.seated(seat), made, found, drill, rng)
            elif _misleads(record.game, before, found, drill.rule):
                setting = Setting("legal", drill.rule, move=found.move)
                yield Draft(record.seated(seat).upto(made), setting, drill)


def _misleads(game: Game, state: Any, trap: Trap, rule: str) -> bool:
    """An illegal move must be a near miss: it breaks the drill's rule and no other."""
    broken = {violation.rule for violation in game.rules.violations(state, trap.move)}
    return broken == ({rule} if trap.thinks_legal else set())


def _posed(record: Record, made: int, poser: Poser, drill: Drill, rng: Random) -> Iterator[Draft]:
    judged = record.position(made + (poser.when != "before"))
    if holds(record.game, poser.right, judged) and not holds(record.game, poser.wrong, judged):
        move = record.entries[made].move if poser.when == "during" else None
        options = shuffled((poser.right, poser.wrong), rng)
        setting = Setting(
            "which", drill.rule, prompt=poser.prompt, explain=poser.why, move=move, options=options
        )
        asked = replace(record.upto(made + (poser.when == "after")), about=poser.about)
        yield Draft(asked, setting, drill)


def question(found: Draft, name: str) -> Question:
    """The engine marks it like any other. The wrong answer's feedback names the mistake."""
    asked = Marker(found.record, found.setting).question(name)
    belief = found.drill.belief or found.record.game.mistakes[found.drill.mistake].belief
    for verdict in asked["choice"]["notices"].values():
        if verdict["tone"] == "wrong":
            verdict["say"] = [*verdict["say"], *parts(f" The mistake is to think that {belief}.")]
    return asked
