"""From a deal file's keys and values to a `Record`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pangames._engine.cards import Cards, ordered
from pangames._engine.errors import UnreadableError, quote, unknown
from pangames._engine.fields import Fields, as_cards, as_text, fold, of_kind, place
from pangames._games import GAMES, game_named
from pangames._teaching.game import AnyGame

from .record import FORMAT, MAX_MOVES, Record, RecordedMove, RefusedMove, default_name, located

MAX_NAME = 60
EXTRAS = ("question", "puzzle")
_KEYS = ("format", "game", "title", "about", "players", "seat", "hands")
_KEYS_OF_PLAY = ("moves", "refused", "expect", "given_up_by", "result", *EXTRAS)


def from_data(data: Mapping[str, Any], source: str = "deal") -> Record:
    """Read, but do not replay."""
    with located(source):
        game = _game_of(of_kind(data, dict))
        fields = Fields(data, (*_KEYS, *game.notation.KEYS, *_KEYS_OF_PLAY))
        hands = fields.read("hands", partial(_hands, game))
        defaults = tuple(map(default_name, range(len(hands))))
        names = fields.read("players", read_names, defaults)
        if len(names) != len(hands):
            with place("players"):
                raise UnreadableError(f"There are {len(hands)} hands, and {len(names)} named.")
        start, unlisted = game.notation.read_position(fields, hands, names)
        listed = fields.get("moves", list, [])
        if len(listed) > MAX_MOVES:
            raise UnreadableError(
                f"moves: {len(listed):,} is more than the limit of {MAX_MOVES:,}."
            )
        entries = [RecordedMove(move) for move in unlisted]
        for number, item in enumerate(listed, start=1):
            with located(source, number):
                entries.append(_entry(game, item))
        return Record(
            game,
            names,
            start,
            tuple(entries),
            source,
            title=fields.text("title"),
            about=fields.text("about"),
            seat=fields.one_of("seat", "player", names, 0),
            refused=fields.each("refused", partial(_refused, game)),
            expect=fields.each("expect", as_text),
            result=fields.text("result"),
            extras={key: data[key] for key in EXTRAS if key in data},
            given_up_by=(
                fields.one_of("given_up_by", "player", names) if "given_up_by" in fields else None
            ),
        )


def _game_of(data: Mapping[str, Any]) -> AnyGame:
    """The format comes first, since a newer file may have keys and games that are unknown here."""
    head = Fields({key: data[key] for key in ("format", "game") if key in data}, _KEYS)
    version = head.get("format", int, FORMAT)
    if version > FORMAT:
        raise UnreadableError(
            f"format: This file is in format {quote(version)[1:-1]}, which is newer than this "
            f"pangames can read (format {FORMAT}). Upgrade pangames to open it."
        )
    if version < 1:
        raise UnreadableError(f"format: There is no format {quote(version)}. The first is 1.")
    if "game" not in data:  # a misspelling says more than "missing" would
        Fields(
            data, [*_KEYS, *_KEYS_OF_PLAY, *(k for g in GAMES.values() for k in g.notation.KEYS)]
        )
    return head.read("game", lambda name: game_named(as_text(name)))


def _hands(game: AnyGame, value: object) -> tuple[Cards, ...]:
    hands = of_kind(value, list)
    check_players(game, len(hands))
    return tuple(ordered(as_cards(hand)) for hand in hands)


def check_players(game: AnyGame, players: int) -> None:
    if players not in game.players:
        fewest, most = game.players[0], game.players[-1]
        allowed = f"{fewest} to {most}" if most > fewest else fewest
        raise UnreadableError(f"{game.name} is for {allowed} players, not {players}.")


def read_names(value: object) -> tuple[str, ...]:
    names = tuple(map(as_text, of_kind(value, list)))
    taken = set()
    for name in names:
        if not fold(name):
            raise UnreadableError("A name cannot be empty.")
        if len(name) > MAX_NAME:
            raise UnreadableError(f"The name {quote(name)} is longer than {MAX_NAME} characters.")
        if fold(name) in taken:
            raise UnreadableError(f"Two players are called {quote(name)}. Names must differ.")
        taken.add(fold(name))
    return names


def _entry(game: AnyGame, item: object) -> RecordedMove:
    if not isinstance(item, dict):
        return RecordedMove(game.notation.read_move(as_text(item)))
    fields = Fields(item, ("move", "remark", "ask", "refused", "expect"))
    ask = item.get("ask", False)
    return RecordedMove(
        game.notation.read_move(fields.text("move", None)),
        fields.text("remark"),
        ("" if ask else None) if isinstance(ask, bool) else fields.text("ask"),
        fields.each("refused", partial(_refused, game)),
        fields.each("expect", as_text),
    )


def _refused(game: AnyGame, item: object) -> RefusedMove:
    fields = Fields(item, ("move", "rule", "remark"))
    move = game.notation.read_move(fields.text("move", None))
    return RefusedMove(move, fields.read("rule", partial(read_rule, game)), fields.text("remark"))


def read_rule(game: AnyGame, value: object) -> str:
    rule = as_text(value).lower().removeprefix(f"{game.id}.")
    if rule not in game.rulebook:
        raise unknown("rule", value, game.rulebook)
    return rule
