"""Dari. Nouns have no cases, and stay singular after a number."""

from collections.abc import Sequence

from pangames._language.grammar import Conjunction, Grammar, by_rank

# The card words. Only "trump" has a source. The rest are a model's choice of what an Afghan is
# likeliest to understand, so a speaker should correct them. They stand only here: a translation
# writes {=card}, {=trump} and so on.
WORDS = {
    "card": "پر",
    "card-game": "قطعه‌بازی",
    "pack": "دستهٔ قطعه",
    "suit": "خال",
    "trump": "رنگ",  # also "colour", so translations say "red or black" for that
    "stock": "ذخیره",
    "pair": "جوره",
    "jack": "غلام",
    "queen": "ماتکه",
    "king": "شاه",
    "ace": "توس",
    "clubs": "پشه",
    "diamonds": "خشت",
    "hearts": "لال",
    "spades": "قره",
}


def with_ezafe(word: str) -> str:
    """As it is spelled before an adjective or an owner. Only a final vowel shows it."""
    if word.endswith(("ا", "و")):
        return word + "ی"
    has_silent_h = word.endswith("ه") and not word.endswith(("اه", "وه"))
    return word + "\N{ARABIC HAMZA ABOVE}" if has_silent_h else word


def joined(noun: str, after: str) -> str:
    """With the ezafe always shown, where a reader could otherwise part the two words."""
    spelled = with_ezafe(noun)
    return spelled + ("\N{ARABIC KASRA} " if spelled == noun else " ") + after


class Dari(Grammar):
    tag = "fa-AF"
    name = "دری"
    direction = "rtl"
    plural_forms = "nplurals=2; plural=(n > 1);"
    digits = "۰۱۲۳۴۵۶۷۸۹"
    # {ranks:singular} is "seven", for where English has "sevens". {suit:ezafe} and {=pair-ezafe}
    # are for before an adjective or an owner.
    FORMS = ("singular", "ezafe")
    WORDS = WORDS | {f"{key}-ezafe": with_ezafe(word) for key, word in WORDS.items()}
    # For "hearts are trump". A suit's name straight before "trump" reads as "ruby-coloured".
    WORDS |= {"trump-suit": joined(WORDS["suit"], WORDS["trump"])}
    RANKS = by_rank("دو سه چهار پنج شش هفت هشت نُه ده {jack} {queen} {king} {ace}".format(**WORDS))
    SUITS = {suit[0]: WORDS[suit] for suit in Grammar.SUITS.values()}  # noqa: RUF012
    CARD_NAME = "{rank} {suit}"
    NUMBERS = (
        *("صفر", "یک", "دو", "سه", "چهار", "پنج", "شش"),
        *("هفت", "هشت", "نُه", "ده", "یازده", "دوازده"),
    )

    def counted_cards(self, n: int, form: str) -> str:
        return f"{self.number(n, form)} {WORDS['card']}"

    def rank(self, rank: int, form: str) -> str:
        word = self.RANKS[rank]
        return with_ezafe(word) if form == "ezafe" and word not in self.NUMBERS else word

    def a_rank(self, rank: int, form: str) -> str:
        return self.counted_ranks(1, rank, form)

    def ranks(self, rank: int, form: str) -> str:
        return self.RANKS[rank] + ("" if form == "singular" else "\N{ZERO WIDTH NON-JOINER}ها")

    def counted_ranks(self, n: int, rank: int, form: str) -> str:
        """With a counting word, so that "two sevens" is not two numbers in a row."""
        return f"{self.number(n, form)} دانه {self.RANKS[rank]}"

    def all_four(self, rank: int, form: str) -> str:
        return f"هر {self.counted_ranks(4, rank, form)}"

    def card_of_suit(self, suit: str, form: str) -> str:
        return with_ezafe(self.SUITS[suit]) if form == "ezafe" else self.SUITS[suit]

    def card_name(self, rank: int, suit: str, form: str) -> str:
        return super().card_name(rank, suit, "ezafe")

    def named_cards(self, faces: Sequence[str], last: Conjunction) -> str:
        return self.listed(faces, last)

    def listed(self, items: Sequence[str], last: Conjunction) -> str:
        """With a word between every two: cards with only a comma between would change places."""
        return (" و " if last == "and" else " یا ").join(items)

    def you(self, form: str) -> str:
        return "شما"


GRAMMAR = Dari()
