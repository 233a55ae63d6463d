"""A match: its settings and its deals. The score is always worked out from the deals."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from pangames._dealfile import Record, from_data, to_data
from pangames._dealfile.reading import check_players, read_names
from pangames._engine.cards import pick
from pangames._engine.errors import PangamesError, UnreadableError, quote
from pangames._engine.fields import Fields, as_text, of_kind
from pangames._engine.verdicts import Outcome
from pangames._games import game_named
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import Game, Move, State
from pangames._teaching.text import listed

FORMAT = 1
ONE_DEAL = 0  # the length of a match that ends with its first deal, however that ends
PERSON = "person"
WORD = "PAN"


@dataclass(frozen=True)
class MatchSettings:
    game: Game
    names: tuple[str, ...]
    levels: tuple[str, ...]  # for each seat, "person" or the computer's level
    length: int
    word: str
    house: Any

    @classmethod
    def read(cls, table: object) -> "MatchSettings":
        """Only ``game`` and ``seats`` are needed, and a seat needs no name."""
        fields = Fields(table, ("game", "seats", "length", "word", "house_rules"))
        game = fields.read("game", lambda name: game_named(as_text(name)))
        check_players(game, len(fields.get("seats", list)))
        seats = fields.each("seats", lambda seat: Fields(seat, ("name", "level")))
        kinds = (PERSON, *LEVELS)
        levels = tuple(kinds[seat.one_of("level", "level", kinds, 0)] for seat in seats)
        length = fields.get("length", int, game.match_lengths[0])
        if length not in (ONE_DEAL, *game.match_lengths):
            lengths = listed(map(str, sorted(game.match_lengths)), "or")
            raise UnreadableError(f"A match of {game.name} goes to {lengths}, not {quote(length)}.")
        word = fields.text("word").upper() or WORD
        if len(word) != len(WORD) or not word.isalpha():
            raise UnreadableError(f"The word must have three letters, and {quote(word)} does not.")
        names = _named([seat.text("name") for seat in seats], levels)
        house = game.notation.read_house(fields.get("house_rules", dict, {}))
        return cls(game, read_names(names), levels, length, word, house)

    def write(self) -> dict[str, Any]:
        seats = zip(self.names, self.levels, strict=True)
        return {
            "game": self.game.id,
            "seats": [{"name": name, "level": level} for name, level in seats],
            "length": self.length,
            "word": self.word,
            "house_rules": self.game.notation.write_house(self.house),
        }


def _named(given: list[str], levels: tuple[str, ...]) -> list[str]:
    """A name for every seat that was given none."""
    names, computers = list(given), len(levels) - levels.count(PERSON)
    for seat, level in enumerate(levels):
        kind, first = ("Player", seat + 1) if level == PERSON else ("Bot", 1)
        usual = ["Computer"] * (level != PERSON and computers == 1)
        usual += [f"{kind} {n}" for n in range(first, first + len(levels) + 1)]
        taken = [name.casefold() for name in names]
        names[seat] = names[seat] or next(name for name in usual if name.casefold() not in taken)
    return names


@dataclass(frozen=True)
class MatchDeal:
    record: Record
    given_up_by: int | None = None

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.given_up_by is None:
            return self.record.game.rules.outcome(self.record.states[-1])
        winner = 1 - self.given_up_by if len(self.record.players) == 2 else None
        return Outcome("", winner, self.given_up_by)


@dataclass(frozen=True)
class Match:
    """It never changes: each method returns a new match, or raises and so changes nothing."""

    settings: MatchSettings
    first: int  # who calls or deals in the first deal; it then goes round
    deals: tuple[MatchDeal, ...]

    @classmethod
    def start(cls, settings: MatchSettings, rng: Random) -> "Match":
        return cls(settings, pick(range(len(settings.names)), rng), ())._dealt(rng)

    @property
    def game(self) -> Game:
        return self.settings.game

    @property
    def record(self) -> Record:
        return self.deals[-1].record

    @property
    def state(self) -> State:
        return self.record.states[-1]

    @cached_property
    def turn(self) -> int | None:
        return None if self.deals[-1].outcome else self.game.rules.to_move(self.state)

    @property
    def serial(self) -> int:
        return sum(1 + len(d.record.entries) + (d.given_up_by is not None) for d in self.deals)

    @property
    def score(self) -> list[int]:
        ended = [outcome for deal in self.deals if (outcome := deal.outcome)]
        return self.game.rules.score(ended, len(self.settings.names))

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.settings.length == ONE_DEAL:
            return self.deals[-1].outcome
        return self.game.rules.match_outcome(self.score, self.settings.length)

    def play(self, move: Move) -> "Match":
        self._in_play()
        return self.with_deal(MatchDeal(self.record.then(move)))

    def give_up(self, seat: int) -> "Match":
        self._in_play()
        if not self.state.hands[seat] and len(self.settings.names) > 2:
            raise PangamesError("You are already out of this deal, and cannot lose it.")
        return self.with_deal(MatchDeal(self.record, seat))

    def next_deal(self, rng: Random) -> "Match":
        if self.turn is not None or self.outcome:
            raise PangamesError(f"The {'match is over' if self.outcome else 'deal is not over'}.")
        return self._dealt(rng)

    def with_deal(self, played: MatchDeal) -> "Match":
        return replace(self, deals=(*self.deals[:-1], played))

    def _in_play(self) -> None:
        if self.turn is None:
            raise PangamesError("The deal is over.", "turn")

    def _dealt(self, rng: Random) -> "Match":
        names = self.settings.names
        whose = (self.first + len(self.deals)) % len(names)
        start = self.game.deal(rng, len(names), whose, self.settings.house)
        return replace(self, deals=(*self.deals, MatchDeal(Record(self.game, names, start))))

    def write(self) -> dict[str, Any]:
        deals = [
            {"deal": to_data(played.record)}
            | ({} if played.given_up_by is None else {"given_up_by": played.given_up_by})
            for played in self.deals
        ]
        settings = self.settings.write()
        return {"format": FORMAT, "settings": settings, "first": self.first, "deals": deals}

    @classmethod
    def read(cls, table: object) -> "Match":
        version = of_kind(table, dict).get("format")
        if isinstance(version, int) and version > FORMAT:
            raise UnreadableError("This match was saved by a newer pangames. Upgrade to open it.")
        fields = Fields(table, ("format", "settings", "first", "deals"))
        settings = fields.read("settings", MatchSettings.read)
        deals = fields.each("deals", lambda deal: _read_played(settings, deal))
        if not deals or not all(played.outcome for played in deals[:-1]):
            raise UnreadableError("deals: A match has one or more, and only the last may be open.")
        return cls(settings, fields.get("first", int), deals)


def _read_played(settings: MatchSettings, table: object) -> MatchDeal:
    fields = Fields(table, ("deal", "given_up_by"))
    record = from_data(fields.get("deal", dict), "the saved deal")
    seat = fields.get("given_up_by", int) if "given_up_by" in fields else None
    seats = range(len(settings.names))
    if (record.game, record.players) != (settings.game, settings.names) or seat not in (
        None,
        *seats,
    ):
        raise UnreadableError("A deal does not belong to this match.")
    return MatchDeal(record, seat)
