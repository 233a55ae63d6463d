"""The steps of a deal's moves, from the reader's seat.

A step's words depend on what the earlier steps have explained, and on nothing else: they are the
same whether the deal is told from its start or from the middle.
"""

from dataclasses import replace
from itertools import chain

from pangames._dealfile import Record
from pangames._engine.game import GameMove, GameView
from pangames._language import cache_by_language, tr
from pangames._teaching.steps import Step
from pangames._teaching.text import People, sentences
from pangames._teaching.told import ALONE, Told, ToldEverything

TAUGHT = 200  # moves; later ones are only reported, which bounds the work of catching up
READERS = 2500  # whose tellings are remembered; any other is worked out again

AnyStep = Step[GameView]
Telling = tuple[GameMove | None, tuple[int, ...]]  # a move, and what its steps added to `Told`


def steps_alone(
    record: Record, made: int, players: People, *, open_hands: bool = False
) -> list[AnyStep]:
    """The steps that lead up to the position after ``made`` moves, with every rule in full."""
    return _steps(record, made, players, ALONE, open_hands=open_hands)


def steps_in_turn(
    record: Record, span: range, players: People, *, open_hands: bool = False
) -> dict[int, list[AnyStep]]:
    """The steps that lead up to each position of ``span``, which counts by the moves made."""
    remembered = _remembered(record.game, record.start, record.seat, open_hands, *players)
    tellings = _still_true(remembered, record)
    found = {}
    for made in chain(range(len(tellings), min(span.start, TAUGHT)), span):
        earlier = chain.from_iterable(added for _, added in tellings[:made])
        told = Told(earlier) if made < TAUGHT else ToldEverything()
        steps = _steps(record, made, players, told, open_hands=open_hands)
        if made == len(tellings) < TAUGHT:
            tellings.append((record.entries[made - 1].move if made else None, tuple(told.added)))
        if made in span:
            found[made] = steps
    remembered[:] = tellings
    return found


def giving_up(record: Record, players: People, *, open_hands: bool = False) -> list[AnyStep]:
    """The step that follows the last move of a deal that was given up. Any other deal has none."""
    if record.given_up_by is None:
        return []
    game, loser = record.game, players[record.given_up_by]
    view = game.knowledge.view(record.states[-1], record.seat, game.pack if open_hands else ())
    say = loser.says(
        "You give up, and so lose the deal.", "{player} gives up, and so loses the deal."
    )
    return [Step(replace(view, turn=None), "result", tr("The result"), sentences(say))]


@cache_by_language(maxsize=READERS)
def _remembered(*deal_and_reader: object) -> list[Telling]:
    """A place to keep their tellings, so that a live table narrates only its newest move."""
    return []


def _still_true(tellings: list[Telling], record: Record) -> list[Telling]:
    """Up to the first move that has been undone."""
    kept = tellings[:1]
    for telling, entry in zip(tellings[1:], record.entries, strict=False):
        if telling[0] is not entry.move and telling[0] != entry.move:
            break
        kept.append(telling)
    return kept


def _steps(
    record: Record, made: int, players: People, told: Told, *, open_hands: bool
) -> list[AnyStep]:
    game, shown = record.game, record.game.pack if open_hands else ()
    after = game.knowledge.view(record.states[made], record.seat, shown)
    if not made:
        return [game.narration.introduce(after, players, told)]
    before = game.knowledge.view(record.states[made - 1], record.seat, shown)
    move, number = record.entries[made - 1].move, record.number(made - 1)
    return game.narration.narrate(before, move, after, players, number, told)
