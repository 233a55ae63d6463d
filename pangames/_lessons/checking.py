"""The one place that decides whether a deal file is true: its moves, notes, question and puzzle."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from os import PathLike
from pathlib import Path

from pangames import _dealfile
from pangames._dealfile import Record, RecordedMove, RefusedMove, located
from pangames._dealfile.lines import Keys
from pangames._engine.cards import ordered, read_cards, tidy, write_cards
from pangames._engine.errors import DealFileError, PangamesError, quote
from pangames._engine.fields import choose, fold, place
from pangames._language import tr, tr_lazy

from .marking import Marker
from .puzzle import reaches, read_puzzle
from .question_spec import read_question
from .remarks import Context, checked_claim, claim_markup, require_true

_Check = tuple[int | None, Keys, Callable[[], object]]  # with the number of its move
# A file's `result` is notation, like its moves, and is the same in every language.
_WINS_OR_LOSES = re.compile(r"(?P<name>.*) (?:(?P<wins>wins?|won)|loses?|lost)[.!]?", re.IGNORECASE)
_NOBODY_LOSES = re.compile(r"(?:a )?(?:drawn?|tied?|remis)[.!]?", re.IGNORECASE)
_PROVED_TO_BE = {
    "win": tr_lazy("The position is a win."),
    "draw": tr_lazy("The position is a draw."),
    "loss": tr_lazy("The position is a loss."),
    None: tr_lazy("The position is not proved."),
}


def load_checked(path: str | PathLike[str]) -> Record:
    return checked(_dealfile.load(path))


def load_folder(folder: Path) -> list[Record]:
    paths = sorted(folder.glob("*.toml"))
    if not paths:
        raise PangamesError(f"{folder}: There are no deal files here.")
    return list(map(load_checked, paths))


def checked(record: Record) -> Record:
    """Raises a `DealFileError` at the first thing that is not so."""
    for fault in faults(record):
        raise fault
    return record


def faults(record: Record) -> Iterator[DealFileError]:
    """Everything that is not so in a file whose moves are legal."""
    for move, keys, check in _checks(record):
        try:
            with located(record.source, move):
                check()
        except DealFileError as error:
            error._keys = (*keys, *error._keys[2 if move else 0 :])
            yield error


def _checks(record: Record) -> Iterator[_Check]:
    for check in _claims_in(record.about, record.context(record.unlisted)):
        yield None, (), partial(_under, "about", check)
    for index, entry in enumerate(record.entries):
        move, before, after = record.number(index), record.context(index), record.context(index + 1)
        checks: list[tuple[Keys, Callable[[], object]]] = [
            (("ask",), partial(_check_asked, entry, before)),
            *((("ask",), check) for check in _claims_in(entry.ask or "", before)),
            *_notes(entry.refused, entry.expect, before, after),
            *((("remark",), check) for check in _claims_in(entry.remark, after)),
        ]
        yield from ((move, ("moves", move - 1, *keys), check) for keys, check in checks)
    end = record.context()
    yield from ((None, *note) for note in _notes(record.refused, record.expect, end, end))
    if record.given_up_by is not None:
        yield (
            None,
            (),
            partial(_under, "given_up_by", partial(_given_up, record, record.given_up_by)),
        )
    for key, whole in (("result", _result), ("question", _question), ("puzzle", _puzzle)):
        if key in record.extras or (key == "result" and record.result):
            yield None, (), partial(_under, key, partial(whole, record))


def _under(key: str, check: Callable[[], object]) -> None:
    with place(key):
        check()


def _claims_in(text: str, at: Context) -> list[Callable[[], object]]:
    return [partial(checked_claim, game, claim, at) for game, claim in claim_markup().findall(text)]


def _notes(
    refused: tuple[RefusedMove, ...], expected: tuple[str, ...], before: Context, after: Context
) -> Iterator[tuple[Keys, Callable[[], object]]]:
    for index, tried in enumerate(refused):
        yield ("refused", index), partial(_check_refused, tried, before)
        for check in _claims_in(tried.remark, before):
            yield ("refused", index, "remark"), check
    for index, claim in enumerate(expected):
        yield ("expect", index), partial(_under, "expect", partial(require_true, claim, after))


def _check_asked(entry: RecordedMove, at: Context) -> None:
    if entry.ask is not None and at.turn != at.reader:
        why = tr('This move is not the reader\'s. Name theirs with "seat".')
        raise PangamesError(f"ask: {why}")


def _check_refused(tried: RefusedMove, at: Context) -> None:
    broken = [violation.rule for violation in at.game.rules.violations(at.state, tried.move)]
    if tried.rule not in broken:
        move = quote(at.game.notation.write_move(tried.move))
        why = (
            tr(
                "{move} is said to break {rule}, but it breaks {broken}.",
                move=move,
                rule=tried.rule,
                broken=broken[0],
            )
            if broken
            else tr("{move} is said to break {rule}, but it is legal.", move=move, rule=tried.rule)
        )
        raise PangamesError(f"refused: {why}")


def _given_up(record: Record, seat: int) -> None:
    name, state = record.players[seat], record.states[-1]
    if record.game.rules.outcome(state):
        raise PangamesError(
            tr("The moves end the deal, so {player} cannot give it up.", player=name)
        )
    if not state.hands[seat] and len(record.players) > 2:
        raise PangamesError(
            tr("{player} is already out of the deal, and so cannot give it up.", player=name)
        )


def _result(record: Record) -> None:
    outcome = record.outcome
    actual = outcome and record.game.notation.write_result(outcome, record.players)
    if actual and fold(actual) == fold(record.result):
        return
    if named := _WINS_OR_LOSES.fullmatch(tidy(record.result)):
        seat = choose("player", named["name"], record.players)
        if outcome and seat == (outcome.winner if named["wins"] else outcome.loser):
            return
    elif outcome and outcome.loser is None and _NOBODY_LOSES.fullmatch(tidy(record.result)):
        return
    said = quote(record.result)
    raise PangamesError(
        tr("The file says {said}, but the result is {result}.", said=said, result=quote(actual))
        if actual
        else tr("The file says {said}, but the deal is not over.", said=said)
    )


def _question(record: Record) -> None:
    """The engine's right answers must be the author's."""
    spec = read_question(record)
    answers = Marker(record, spec).answers
    right = [answer.written for answer in answers if answer.notice["tone"] == "right"]
    if not 0 < len(right) < len(answers):
        raise PangamesError(tr("A question needs both a right answer and a wrong one."))
    expected = spec.answers
    if spec.kind == "pick":
        expected = tuple(write_cards(ordered(read_cards(answer))) for answer in expected)
    if sorted(map(fold, right)) != sorted(map(fold, expected)):
        with place("answers"):
            given, found = (f"[{', '.join(map(quote, some))}]" for some in (spec.answers, right))
            raise PangamesError(
                tr(
                    "The file gives {given}, but the engine finds {found}.",
                    given=given,
                    found=found,
                )
            )


def _puzzle(record: Record) -> None:
    """The goal must be proved, and the solutions be all the moves that reach it."""
    game, state, puzzle = record.game, record.states[-1], read_puzzle(record)
    if record.turn != record.seat or len(record.players) != 2:
        raise PangamesError(tr("A puzzle is for two players, with the reader to move."))
    if (value := game.value_for(state, record.seat)) != puzzle.goal:
        with place("goal"):
            raise PangamesError(str(_PROVED_TO_BE[value]))
    good = [
        move
        for move in game.rules.moves(state)
        if reaches(game.value_for(game.rules.apply(state, move), record.seat), puzzle.goal)
    ]
    key, write = game.notation.move_key, game.notation.write_move
    with place("solutions"):
        if bad := [move for move in puzzle.solutions if key(move) not in map(key, good)]:
            raise PangamesError(tr("{move} does not reach the goal.", move=quote(write(bad[0]))))
        if missed := [move for move in good if key(move) not in map(key, puzzle.solutions)]:
            raise PangamesError(tr("{move} reaches the goal too.", move=quote(write(missed[0]))))
