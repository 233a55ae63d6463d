"""Claims: plain sentences about cards, such as "the 9h beats the 7h", that the engine can judge.

A claim is a pattern and a test. The patterns use the placeholders of `_PIECES`; any of them that
matches a "not" turns the test round. docs/authoring.md lists the sentences.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pangames._engine.cards import CARDS, INDICES, RANK_SPELLINGS, RANKS, SUITS, Cards, read_cards
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import choose
from pangames._engine.verdicts import Outcome, Violation

from .text import NUMBERS, face, number, plural

_INDEX = "(?-i:10|[2-9JQKA])"
CODE = rf"\b{_INDEX}(?-i:[cdhs])\b"
_COUNTS = {word: n for n, word in enumerate(NUMBERS)} | {"a": 1, "an": 1, "both": 2, "a pair of": 2}
_RANKS = {word: rank for rank in RANKS for word in (plural(rank), RANKS[rank])}
_SOME = rf"(?:all )?(a pair of|both|an?|one|two|three|four) ({'|'.join(_RANKS)})\b"
_ONE = rf"(?:(?:the )?{CODE}|{_SOME})"
_CARDS = rf"{_INDEX}(?:-{_INDEX})+|{_ONE}(?:(?:,? and|,)? {_ONE})*"
_NUMBER = rf"\d{{1,3}}|{'|'.join(NUMBERS)}"
_PIECES = {
    "cards": f"(?P<cards>{_CARDS})",
    "target": f"(?P<target>{_ONE})",
    "who": "(?P<who>.{1,80}?)",
    "n": f"(?P<n>{_NUMBER})",
    "m": f"(?P<m>{_NUMBER})",
    "suit": f"(?P<suit>{'|'.join(SUITS.values())})",
    "may": "(?:may|can)(?P<no> ?not)?",
    "do": "(?P<no>do(?:es)? not )?",
    "is": "(?:is|are)(?P<no> not)?",
}
_RULE = re.compile(r"(.*) \(([a-z-]+)\)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Position:
    """What a claim about a deal is judged on."""

    names: Sequence[str]
    reader: int
    states: Sequence[Any]  # of the whole deal
    made: int  # how many of its moves
    move: Any  # the last of them, or None
    outcome: Outcome | None

    @property
    def state(self) -> Any:
        return self.states[self.made]

    @property
    def before(self) -> Any:
        """The state before the last move; `state` itself if there has been none."""
        return self.states[max(0, self.made - 1)]


@dataclass(frozen=True)
class Said:
    """The parts of one claim."""

    parts: dict[str, str | None]
    position: Position | None
    house: Any

    @property
    def at(self) -> Position:
        if self.position is None:
            raise UnreadableError("This claim is about a deal. Name its file, in <brackets>.")
        return self.position

    @property
    def who(self) -> int:
        name = self.parts["who"] or ""
        return self.at.reader if name.lower() == "you" else choose("player", name, self.at.names)

    def has(self, part: str) -> bool:
        return self.parts.get(part) is not None

    def number(self, part: str = "n") -> int:
        word = (self.parts[part] or "").lower()
        return int(word) if word.isdigit() else _COUNTS[word]

    @property
    def suit(self) -> str:
        return (self.parts["suit"] or "")[0].lower()

    def exact(self, part: str = "cards") -> Cards:
        text = self.parts[part] or ""
        if re.search(f"{_SOME}|-", text, re.IGNORECASE):
            raise UnreadableError(f"Suits matter in this claim, and {quote(text)} has none.")
        return read_cards(text)

    def coded(self, part: str = "cards") -> Cards:
        """The cards that are named with their suits."""
        return tuple(CARDS[code] for code in re.findall(CODE, self.parts[part] or ""))

    def cards(self, part: str = "cards", suits: str = "cdsh", besides: Cards = ()) -> Cards:
        """The cards named. Where only a rank is given, the first of ``suits`` that is free."""
        text = self.parts[part] or ""
        cards = [*besides, *self.coded(part)]
        ranks = [RANK_SPELLINGS[index.lower()] for index in text.split("-")] if "-" in text else []
        for many, rank in re.findall(_SOME, text.lower()):
            ranks += [_RANKS[rank]] * _COUNTS[many]
        for rank in ranks:
            free = [card for suit in suits if (card := CARDS[INDICES[rank] + suit]) not in cards]
            if not free:
                raise UnreadableError(f"The pack has only four {plural(rank)}.")
            cards.append(free[0])
        if len(set(cards)) < len(cards):
            raise UnreadableError(f"{quote(text)} names a card twice.")
        return tuple(cards[len(besides) :])

    def fits(self, cards: Cards, *, among: bool = False) -> bool | None:
        """Whether these are the cards, or as many as, the claim speaks of.

        A "not" needs more than a difference: none of the cards that it names may be there.
        """
        if self.has("n") or not self.has("cards"):
            return len(cards) == (self.number() if self.has("n") else 0)
        named, left = self.coded(), list(cards)
        for card in self.cards():
            same = [c for c in left if (c == card if card in named else c.rank == card.rank)]
            if not same:
                return None if set(named) & set(cards) else False
            left.remove(same[0])
        return True if among or not left else None


def agreed(verdicts: Iterable[bool]) -> bool | None:
    """The verdict on every way of reading a claim, or None if they differ."""
    found = set(verdicts)
    return found.pop() if len(found) == 1 else None


# A test says yes or no; or gives the rules broken, none meaning yes; or None, when it depends.
Test = Callable[[Said], bool | Iterable[Violation] | None]
SOME_CARDS = "(?:nothing|{n} cards?|{cards})"


@dataclass(frozen=True)
class Claim:
    pattern: str
    test: Test

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern.format(**_PIECES), re.IGNORECASE)


def _ended(said: Said) -> tuple[int | None, int | None] | None:
    outcome = said.at.outcome
    return (outcome.winner, outcome.loser) if outcome else None


COMMON = (
    Claim(
        "{who} (?:still |now )?{do}holds? " + SOME_CARDS,
        lambda said: said.fits(said.at.state.hands[said.who], among=True),
    ),
    Claim("{who} {do}wins?(?: the deal)?", lambda s: (_ended(s) or (None,))[0] == s.who),
    Claim("{who} {do}loses?(?: the deal)?", lambda s: (_ended(s) or (None,))[-1] == s.who),
    Claim("the deal {is} (?:a draw|drawn|a tie|tied)", lambda said: _ended(said) == (None, None)),
    Claim("(?:the deal|play) goes on", lambda said: _ended(said) is None),
    Claim("the deal {is} over", lambda said: _ended(said) is not None),
)


def judge(text: str, claims: Sequence[Claim], position: Position | None, house: Any) -> bool:
    """Whether a claim is true. A refusal may end in the id of the rule it expects, in brackets."""
    ruled = _RULE.fullmatch(text)
    sentence, rule = ruled.groups() if ruled else (text, None)
    for claim in (*claims, *COMMON):
        if found := claim.regex.fullmatch(sentence[:400]):
            said = Said(found.groupdict(), position, house)
            answer = claim.test(said)
            if answer is None:
                return False
            broken = [] if isinstance(answer, bool) else [violation.rule for violation in answer]
            holds = answer if isinstance(answer, bool) else not broken
            return holds != said.has("no") and (rule is None or rule in broken)
    raise UnreadableError(f"The engine cannot check {quote(text)}: it is no claim that it knows.")


def printed(text: str) -> str:
    """A claim as the reader sees it: its own words, with cards drawn and numbers spelled."""
    sentence = ruled[1] if (ruled := _RULE.fullmatch(text)) else text
    spelled = re.sub(r"(?<![\w-])\d{1,3}(?![\w-])", lambda found: number(int(found[0])), sentence)
    return re.sub(CODE, lambda found: face(CARDS[found[0]]), spelled)
