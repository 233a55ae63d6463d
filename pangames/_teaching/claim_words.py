"""From a `ParsedClaim` to words in the reader's language, and the wordings that every game has.

English prints the author's own words. Any other language prints a claim by its kind.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING

from pangames._engine.cards import INDICES, Card
from pangames._engine.game import Move, State
from pangames._language import current, tr, tr_noun
from pangames._language.languages import ENGLISH
from pangames._language.messages import in_form

from .card_words import Named, rank_of
from .text import Person, a_rank, count, counted, listed, number, people, suit_name, the

if TYPE_CHECKING:
    from .claims import ClaimContext, ParsedClaim


@dataclass(frozen=True, slots=True)
class ClaimParts:
    """What a wording is filled in with."""

    claim: "ParsedClaim"
    player: Person
    cards: str  # those that it names, or their number
    many: int  # how many that is

    @property
    def target(self) -> str:
        return _named(self.claim.target)

    @property
    def suit(self) -> str:
        return suit_name(self.claim.suit)

    @property
    def n(self) -> int:
        return self.claim.number

    @property
    def spelled(self) -> str:
        return number(self.n)


# By variant: "", "not", a claim's qualifier such as "still", or both, as in "still not".
Wordings = Mapping[str, Callable[[ClaimParts], str]]


def claim_words(
    claim: "ParsedClaim", at: "ClaimContext[State, Move]", form: str = "", *, by_name: bool = False
) -> str:
    """A clause with no capital and no full stop. Only a claim that is a noun has forms.

    The reader's seat is "you", unless ``by_name``.
    """
    pattern = at.pattern_of(claim)
    names = at.translated_names or at.names
    reader = None if by_name else at.reader
    player = people(names, reader)[claim.seat] if names else Person("", you=True)
    many = len(claim.cards) or (claim.number if claim.numbers else 0)
    cards = _named(claim.cards, as_run=claim.as_run) if claim.cards else count(many)
    if not many and pattern.allows_nothing:  # "holds nothing" is "does not hold any card"
        # Translators: after a negative verb, as in "you do not hold any card".
        cards = tr_noun("any card")
        cards = tr_noun("at least {cards}", cards=count(1)) if claim.negated else cards
        claim, many = replace(claim, negated=not claim.negated), 1
    variant = f"{claim.qualifier} {'not' * claim.negated}".strip()
    return in_form(pattern.wordings[variant](ClaimParts(claim, player, cards, many)), form)


def is_worded(claim: "ParsedClaim", at: "ClaimContext[State, Move]") -> bool:
    """Whether it is printed from the catalogue. A game that has no wordings stays in English."""
    return current() is not ENGLISH and bool(at.pattern_of(claim).wordings)


def worded(english: str, claim: "ParsedClaim", at: "ClaimContext[State, Move]") -> str:
    """These words in English, and the claim's own wording in any other language."""
    return claim_words(claim, at) if is_worded(claim, at) else english


def _named(named: Named, *, as_run: bool = False) -> str:
    """ "the 7♥", "two jacks and a six", or as a run, "J-J-6"."""
    if as_run:
        run = "-".join(INDICES[rank_of(item)] for item in named)
        is_mirrored = current().grammar.direction == "rtl"
        return f"\N{LEFT-TO-RIGHT ISOLATE}{run}\N{POP DIRECTIONAL ISOLATE}" if is_mirrored else run
    cards = [item for item in named if isinstance(item, Card)]
    return the(cards) if len(cards) == len(named) else listed(_groups(named))


def _groups(named: Named) -> Iterator[str]:
    for item, alike in groupby(named):
        if isinstance(item, Card):
            yield the(item)
        else:
            yield counted(item, n) if (n := len(list(alike))) > 1 else a_rank(item)


WORDINGS: Mapping[str, Wordings] = {
    "holds": {
        "": lambda c: c.player.says("you hold {cards}", "{player} holds {cards}", cards=c.cards),
        "not": lambda c: c.player.says(
            "you do not hold {cards}", "{player} does not hold {cards}", cards=c.cards
        ),
        "still": lambda c: c.player.says(
            "you still hold {cards}", "{player} still holds {cards}", cards=c.cards
        ),
        "still not": lambda c: c.player.says(
            "you still do not hold {cards}", "{player} still does not hold {cards}", cards=c.cards
        ),
        "now": lambda c: c.player.says(
            "you now hold {cards}", "{player} now holds {cards}", cards=c.cards
        ),
        "now not": lambda c: c.player.says(
            "you now do not hold {cards}", "{player} now does not hold {cards}", cards=c.cards
        ),
    },
    "wins": {
        "": lambda c: c.player.says("you win the deal", "{player} wins the deal"),
        "not": lambda c: c.player.says("you do not win the deal", "{player} does not win the deal"),
    },
    "loses": {
        "": lambda c: c.player.says("you lose the deal", "{player} loses the deal"),
        "not": lambda c: c.player.says(
            "you do not lose the deal", "{player} does not lose the deal"
        ),
    },
    "tie": {"": lambda _: tr("the deal is a tie"), "not": lambda _: tr("the deal is not a tie")},
    "goes-on": {"": lambda _: tr("the deal goes on")},
    "over": {"": lambda _: tr("the deal is over"), "not": lambda _: tr("the deal is not over")},
}
