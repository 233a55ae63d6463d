"""Claims: plain sentences about cards, such as "the 9h beats the 7h", that the engine can judge.

`claim_reading` turns a sentence into a `ParsedClaim`, and `ClaimContext.judge` tests it.
docs/authors.md lists the sentences.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic

from pangames._engine.cards import Card, Cards
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import House
from pangames._engine.game import Move, Outcome, State, Violation
from pangames._language import Words, tr, tr_lazy

from .card_words import Named, with_suits, write_named
from .claim_words import WORDINGS, Wordings

if TYPE_CHECKING:
    from .game import Game

# Yes or no; or the rules broken, none meaning yes; or None where the claim is only partly so,
# which makes it false both with a "not" and without.
Finding = bool | Iterable[Violation] | None
SOME_CARDS = "(?:nothing|{n} cards?|{cards})"


class NotApplicableError(UnreadableError):
    """A claim is about something that has not happened."""


class _NoEndingError(NotApplicableError):
    """A claim is about the end of a deal, and that is not yet in sight."""


@dataclass(frozen=True, slots=True)
class ParsedClaim:
    kind: str  # of its `ClaimPattern`
    seat: int = 0  # of the player that it is about, if any
    numbers: tuple[int, ...] = ()
    cards: Named = ()
    target: Named = ()
    suit: str = ""
    negated: bool = False
    rule: str = ""  # that a refusal is said to rest on
    # These two change its words, and not its truth.
    qualifier: str = field(default="", compare=False, repr=False)  # such as "still"
    as_run: bool = field(default=False, compare=False, repr=False)  # written as 7-7-9

    def about(self, seat: int) -> "ParsedClaim":
        return replace(self, seat=seat)

    @property
    def number(self) -> int:
        return self.numbers[0]

    def matches(self, cards: Cards, *, among: bool = False) -> bool | None:
        """Whether these are the cards, or as many as, the claim speaks of.

        A "not" needs more than a difference: nothing that it names may be there.
        """
        if not self.cards:
            return len(cards) == (self.number if self.numbers else 0)
        with_suits(self.cards)  # refuses cards that no pack could hold
        whole = [card for card in self.cards if isinstance(card, Card)]
        wanted = Counter(rank for rank in self.cards if not isinstance(rank, Card))
        spare = Counter(card.rank for card in cards if card not in whole)
        present = [card in cards for card in whole] + [spare[r] >= n for r, n in wanted.items()]
        found = agreed(present)
        return None if found and not among and len(cards) > len(self.cards) else found


@dataclass(frozen=True, slots=True)
class Statement:
    """A claim, and the words in which the reader sees it."""

    words: str
    claim: ParsedClaim


@dataclass(frozen=True)
class ClaimContext(Generic[State, Move]):
    """What a claim is judged on: some house rules, and perhaps a deal as far as it has gone."""

    game: "Game[State, Move, Any, Any]"
    house: House
    names: Sequence[str] = ()
    reader: int = 0
    states: Sequence[State] = ()  # of the whole deal
    made: int = 0  # how many of its moves
    move: Move | None = None  # the last of them
    ends_later: bool = False  # a claim about the ending has already been found true there
    translated_names: Sequence[str] = ()  # as they are printed, if that differs

    @property
    def state(self) -> State:
        self.require_deal()
        return self.states[self.made]

    @property
    def before(self) -> State:
        """The state before the last move."""
        self.require(self.made > 0, tr_lazy("It does not apply here: no move has been made."))
        return self.states[self.made - 1]

    @property
    def outcome(self) -> Outcome | None:
        return self.game.rules.outcome(self.state)

    @property
    def turn(self) -> int | None:
        return self.game.rules.to_move(self.state)

    @property
    def result(self) -> Outcome | None:
        """The outcome, for a claim about who has won or lost. None if a hand ran out in vain."""
        self.require_ending()
        return self.outcome

    @property
    def points(self) -> list[int]:
        """What this deal has added to the score so far."""
        return self.game.rules.score([self.result] if self.result else [], len(self.names))

    def require_ending(self) -> None:
        """The end of a deal is in question once a hand is empty, or has been filled from empty."""
        now = self.state.hands
        then = self.before.hands if self.made else now
        renewed = any(not set(old) & set(new) for old, new in zip(then, now, strict=True))
        if not (self.outcome or renewed or self.ends_later):
            raise _NoEndingError(tr("It does not apply here: nobody has run out of cards."))

    def require_deal(self) -> None:
        if not self.states:
            raise UnreadableError("It is about a deal. Name its file, in <brackets>.")

    def require(self, arisen: object, otherwise: Words) -> None:
        """A claim about what has not happened is an error, and so never true by negation."""
        self.require_deal()
        if not arisen:
            raise NotApplicableError(str(otherwise))

    def may(self, seat: int, move: Move) -> Iterable[Violation]:
        if self.turn != seat:
            return [Violation("turn")]
        return self.game.rules.violations(self.state, move)

    def forces_win(self, seat: int, move: Move | None) -> bool:
        """By this move, if one is given."""
        self.require(
            len(self.names) == 2,
            tr_lazy("It does not apply here: a win is proved only between two players."),
        )
        self.require(
            not (move and any(self.may(seat, move))),
            tr_lazy("It does not apply here: that move cannot be made."),
        )
        state = self.game.rules.apply(self.state, move) if move else self.state
        value = self.game.value_for(state, seat)
        self.require(value, tr_lazy("It does not apply here: the result is not proved."))
        return value == "win"

    def patterns(self) -> "list[ClaimPattern[State, Move]]":
        return [*self.game.claims, *COMMON]

    def pattern_of(self, claim: ParsedClaim) -> "ClaimPattern[State, Move]":
        return next(pattern for pattern in self.patterns() if pattern.kind == claim.kind)

    def judge(self, claim: ParsedClaim) -> bool:
        """Early in a deal, "Hassan does not win" must be so both now and at its end."""
        try:
            return self._judge(claim)
        except _NoEndingError:
            end = replace(self, made=len(self.states) - 1, move=None)
            if end.outcome and end._judge(claim) and replace(self, ends_later=True)._judge(claim):
                return True
            raise

    def _judge(self, claim: ParsedClaim) -> bool:
        found = self.pattern_of(claim).test(claim, self)
        if found is None:
            return False
        broken = [] if isinstance(found, bool) else [violation.rule for violation in found]
        holds = found if isinstance(found, bool) else not broken
        return holds != claim.negated and (not claim.rule or claim.rule in broken)


@dataclass(frozen=True)
class ClaimPattern(Generic[State, Move]):
    kind: str
    english: str  # a regular expression, with the placeholders of `claim_reading`
    test: Callable[[ParsedClaim, ClaimContext[State, Move]], Finding]
    wordings: Wordings = field(default_factory=dict, compare=False)  # for other languages

    @property
    def allows_nothing(self) -> bool:
        return SOME_CARDS in self.english


def with_wordings(
    wordings: Mapping[str, Wordings], *patterns: ClaimPattern[State, Move]
) -> tuple[ClaimPattern[State, Move], ...]:
    """``wordings`` is by kind."""
    return tuple(replace(pattern, wordings=wordings[pattern.kind]) for pattern in patterns)


def agreed(findings: Iterable[bool]) -> bool | None:
    """The finding on every part of a claim, or every way to read it; None if they differ."""
    found = set(findings)
    return found.pop() if len(found) == 1 else None


def agreed_violations(tries: Iterable[Iterable[Violation]]) -> list[Violation] | None:
    """As `agreed`, for moves. A refusal rests on a rule only if every one of them breaks it."""
    broken = [list(violations) for violations in tries]
    if agreed(map(bool, broken)) is None:
        return None
    shared = [v for v in broken[0] if all(v.rule in (w.rule for w in one) for one in broken)]
    return shared or [Violation("")] * bool(broken[0])


def exact(named: Named) -> Cards:
    """For a claim in which suits matter."""
    cards = tuple(card for card in named if isinstance(card, Card))
    if len(cards) < len(named):
        raise UnreadableError(
            tr(
                "Suits matter in this claim, and {cards} lacks one.",
                cards=quote(write_named(named)),
            )
        )
    return cards


COMMON: tuple[ClaimPattern[Any, Any], ...] = with_wordings(
    WORDINGS,
    ClaimPattern(
        "holds",
        "{who} {still}{do}holds? " + SOME_CARDS,
        lambda claim, at: claim.matches(at.state.hands[claim.seat], among=True),
    ),
    ClaimPattern(
        "wins",
        "{who} {do}wins?(?: the deal)?",
        lambda claim, at: at.result is not None and at.result.winner == claim.seat,
    ),
    ClaimPattern(
        "loses",
        "{who} {do}loses?(?: the deal)?",
        lambda claim, at: at.result is not None and at.result.loser == claim.seat,
    ),
    ClaimPattern(
        "tie",
        "the deal {is} (?:a draw|drawn|a tie|tied)",
        lambda _, at: at.result is not None and at.result.loser is None,
    ),
    ClaimPattern("goes-on", "(?:the deal|play) goes on", lambda _, at: at.outcome is None),
    ClaimPattern("over", "the deal {is} over", lambda _, at: at.outcome is not None),
)
