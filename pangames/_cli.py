"""The ``pangames`` command. docs/api.md describes it."""

import argparse
import errno
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from random import Random
from textwrap import fill, indent
from typing import Any

from ._api.view import MOST_VALUES
from ._dealfile import Record, load
from ._engine.errors import DealFileError, PangamesError
from ._language import language, languages, tr, using
from ._lessons.book_text import check_deal
from ._lessons.checking import checked, load_checked
from ._lessons.deal_texts import player_names
from ._lessons.ids import book_of
from ._lessons.move_values import basis, move_values, verdict
from ._lessons.story import story, transcript
from ._teaching.advice import LEVELS
from ._teaching.game import AnyGame
from ._teaching.scenes import codes
from ._teaching.text import plain, shown_name
from ._terminal import substitute_missing_signs
from ._widgets.deal_page import write_page

Report = tuple[dict[str, Any], str]  # for a script, and for a person
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    substitute_missing_signs()
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except PangamesError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno in _NO_ROOM and not error.filename:
            print(f"The output could not be written: {error.strerror}.", file=sys.stderr)
        elif not isinstance(error, BrokenPipeError):  # the reader, such as `head`, has had enough
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pangames", description="An interactive rules book for the card games Panjpar and Pan."
    )
    parser.add_argument("--version", action="version", version=f"pangames {version('pangames')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[Any], int], about: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    serve = command("serve", _serve, "build the book if need be, and serve it")
    serve.add_argument(
        "--host", default="127.0.0.1", help="address to listen on (this machine only)"
    )
    serve.add_argument("--port", type=_port, default=8000, help="port to listen on (8000)")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")

    backup = command("backup", _backup, "copy the shared tables to a new file")
    restore = command("restore", _restore, "put back the shared tables of a backup")
    for sub in (backup, restore):
        sub.add_argument("file", type=Path, metavar="FILE")
    for sub in (serve, backup, restore):
        sub.add_argument("--data", type=Path, metavar="DIR", help="where shared tables are kept")

    build = command("build", _build, "write the book as a static site")
    build.add_argument("--out", type=Path, required=True, metavar="DIR")

    check = command(
        "check", partial(_each_file, _guarded, _check), "replay deal files and say if they hold"
    )
    check.add_argument(
        "--strict", action="store_true", help="fail at a card named outside a check, as in a book"
    )
    advise = command(
        "advise",
        partial(_each_file, lambda name, _: load_checked(name), _advise),
        "give the computer's next move",
    )
    advise.add_argument("--level", type=str.lower, choices=LEVELS, default=LEVELS[-1])
    advise.add_argument("--seed", type=int, default=0, metavar="N")
    advise.add_argument("--all", action="store_true", help="say what every move is worth")
    for sub in (check, advise):
        sub.add_argument("files", nargs="+", metavar="FILE")
        sub.add_argument("--json", action="store_true", help="print a line of JSON for each file")

    show = command("show", _show, "narrate a deal file")
    show.add_argument("file", metavar="FILE")
    show.add_argument("--html", type=Path, metavar="OUT", help="write it as one web page instead")
    show.add_argument(
        "--lang",
        type=_language,
        default="en",
        metavar="CODE",
        help=f"the language to narrate in: {', '.join(languages())} (en)",
    )
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _language(text: str) -> str:
    """A region is passed over, as in "pl-PL" or "fa_AF"."""
    code = re.split("[-_]", text.lower())[0]
    if code not in languages():
        known = ", ".join(languages())
        raise argparse.ArgumentTypeError(f"there is no language {text!r}; choose from {known}")
    return code


def _each_file(
    read: Callable[[str, Any], Record], report: Callable[[Record, Any], Report], args: Any
) -> int:
    failed = False
    for name in args.files:
        try:
            data, line = report(read(name, args), args)
            print(json.dumps({"file": name, **data}) if args.json else f"{name}: {line}")
        except DealFileError as error:
            failed = True
            data = {
                "file": name,
                "ok": False,
                "move": error.move,
                "rule": error.rule,
                "error": str(error),
            }
            print(
                json.dumps(data) if args.json else error,
                file=sys.stdout if args.json else sys.stderr,
            )
    return int(failed)


def _guarded(name: str, args: Any) -> Record:
    """Raises one error with every fault, a line each. Outside a book, loose cards only warn."""
    found = check_deal(name)
    strict = args.strict or book_of(name)
    for fault in () if strict else found.loose:
        print(f"Warning: {fault} (Line {found.line(fault)}.)", file=sys.stderr)
    if faults := found.false + (found.loose if strict else []):
        lines = [f"{one} (Line {found.line(one)}.)" if one._keys else str(one) for one in faults]
        raise DealFileError("\n".join(lines), faults[0].rule, faults[0].move)
    assert found.record
    return found.record


def _check(record: Record, args: Any) -> Report:
    game, state = record.game, record.states[-1]
    outcome, seat = record.outcome, record.turn
    result = outcome and game.notation.write_result(outcome, record.players)
    turn = None if seat is None else record.players[seat]
    data = {
        "ok": True,
        "result": result,
        "turn": turn,
        "hands": [codes(hand) for hand in state.hands],
    }
    table = {name: codes(cards) for name, cards in game.notation.cards_outside_hands(state).items()}
    names = tuple(map(shown_name, record.players))
    said = game.notation.write_result(outcome, names) if outcome else f"{names[seat or 0]} to move"
    return data | table, f"ok, {said}"


def _advise(record: Record, args: Any) -> Report:
    game, state = record.game, record.states[-1]
    seat = record.turn
    if seat is None:
        raise DealFileError(
            f"{record.source}: The deal is over, so there is no move to advise.", "turn"
        )
    memory = game.knowledge.memory(state, seat)
    advice = game.computer.advise(memory, args.level, Random(args.seed))
    move, value = game.notation.write_move(advice.move), game.computer.prove(memory)
    proved = f" (with best play, a proved {value})" if value else ""
    data = {"move": move, "value": value}
    line = f"{shown_name(record.players[seat])}: {move}{proved}. {plain(advice.reason)}"
    if not args.all:
        return data, line
    moves, lines = _all_moves(record)
    return data | moves, f"{line}\n\n{lines}\n"


def _all_moves(record: Record) -> Report:
    game, state = record.game, record.states[-1]
    found = move_values(game, state, MOST_VALUES, every=True)
    moves, lines = [], []
    for one in found.moves:
        move = game.notation.write_move(one.move)
        moves.append({"move": move, "value": one.value})
        suits = " (or the same in other suits)" if one.alike else ""
        lines.append(f"  {move}{suits}: {verdict(game, state, one)}")
        lines.append(indent(fill(plain(one.reason), 74), " " * 6))
    data: dict[str, Any] = {"moves": moves}
    notes = basis(game, state, found)
    if found.more:
        data["truncated"] = True
        notes = f"There are more moves: these are the best {len(moves)}. {notes}"
    return data, "\n".join([*lines, "", fill(notes, 80)])


def _show(args: Any) -> int:
    with using(args.lang):
        record = load(args.file)
        _require_taught(record.game, args.lang)
        record = checked(record)
        if args.html:
            if warning := write_page(record, args.html):
                print(f"Warning: {warning}", file=sys.stderr)
            print(f"The page is in {args.html}")
            return 0
        narrated = story(record)
        name = shown_name(player_names(record)[record.seat])
        print(narrated["title"], tr("You are {name}.", name=name), sep="\n")
        for paragraph in transcript(narrated):
            print(f"\n{fill(paragraph, 80)}")
    return 0


def _require_taught(game: AnyGame, code: str) -> None:
    able = [one for one in languages() if game.id in (language(one).games or [game.id])]
    if code not in able:
        raise PangamesError(
            f"{game.name} has not been translated for --lang {code}. Choose from {', '.join(able)}."
        )


def _build(args: Any) -> int:
    from ._site.build import build  # Sphinx is slow to import

    build(args.out)
    print(f"The book is in {args.out / 'index.html'}")
    return 0


def _serve(args: Any) -> int:
    from ._server import serve

    serve(args.host, args.port, args.data, not args.no_browser)
    return 0


def _backup(args: Any) -> int:
    from ._server import back_up, data_folder

    tables = back_up(data_folder(args.data), args.file)
    print(f"The backup is in {args.file}. Tables: {tables:,}.")
    return 0


def _restore(args: Any) -> int:
    from ._server import data_folder, restore

    folder = data_folder(args.data)
    tables, former = restore(folder, args.file)
    print(f"The backup is restored to {folder}. Tables: {tables:,}.")
    if former:
        print(f"The database that was there is kept in {former}.")
    return 0
