"""How English names cards and counts them. Each language's ``grammar.py`` has a subclass."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

Conjunction = Literal["and", "or", "nor"]  # "nor" is the "or" of "does not hold this or that"


def by_rank(names: str) -> dict[int, str]:
    """Thirteen words, from the two (2) to the ace (14)."""
    return dict(zip(range(2, 15), names.split(), strict=True))


class Grammar:
    """A ``form`` is what a translation writes after the colon in ``{cards:acc}``, or ""."""

    tag = "en-GB"
    name = "English"  # in the language itself
    direction: Literal["ltr", "rtl"] = "ltr"
    plural_forms = "nplurals=2; plural=(n != 1);"  # as gettext writes it
    digits = "0123456789"
    FORMS: ClassVar[Sequence[str]] = ()  # several may be given, with commas between
    WORDS: ClassVar[Mapping[str, str]] = {}  # a translation writes {=trump} for WORDS["trump"]

    RANKS: ClassVar[Mapping[int, str]] = by_rank(
        "two three four five six seven eight nine ten jack queen king ace"
    )
    SUITS: ClassVar[Mapping[str, str]] = {
        "c": "clubs",
        "d": "diamonds",
        "h": "hearts",
        "s": "spades",
    }
    CARD_NAME = "{rank} of {suit}"
    NUMBERS: ClassVar[Sequence[str]] = (
        *("no", "one", "two", "three", "four", "five", "six"),
        *("seven", "eight", "nine", "ten", "eleven", "twelve"),
    )

    def in_digits(self, number: object) -> str:
        if self.digits == Grammar.digits:
            return str(number)
        return str(number).translate(str.maketrans(Grammar.digits, self.digits))

    def number(self, n: int, form: str) -> str:
        """ "three", and "no" for none."""
        return self.NUMBERS[n] if n < len(self.NUMBERS) else self.in_digits(n)

    def counted_cards(self, n: int, form: str) -> str:
        return f"{self.number(n, form)} card{'' if n == 1 else 's'}"

    def rank(self, rank: int, form: str) -> str:
        return self.RANKS[rank]

    def a_rank(self, rank: int, form: str) -> str:
        return ("an " if self.RANKS[rank][0] in "ae" else "a ") + self.RANKS[rank]

    def ranks(self, rank: int, form: str) -> str:
        return self.RANKS[rank] + ("es" if rank == 6 else "s")

    def counted_ranks(self, n: int, rank: int, form: str) -> str:
        """ "one jack", "three jacks"."""
        return f"{self.number(n, form)} {(self.rank if n == 1 else self.ranks)(rank, form)}"

    def all_four(self, rank: int, form: str) -> str:
        return f"all {self.counted_ranks(4, rank, form)}"

    def suit(self, suit: str, form: str) -> str:
        """ "hearts"."""
        return self.SUITS[suit]

    def card_of_suit(self, suit: str, form: str) -> str:
        """ "heart"."""
        return self.SUITS[suit][:-1]

    def card_name(self, rank: int, suit: str, form: str) -> str:
        """As it is spoken."""
        return self.CARD_NAME.format(rank=self.rank(rank, form), suit=self.SUITS[suit])

    def named_cards(self, faces: Sequence[str], last: Conjunction) -> str:
        """ "the 7♥", "the 7♥ and the 2♠", "the 7♥, 7♦ and 2♠"."""
        if len(faces) == 2:
            return self.listed([f"the {face}" for face in faces], last)
        return f"the {self.listed(faces, last)}"

    def listed(self, items: Sequence[str], last: Conjunction) -> str:
        *most, final = items or [""]
        return f"{', '.join(most)} {'or' if last == 'nor' else last} {final}" if most else final

    def you(self, form: str) -> str:
        return "you"
