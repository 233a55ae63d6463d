"""Holding a deal to what its author says of it."""

import re
from typing import Any

from pangames._engine.errors import PangamesError, UnreadableError, quote
from pangames._engine.fields import choose, fold, place
from pangames._games import GAMES
from pangames._teaching.claims import Position, judge, printed
from pangames._teaching.game import Game, State
from pangames._teaching.text import plain, the

from .record import Record, Refused, located

ROLE = re.compile(rf"\{{({'|'.join(GAMES)})\}}`([^`]*)`")


def house_of(game: Game, position: Position | None) -> Any:
    return getattr(position and position.state, "house", None) or game.notation.read_house({})


def holds(game: Game, claim: str, position: Position | None) -> bool:
    return judge(claim, game.claims, position, house_of(game, position))


def insist(game: Game, claim: str, position: Position | None, house: Any = None) -> str:
    """The claim as it is printed, if it is true."""
    if not judge(claim, game.claims, position, house or house_of(game, position)):
        hands = zip(position.names, position.state.hands, strict=True) if position else ()
        held = "".join(f" {name} holds {the(hand) if hand else 'nothing'}." for name, hand in hands)
        raise PangamesError(f"The claim {quote(claim)} is false.{plain(held)}")
    return printed(claim)


def remark(game: Game, text: str, position: Position) -> str:
    """An author's words, with each claim in them checked and printed."""

    def checked(found: re.Match[str]) -> str:
        if found[1] != game.id:
            raise UnreadableError(f"In a deal of {game.name}, write a claim as {{{game.id}}}`...`.")
        return insist(game, found[2], position)

    return ROLE.sub(checked, text)


def verify(record: Record) -> None:
    game, states = record.game, record.states
    with located(record.source), place("about"):
        remark(game, record.about, record.position(record.unlisted))
    for index, entry in enumerate(record.entries):
        with located(record.source, record.number(index)):
            before, after = record.position(index), record.position(index + 1)
            if entry.ask is not None and game.rules.to_move(before.state) != record.seat:
                raise PangamesError('ask: This move is not the reader\'s. Name theirs with "seat".')
            remark(game, entry.ask or "", before)
            _notes(game, entry.refused, before, entry.expect, after)
            remark(game, entry.remark, after)
    with located(record.source):
        end = record.position()
        _notes(game, record.refused, end, record.expect, end)
        if record.result:
            with place("result"):
                _result(record, states[-1])


def _notes(
    game: Game,
    refused: tuple[Refused, ...],
    before: Position,
    expect: tuple[str, ...],
    after: Position,
) -> None:
    for tried in refused:
        broken = [violation.rule for violation in game.rules.violations(before.state, tried.move)]
        if tried.rule not in broken:
            truth = f"breaks {broken[0]}" if broken else "is legal"
            move = quote(game.notation.write_move(tried.move))
            raise PangamesError(f"refused: {move} is said to break {tried.rule}, but it {truth}.")
        remark(game, tried.remark, before)
    for claim in expect:
        with place("expect"):
            insist(game, claim, after)


def _result(record: Record, state: State) -> None:
    outcome = record.game.rules.outcome(state)
    actual = outcome and record.game.notation.write_result(outcome, record.players)
    if actual and fold(actual) == fold(record.result):
        return
    if named := re.fullmatch("(.*) (?:wins|loses)", record.result, re.IGNORECASE):
        choose("player", named[1], record.players)
    truth = f"the result is {quote(actual)}" if actual else "the deal is not over"
    raise PangamesError(f"The file says {quote(record.result)}, but {truth}.")
