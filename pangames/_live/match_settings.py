"""What is chosen before a match: its game, seats, length, word and house rules."""

from dataclasses import dataclass

from pangames._dealfile.reading import check_players, read_names
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import Fields, House, as_text
from pangames._games import game_named
from pangames._language import tr, tr_plural
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import AnyGame
from pangames._teaching.letters import capital, letters_of
from pangames._teaching.text import listed, number

from .messages import MatchSettingsData

ONE_DEAL = 0  # the length of a match that ends with its first deal, however that ends
PERSON = "person"
MOST_SEATS = 6  # that a form offers, and a shared table has
LONGEST_WORD = 30  # in code points, since a letter may carry any number of marks


@dataclass(frozen=True)
class MatchSettings:
    game: AnyGame
    names: tuple[str, ...]
    levels: tuple[str, ...]  # for each seat, "person" or the computer's level
    length: int
    word: str
    house: House

    @classmethod
    def read(cls, data: object) -> "MatchSettings":
        """Only ``game`` and ``seats`` are needed, and a seat needs no name."""
        fields = Fields(data, ("game", "seats", "length", "word", "house_rules"))
        game = fields.read("game", lambda name: game_named(as_text(name)))
        check_players(game, len(fields.get("seats", list)))
        seats = fields.each("seats", lambda seat: Fields(seat, ("name", "level")))
        kinds = (PERSON, *LEVELS)
        levels = tuple(kinds[seat.one_of("level", "level", kinds, 0)] for seat in seats)
        length = fields.get("length", int, game.match_lengths[0])
        if length not in (ONE_DEAL, *game.match_lengths):
            lengths = listed(sorted(game.match_lengths), "or")
            raise UnreadableError(
                tr(
                    "A match of {game} goes to {lengths}, not {length}.",
                    game=game.shown_name,
                    lengths=lengths,
                    length=quote(length),
                )
            )
        names = _named([seat.text("name") for seat in seats], levels)
        house = game.read_house(fields.get("house_rules", dict, {}))
        return cls(game, read_names(names), levels, length, _word(game, fields.text("word")), house)

    def write(self) -> MatchSettingsData:
        seats = zip(self.names, self.levels, strict=True)
        return {
            "game": self.game.id,
            "seats": [{"name": name, "level": level} for name, level in seats],
            "length": self.length,
            "word": self.word,
            "house_rules": dict(self.house),
        }


def _word(game: AnyGame, typed: str) -> str:
    default = game.scoring.WORD
    if not default or not typed:
        return default
    letters = letters_of(typed) if len(typed) <= LONGEST_WORD else []
    if len(letters) == len(default) and all(letter[0].isalpha() for letter in letters):
        return "".join(map(capital, letters))
    if len(typed) == len(default) and typed.isalpha():  # as release 0.1.0 counted, and saved
        return typed
    why = tr_plural(
        "The word must have {n} letter, and {word} does not.",
        "The word must have {n} letters, and {word} does not.",
        len(default),
        n=number(len(default)),
        word=quote(typed),
    )
    raise UnreadableError(why)


def _named(given: list[str], levels: tuple[str, ...]) -> list[str]:
    """A name for every seat that was given none: in English, which `shown_name` translates."""
    names, computers = list(given), len(levels) - levels.count(PERSON)
    for seat, level in enumerate(levels):
        kind, first = ("Player", seat + 1) if level == PERSON else ("Bot", 1)
        candidates = ["Computer"] * (level != PERSON and computers == 1)
        candidates += [f"{kind} {n}" for n in range(first, first + len(levels) + 1)]
        taken = [name.casefold() for name in names]
        names[seat] = names[seat] or next(
            name for name in candidates if name.casefold() not in taken
        )
    return names
