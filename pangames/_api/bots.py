"""Bots, which are functions from a view to a move, and contests between them."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from pangames._dealfile import MAX_MOVES
from pangames._dealfile.reading import check_players
from pangames._engine.errors import PangamesError, quote
from pangames._engine.fields import choose
from pangames._games import game_named
from pangames._language import listed
from pangames._teaching.advice import LEVELS

from .arguments import as_count, check_rng, require, seeded
from .deals import Deal, deal
from .moves import Move
from .standings import Standings, packed, seating, standings_of
from .view import View

Bot = Callable[[View, Random], Move | str]


def check_bot(bot: object) -> None:
    if not callable(bot):
        raise TypeError(f"A bot is a function, such as pangames.computer(), not {quote(bot)}.")


def computer(level: str = "hard") -> Bot:
    """The book's own player, at level "easy", "medium" or "hard"."""
    require("level", level, str, listed(map(quote, LEVELS), "or"))
    return _Computer(LEVELS[choose("level", level, LEVELS)])


class _Computer:
    def __init__(self, level: str) -> None:
        self.__name__ = self._level = level

    def __call__(self, view: View, rng: Random) -> Move:
        require("view", view, View, "a View, such as deal.view(0)")
        check_rng(rng)
        if view.turn != view.seat:
            raise PangamesError("It is not this seat's turn.", "turn")
        advice = view._game.computer.advise(view._memory(), self._level, rng)
        return Move(view._game, advice.move, view._state)

    def __reduce__(self) -> tuple[Callable[[str], Bot], tuple[str]]:
        return computer, (self._level,)

    def __repr__(self) -> str:
        return f"pangames.computer({self._level!r})"


def compete(
    game: str,
    bots: Sequence[Bot],
    *,
    deals: int = 100,
    seed: int | None = None,
    house_rules: Mapping[str, str | bool] | None = None,
    progress: bool = True,
) -> Standings:
    """Pit bots against each other. Each shuffle is played again with the seats moved round."""
    from tqdm.auto import tqdm  # not needed, and not there, in the browser

    require("bots", bots, Sequence, "a list of bots")
    for bot in bots:
        check_bot(bot)
    require("progress", progress, int | None, "True or False")
    check_players(game_named(game), len(bots))
    if as_count("deals", deals) < 1:
        raise PangamesError("A contest needs at least one deal.")
    called = [getattr(bot, "__name__", type(bot).__name__) for bot in bots]
    names = tuple(
        f"{name} {n}" if called.count(name) > 1 else name for n, name in enumerate(called, 1)
    )
    quiet = None if progress else True  # None: a bar in a notebook or a terminal, and not in a log
    rng, shuffle = seeded(seed), 0
    losers: list[int | None] = []
    played = []
    for number in tqdm(range(deals), unit="deal", leave=False, disable=quiet):
        shuffle = shuffle if number % len(bots) else int(rng.random() * 2**53)
        playing = deal(game, len(bots), seed=shuffle, house_rules=house_rules)
        seated = seating(number, len(bots))
        _play_out(playing, [bots[n] for n in seated], Random(rng.random()))
        losers.append(None if playing.loser is None else seated[playing.loser])
        played.append(packed(shuffle, playing))
    return standings_of(names, losers, (playing.game, playing.view(0).house_rules, tuple(played)))


def _play_out(playing: Deal, bots: Sequence[Bot], rng: Random) -> None:
    """A deal that outlasts the longest that a file can hold is left as a tie."""
    for _ in range(MAX_MOVES):
        if (seat := playing.turn) is None:
            return
        view = playing.view(seat)
        try:
            playing.play(bots[seat](view, rng))
        except Exception as error:
            error.add_note(f"{getattr(bots[seat], '__name__', 'The bot')} was to move. {view}")
            raise
