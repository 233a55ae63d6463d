"""From a deal file's keys and values to a `Record`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from pangames._engine.cards import Cards, ordered
from pangames._engine.errors import UnreadableError, quote, unknown
from pangames._engine.fields import Fields, as_cards, as_text, fault_at, fold, of_kind
from pangames._engine.game import GameMove, GameState
from pangames._games import GAMES, game_named
from pangames._language import tr
from pangames._teaching.game import AnyGame
from pangames._teaching.typed_moves import read_typed_move

from .record import (
    FORMAT,
    MAX_MOVES,
    Record,
    RecordedMove,
    RefusedMove,
    default_name,
    located,
    play,
)

MAX_NAME = 60
EXTRAS = ("question", "puzzle")
_KEYS = ("format", "game", "title", "about", "players", "seat", "hands")
_KEYS_OF_PLAY = ("moves", "refused", "expect", "given_up_by", "result", *EXTRAS)
MOVE_KEYS = ("move", "remark", "ask", "refused", "expect")

_ReadMove = Callable[[str], GameMove]


class _MoveReader:
    """Reads each move after those so far. "take all" or a player's name needs the position."""

    def __init__(self, game: AnyGame, names: Sequence[str], start: GameState, source: str) -> None:
        self.entries: list[RecordedMove] = []
        self.unlisted = 0
        self._game, self._names, self._source = game, names, source
        self._state, self._made = start, 0

    def read(self, text: str) -> GameMove:
        with suppress(UnreadableError):
            return self._game.notation.read_move(text)
        for entry in self.entries[self._made :]:
            self._made += 1
            with located(self._source, self._made - self.unlisted):
                self._state = play(self._game, self._state, entry.move, self._names)
        return read_typed_move(self._game, self._state, self._names, text)


def from_data(data: Mapping[str, Any], source: str = "deal") -> Record:
    """Read, and replay only as far as it takes to understand a move."""
    with located(source):
        game = _game_of(of_kind(data, dict))
        fields = Fields(data, (*_KEYS, *game.notation.KEYS, *_KEYS_OF_PLAY))
        hands = fields.read("hands", partial(_hands, game))
        defaults = tuple(map(default_name, range(len(hands))))
        names = fields.read("players", read_names, defaults)
        if len(names) != len(hands):
            why = tr("There are {n} hands, and {named} named.", n=len(hands), named=len(names))
            raise fault_at("players", why)
        start, unlisted = game.notation.read_position(fields, hands, names)
        listed = fields.get("moves", list, [])
        if len(listed) > MAX_MOVES:
            raise UnreadableError(
                tr(
                    "moves: {n:,} is more than the limit of {most:,}.",
                    n=len(listed),
                    most=MAX_MOVES,
                )
            )
        moves = _MoveReader(game, names, start, source)
        moves.entries, moves.unlisted = [RecordedMove(move) for move in unlisted], len(unlisted)
        for number, item in enumerate(listed, start=1):
            with located(source, number):
                moves.entries.append(_entry(game, moves.read, item))
        return Record(
            game,
            names,
            start,
            tuple(moves.entries),
            source,
            title=fields.text("title"),
            about=fields.text("about"),
            seat=fields.one_of("seat", "player", names, 0),
            refused=fields.each("refused", partial(_refused, game, moves.read)),
            expect=fields.each("expect", as_text),
            result=fields.text("result"),
            extras={key: data[key] for key in EXTRAS if key in data},
            given_up_by=(
                fields.one_of("given_up_by", "player", names) if "given_up_by" in fields else None
            ),
        )


def every_key() -> list[str]:
    """Those that the file of some game may have."""
    return [*_KEYS, *_KEYS_OF_PLAY, *(key for game in GAMES.values() for key in game.notation.KEYS)]


def _game_of(data: Mapping[str, Any]) -> AnyGame:
    """The format comes first, since a newer file may have keys and games that are unknown here."""
    head = Fields({key: data[key] for key in ("format", "game") if key in data}, _KEYS)
    version = head.get("format", int, FORMAT)
    if version > FORMAT:
        raise UnreadableError(
            tr(
                "format: This file is in format {n}, which is newer than this "
                "pangames can read (format {newest}). Upgrade pangames to open it.",
                n=quote(version)[1:-1],
                newest=FORMAT,
            )
        )
    if version < 1:
        raise UnreadableError(
            tr("format: There is no format {n}. The first is 1.", n=quote(version))
        )
    if "game" not in data:  # a misspelling says more than "missing" would
        Fields(data, every_key())
    return head.read("game", lambda name: game_named(as_text(name)))


def _hands(game: AnyGame, value: object) -> tuple[Cards, ...]:
    hands = of_kind(value, list)
    check_players(game, len(hands))
    return tuple(ordered(as_cards(hand)) for hand in hands)


def check_players(game: AnyGame, players: int) -> None:
    if players not in game.players:
        fewest, most = game.players[0], game.players[-1]
        allowed = tr("{fewest} to {most}", fewest=fewest, most=most) if most > fewest else fewest
        raise UnreadableError(
            tr(
                "{game} is for {allowed} players, not {n}.",
                game=game.shown_name,
                allowed=allowed,
                n=players,
            )
        )


def read_names(value: object) -> tuple[str, ...]:
    names = tuple(map(as_text, of_kind(value, list)))
    taken = set()
    for name in names:
        if not fold(name):
            raise UnreadableError(tr("A name cannot be empty."))
        if len(name) > MAX_NAME:
            raise UnreadableError(
                tr("The name {name} is longer than {n} characters.", name=quote(name), n=MAX_NAME)
            )
        if fold(name) in taken:
            raise UnreadableError(
                tr("Two players are called {name}. Names must differ.", name=quote(name))
            )
        taken.add(fold(name))
    return names


def _entry(game: AnyGame, read_move: _ReadMove, item: object) -> RecordedMove:
    if not isinstance(item, dict):
        return RecordedMove(read_move(as_text(item)))
    fields = Fields(item, MOVE_KEYS)
    ask = item.get("ask", False)
    return RecordedMove(
        read_move(fields.text("move", None)),
        fields.text("remark"),
        ("" if ask else None) if isinstance(ask, bool) else fields.text("ask"),
        fields.each("refused", partial(_refused, game, read_move)),
        fields.each("expect", as_text),
    )


def _refused(game: AnyGame, read_move: _ReadMove, item: object) -> RefusedMove:
    fields = Fields(item, ("move", "rule", "remark"))
    move = read_move(fields.text("move", None))
    return RefusedMove(move, fields.read("rule", partial(read_rule, game)), fields.text("remark"))


def read_rule(game: AnyGame, value: object) -> str:
    rule = as_text(value).lower().removeprefix(f"{game.id}.")
    if rule not in game.rulebook:
        raise unknown("rule", value, game.rulebook)
    return rule
