"""The steps in which a game narrates a deal, and the prompts that ask the reader for a move."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from pangames._engine.cards import Card, Cards
from pangames._engine.game import Move, View
from pangames._language import tr

from .text import rules_in

FEW_CARDS = 6  # every selection from this many cards gets a notice of its own
DEALT = "deal"  # the kind of the step at which the cards have just been dealt


@dataclass(frozen=True)
class Step(Generic[View]):
    """The table as one seat sees it, and what is said of it."""

    view: View
    kind: str = ""  # an id, such as "attack"
    title: str = ""
    say: str = ""
    ahead: str = ""
    lit: Cards = ()
    flows: tuple[tuple[str, str], ...] = ()
    covers: Mapping[Card, Card] = field(default_factory=dict)
    part: str = ""  # of the deal, such as "Battle 3"
    say_of_twin: str = ""  # for `say`, if the reader may have used another card of the same rank

    @property
    def heading(self) -> str:
        return tr("{part}: {title}", part=self.part, title=self.title) if self.part else self.title

    @property
    def explains(self) -> list[str]:
        """The ids of the rules that account for what has happened."""
        return rules_in(self.say)


@dataclass(frozen=True)
class PromptButton(Generic[Move]):
    id: str
    label: str
    move: Callable[[Cards], Move]  # from the selected cards
    takes_cards: bool = True


@dataclass(frozen=True)
class Shortlist:
    """How to mark the selections from a hand that has too many to list."""

    likely: Callable[[], Iterable[Cards]]  # of several cards: the legal ones and the near misses
    otherwise: Callable[[int], str]  # what is true of every other selection of this size
    unlisted_legal_sizes: Sequence[int] = ()  # of which there are too many legal ones to list


@dataclass(frozen=True)
class MovePrompt(Generic[Move, View]):
    """A move, or a part of one, for the reader to make."""

    text: str
    step: Step[View]
    cards: Cards
    buttons: Sequence[PromptButton[Move]]
    wanted: Move
    single: bool = False
    approve: Callable[[Move], str] | None = None  # why a part of a move is legal
    part_of: Callable[[Move, Move], bool] | None = None  # whether a whole move starts with a part
    shortlist: Shortlist | None = None  # not for a ``single`` card
    # For the wanted move, made with other cards.
    twin: str = field(default_factory=lambda: tr("Yes: any of that rank will do."))


def fixed_button(id_: str, label: str, move: Move) -> PromptButton[Move]:
    """A button that makes one move, whatever is selected."""
    return PromptButton(id_, label, lambda _: move, takes_cards=False)
