"""The one place that decides whether a deal file is true: its moves, notes, question and puzzle."""

import re
from os import PathLike
from pathlib import Path

from pangames import _dealfile
from pangames._dealfile import Record, RefusedMove, located
from pangames._engine.cards import ordered, read_cards, write_cards
from pangames._engine.errors import PangamesError, quote
from pangames._engine.fields import choose, fold, place

from .marking import Marker
from .puzzle import reaches, read_puzzle
from .question_spec import read_question
from .remarks import Context, remark, require_true


def load_checked(path: str | PathLike[str]) -> Record:
    return checked(_dealfile.load(path))


def load_folder(folder: Path) -> list[Record]:
    paths = sorted(folder.glob("*.toml"))
    if not paths:
        raise PangamesError(f"{folder}: There are no deal files here.")
    return list(map(load_checked, paths))


def checked(record: Record) -> Record:
    """Raises a `DealFileError` at the first thing that is not so."""
    with located(record.source), place("about"):
        remark(record.about, record.context(record.unlisted))
    for index in range(len(record.entries)):
        with located(record.source, record.number(index)):
            _check_move(record, index)
    with located(record.source):
        _check_refused(record.refused, record.context())
        _check_expected(record.expect, record.context())
        for key, check in (("result", _result), ("question", _question), ("puzzle", _puzzle)):
            if key in record.extras or (key == "result" and record.result):
                with place(key):
                    check(record)
    return record


def _check_move(record: Record, index: int) -> None:
    entry, before, after = record.entries[index], record.context(index), record.context(index + 1)
    if entry.ask is not None and before.turn != record.seat:
        raise PangamesError('ask: This move is not the reader\'s. Name theirs with "seat".')
    remark(entry.ask or "", before)
    _check_refused(entry.refused, before)
    _check_expected(entry.expect, after)
    remark(entry.remark, after)


def _check_refused(refused: tuple[RefusedMove, ...], at: Context) -> None:
    for tried in refused:
        broken = [violation.rule for violation in at.game.rules.violations(at.state, tried.move)]
        if tried.rule not in broken:
            truth = f"breaks {broken[0]}" if broken else "is legal"
            move = quote(at.game.notation.write_move(tried.move))
            raise PangamesError(f"refused: {move} is said to break {tried.rule}, but it {truth}.")
        remark(tried.remark, at)


def _check_expected(claims: tuple[str, ...], at: Context) -> None:
    with place("expect"):
        for claim in claims:
            require_true(claim, at)


def _result(record: Record) -> None:
    outcome = record.context().outcome
    actual = outcome and record.game.notation.write_result(outcome, record.players)
    if actual and fold(actual) == fold(record.result):
        return
    if named := re.fullmatch("(.*) (?:wins|loses)", record.result, re.IGNORECASE):
        choose("player", named[1], record.players)
    truth = f"the result is {quote(actual)}" if actual else "the deal is not over"
    raise PangamesError(f"The file says {quote(record.result)}, but {truth}.")


def _question(record: Record) -> None:
    """The engine's right answers must be the author's."""
    spec = read_question(record)
    answers = Marker(record, spec).answers
    right = [answer.written for answer in answers if answer.notice["tone"] == "right"]
    if not 0 < len(right) < len(answers):
        raise PangamesError("A question needs both a right answer and a wrong one.")
    expected = spec.answers
    if spec.kind == "pick":
        expected = tuple(write_cards(ordered(read_cards(answer))) for answer in expected)
    if sorted(map(fold, right)) != sorted(map(fold, expected)):
        raise PangamesError(
            f"answers: The file gives [{', '.join(map(quote, spec.answers))}], "
            f"but the engine finds [{', '.join(map(quote, right))}]."
        )


def _puzzle(record: Record) -> None:
    """The goal must be proved, and the solutions be all the moves that reach it."""
    game, state, puzzle = record.game, record.states[-1], read_puzzle(record)
    if game.rules.to_move(state) != record.seat or len(record.players) != 2:
        raise PangamesError("A puzzle is for two players, with the reader to move.")
    if (value := game.value_for(state, record.seat)) != puzzle.goal:
        raise PangamesError(f"goal: The position is {f'a {value}' if value else 'not proved'}.")
    good = [
        move
        for move in game.rules.moves(state)
        if reaches(game.value_for(game.rules.apply(state, move), record.seat), puzzle.goal)
    ]
    key, write = game.notation.move_key, game.notation.write_move
    for some, others, fault in (
        (puzzle.solutions, good, "does not reach the goal"),
        (good, puzzle.solutions, "reaches the goal too"),
    ):
        if odd := [move for move in some if key(move) not in map(key, others)]:
            raise PangamesError(f"solutions: {quote(write(odd[0]))} {fault}.")
