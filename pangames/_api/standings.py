"""The result of a contest: the counts, their margins of error, and its deals."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, ClassVar, overload

from pangames._dealfile import RecordedMove
from pangames._dealfile.reading import read_names
from pangames._dealfile.record import default_name
from pangames._engine.errors import UnreadableError

from .arguments import as_count
from .deals import Deal, deal

# The game's id, its house rules, and each deal as `packed` gives it. Pickles hold this.
Played = tuple[str, Mapping[str, str | bool], tuple[bytes, ...]]
Z_95 = 1.96


@dataclass(frozen=True, repr=False)
class Standings:
    """``losses`` is in step with ``names``. With two bots, one's losses are the other's wins."""

    names: tuple[str, ...]
    losses: tuple[int, ...]
    ties: int
    # A contest sets these on the instance. They are not fields, so that `asdict` gives the counts.
    _margins: ClassVar[tuple[float, ...]] = ()
    _played: ClassVar[Played] = ("", {}, ())

    @property
    def margins(self) -> tuple[float, ...]:
        """For each bot, the 95% margin of error of its share of deals lost: 0.05 is 5 points."""
        deals = sum(self.losses) + self.ties
        return self._margins or tuple(
            margin(Counter({(1, 1): lost, (0, 1): deals - lost})) for lost in self.losses
        )

    @property
    def deals(self) -> Sequence[Deal]:
        """Every deal of the contest, in order. Each is made afresh when it is asked for."""
        return _Deals(self)

    def __repr__(self) -> str:
        deals = sum(self.losses) + self.ties
        labels = [*(f"{name} lost" for name in self.names), "tied"]
        margins = [*(f" ±{max(one, 0.01):.0%}" for one in self.margins), ""]
        width, digits = max(map(len, labels)), len(str(deals))
        return "\n".join(
            f"{label:{width}} {n:{digits}} of {deals} {n / deals:4.0%}{error}"
            for label, n, error in zip(labels, [*self.losses, self.ties], margins, strict=True)
        )


def standings_of(names: tuple[str, ...], losers: Sequence[int | None], played: Played) -> Standings:
    """``losers`` has the bot that lost each deal, or None for a tie."""
    bots = range(len(names))
    standings = Standings(names, tuple(map(losers.count, bots)), losers.count(None))
    shuffles = Counter(tuple(losers[n : n + len(bots)]) for n in range(0, len(losers), len(bots)))
    margins = tuple(
        margin(Counter((one.count(bot), len(one)) for one in shuffles.elements())) for bot in bots
    )
    vars(standings).update(_margins=margins, _played=played)
    return standings


def margin(shuffles: Counter[tuple[int, int]]) -> float:
    """Given how many shuffles came to each pair of deals lost and deals played.

    The deals of one shuffle are not independent, so this is the cluster-robust standard error. As
    in Agresti and Coull's interval, it adds two shuffles wholly lost and two not lost at all, or a
    short contest in which all went alike would claim to have no error.
    """
    deals = sum(size * times for (_, size), times in shuffles.items())
    whole = max(size for _, size in shuffles)
    padded, total = shuffles + Counter({(0, whole): 2, (whole, whole): 2}), deals + 4 * whole
    share = sum(lost * times for (lost, _), times in padded.items()) / total
    squares = sum((lost - share * size) ** 2 * times for (lost, size), times in padded.items())
    student_t = Z_95 + (Z_95**3 + Z_95) / (4 * shuffles.total())  # to first order
    return min(1.0, student_t * float(squares / total / deals) ** 0.5)


def seating(number: int, bots: int) -> list[int]:
    """The bot in each seat, in a contest's deal of this number."""
    return [(seat + number) % bots for seat in range(bots)]


def packed(seed: int, played: Deal) -> bytes:
    """A deal's seed and its moves, a line each, compressed."""
    lines = [str(seed), *map(played._game.notation.write_move, played._made)]
    return zlib.compress("\n".join(lines).encode())


class _Deals(Sequence[Deal]):
    def __init__(self, standings: Standings) -> None:
        self._standings = standings
        self._game, self._house, self._packed = standings._played

    def __reduce__(self) -> tuple[Any, ...]:
        return attrgetter("deals"), (self._standings,)

    def __len__(self) -> int:
        return len(self._packed)

    @overload
    def __getitem__(self, index: int) -> Deal: ...
    @overload
    def __getitem__(self, index: slice) -> list[Deal]: ...
    def __getitem__(self, index: int | slice) -> Deal | list[Deal]:
        if isinstance(index, slice):
            return list(map(self.__getitem__, range(len(self))[index]))
        if (number := as_count("index", index)) not in range(-len(self), len(self)):
            raise IndexError(f"There is no deal {number} among these {len(self)}, counted from 0.")
        return self._unpacked(number % len(self))

    def _unpacked(self, number: int) -> Deal:
        seed, *moves = zlib.decompress(self._packed[number]).decode().split("\n")
        names = _as_players(self._standings.names)
        seated = seating(number, len(names))
        players = [names[bot] for bot in seated]
        record = deal(self._game, players, seed=int(seed), house_rules=self._house)._base
        entries = tuple(RecordedMove(record.game.notation.read_move(move)) for move in moves)
        return Deal(replace(record, entries=entries, seat=seated.index(0)))

    def __repr__(self) -> str:
        return f"<{len(self)} deal{'' if len(self) == 1 else 's'}>"


def _as_players(names: tuple[str, ...]) -> tuple[str, ...]:
    """The bots' names, unless a deal file could not hold them."""
    try:
        return read_names(list(names))
    except UnreadableError:
        return tuple(map(default_name, range(len(names))))
