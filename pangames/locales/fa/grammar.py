"""Dari. Nouns have no cases, and stay singular after a number."""

from collections.abc import Sequence

from pangames._language.grammar import Conjunction, Grammar, by_rank

# The card words. No source for Afghan ones was found but for "trump", so a speaker should correct
# the rest. They stand only here: a translation writes {=card}, {=trump} and so on.
RANKS = "دو سه چهار پنج شش هفت هشت نُه ده غلام بی‌بی شاه توس"  # two to ten, jack, queen, king, ace
SUITS = {
    "c": "چاری",  # clubs
    "d": "خشت",  # diamonds
    "h": "لال",  # hearts
    "s": "قره",  # spades
}
WORDS = {
    "card": "پر",
    "pack": "دستهٔ قطعه",
    "suit": "خال",
    "trump": "رنگ",
    "stock": "ذخیره",
    "pair": "جوره",
}


class Dari(Grammar):
    tag = "fa-AF"
    name = "دری"
    direction = "rtl"
    plural_forms = "nplurals=2; plural=(n > 1);"
    digits = "۰۱۲۳۴۵۶۷۸۹"
    RANKS, SUITS, WORDS = by_rank(RANKS), SUITS, WORDS
    CARD_NAME = "{rank} {suit}"
    NUMBERS = (
        *("هیچ", "یک", "دو", "سه", "چهار", "پنج", "شش"),
        *("هفت", "هشت", "نُه", "ده", "یازده", "دوازده"),
    )

    def counted_cards(self, n: int, form: str) -> str:
        return f"{self.number(n, form)} {WORDS['card']}"

    def a_rank(self, rank: int, form: str) -> str:
        return self.counted_ranks(1, rank, form)

    def ranks(self, rank: int, form: str) -> str:
        return f"{self.RANKS[rank]}\N{ZERO WIDTH NON-JOINER}ها"

    def counted_ranks(self, n: int, rank: int, form: str) -> str:
        """With a counting word, so that "two sevens" is not two numbers in a row."""
        return f"{self.number(n, form)} دانه {self.RANKS[rank]}"

    def all_four(self, rank: int, form: str) -> str:
        return f"هر {self.counted_ranks(4, rank, form)}"

    def card_of_suit(self, suit: str, form: str) -> str:
        return SUITS[suit]

    def named_cards(self, faces: Sequence[str], last: Conjunction) -> str:
        return self.listed(faces, last)

    def listed(self, items: Sequence[str], last: Conjunction) -> str:
        *most, final = items or [""]
        return f"{'، '.join(most)} {'و' if last == 'and' else 'یا'} {final}" if most else final

    def you(self, form: str) -> str:
        return "شما"


GRAMMAR = Dari()
