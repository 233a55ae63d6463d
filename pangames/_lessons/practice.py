"""Endless practice: questions found in deals that the computer plays against itself.

A shared link holds only a seed, so any change to what is drawn from it changes a class's questions.
"""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from random import Random
from zlib import crc32

from pangames._dealfile import Record
from pangames._engine.cards import pick, shuffled
from pangames._engine.errors import PangamesError
from pangames._engine.fields import House
from pangames._engine.game import GameMove, GameState
from pangames._language import tr
from pangames._teaching.claim_words import claim_words
from pangames._teaching.claims import Statement
from pangames._teaching.drills import ClaimQuestion, MoveQuestion, Turn
from pangames._teaching.frames import Question
from pangames._teaching.game import AnyGame
from pangames._teaching.text import parts, people

from .marking import Marker
from .practice_order import AnyDrill, Learner, next_drills
from .question_spec import QuestionSpec

QUESTIONS_A_DEAL = 8  # roughly; a deal takes longer to play than a question to find
SHARED_DEALS = 10  # searched first, by this question and its neighbours
EXTRA_DEALS = 40  # played for one question alone, when those have nothing on its rule
SPARE_DEALS = 20  # searched last
LONGEST_DEAL = 120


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


def draft(
    game: AnyGame,
    house: House,
    seed: int,
    number: int,
    learner: Learner,
    asked: Container[int] = (),
) -> Draft:
    """The same arguments give the same question.

    One whose key has been ``asked`` comes again only when its rule has no other.
    """
    rng = Random(f"{seed} {number}")
    drills = next_drills(game, house, number, learner, rng)
    repeated = None
    for drill, series, deal in _places_to_look(drills, seed, number, rng):
        record = _played(game, tuple(house.items()), series, deal, drill.player)
        for found in _drafts(record, drill, rng):
            if found.key not in asked:
                return found
            repeated = repeated or found
    if repeated is None:
        raise PangamesError(
            tr("No question could be found about the rule {rule}.", rule=drills[0].rule)
        )
    return repeated


def _places_to_look(
    drills: Sequence[AnyDrill], seed: int, number: int, rng: Random
) -> Iterator[tuple[AnyDrill, str, int]]:
    """A drill, a series of deals, and the number of one of them.

    The spare deals are the same for every seed, so a test can show that they hold a question on
    every rule under all house rules. The search therefore never has to turn to another rule.
    """
    for drill in drills:
        for later in shuffled(range(SHARED_DEALS), rng):
            yield drill, str(seed), number // QUESTIONS_A_DEAL + later
    for series, deals in ((f"{seed} {number}", EXTRA_DEALS), ("spare", SPARE_DEALS)):
        for deal, drill in product(range(deals), drills):
            yield drill, series, deal


@lru_cache(maxsize=8 * SHARED_DEALS)
def _played(
    game: AnyGame,
    house: tuple[tuple[str, str | bool], ...],
    series: str,
    number: int,
    player: Callable[[GameState], GameMove] | None,
) -> Record:
    drills, rng = game.drills, Random(f"{series} deal {number}")
    players = drills.player_counts[number % len(drills.player_counts)]
    start = game.rules.deal(rng, players, number % players, dict(house))
    record = Record(game, drills.names[:players], start)
    while (seat := game.rules.to_move(record.states[-1])) is not None:
        if len(record.entries) == LONGEST_DEAL:
            break
        state = record.states[-1]
        if player:
            record = record.then(player(state))
        elif rng.random() < drills.random_move_rate * (seat == 1):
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
    right, wrong = (
        one if isinstance(one, Statement) else Statement(claim_words(one, at), one)
        for one in (found.right, found.wrong)
    )
    if at.judge(right.claim) and not at.judge(wrong.claim):
        spec = QuestionSpec(
            "which",
            drill.rule,
            found.about,
            found.prompt,
            found.why,
            move=record.entries[made].move if found.when == "during" else None,
            statements=shuffled((right, wrong), rng),
        )
        yield Draft(record.upto(made + (found.when == "after")), spec, drill)


def question(found: Draft, id_: str) -> Question:
    """The engine marks it like any other. The notice for the wrong answer names the mistake."""
    asked = Marker(found.record, found.spec).question(id_)
    belief = found.drill.belief or found.record.game.mistakes[found.drill.mistake].belief
    mistake = tr("The mistake is to think that {belief}.", belief=belief)
    for notice in asked["choice"]["notices"].values():
        if notice["tone"] == "wrong":
            notice["say"] = [*notice["say"], *parts(f" {mistake}")]
    return asked
