"""Polish. A form is a case, a gender for a bare number, or both: ``{cards:acc}``, ``{n:gen,m}``."""

from collections.abc import Sequence

from pangames._language.grammar import Conjunction, Grammar, by_rank

CASES = ("nom", "gen", "dat", "acc", "ins", "loc")


def _declined(stem: str, endings: str) -> list[str]:
    """The six cases of the singular, then of the plural. A hyphen is no ending."""
    return [stem + ending.strip("-") for ending in endings.split()]


def _like_dwojka(word: str) -> list[str]:
    return _declined(word[:-2], "ka ki ce kę ką ce ki ek kom ki kami kach")


_NUMBER_CARDS = "dwójka trójka czwórka piątka szóstka siódemka ósemka dziewiątka dziesiątka"
RANKS = {rank: _like_dwojka(word) for rank, word in enumerate(_NUMBER_CARDS.split(), start=2)} | {
    11: _declined("wale", "t ta towi ta tem cie ty tów tom ty tami tach"),
    12: _declined("dam", "a y ie ę ą ie y - om y ami ach"),
    13: _declined("król", "- a owi a em u e i om e ami ach"),
    14: _declined("as", "- a owi a em ie y ów om y ami ach"),
}
MASCULINE_RANKS = (11, 13, 14)
SUITS = {
    "c": _declined("trefl", "- a owi a em u e i om e ami ach"),
    "d": _declined("kar", "o a u o em ze a - om a ami ach"),
    "h": _declined("kier", "- a owi a em ze y ów om y ami ach"),
    "s": _declined("pik", "- a owi a iem u i ów om i ami ach"),
}
CARD = _declined("kar", "ta ty cie tę tą cie ty t tom ty tami tach")

ONE = {
    "f": _declined("jedn", "a ej ej ą ą ej"),
    "m": _declined("jed", "en nego nemu en nym nym"),
    "n": _declined("jedn", "o ego emu o ym ym"),
}
TWO = {
    "f": _declined("dw", "ie óch óm ie iema óch"),
    "m": _declined("dw", "a óch óm a oma óch"),
    "n": _declined("dw", "a óch óm a oma óch"),
}
NUMBERS = {
    3: _declined("trz", "y ech em y ema ech"),
    4: _declined("czter", "y ech em y ema ech"),
    5: _declined("pię", "ć ciu ciu ć cioma ciu"),
    6: _declined("sześ", "ć ciu ciu ć cioma ciu"),
    7: _declined("sied", "em miu miu em mioma miu"),
    8: _declined("o", "siem śmiu śmiu siem śmioma śmiu"),
    9: _declined("dziewię", "ć ciu ciu ć cioma ciu"),
    10: _declined("dziesię", "ć ciu ciu ć cioma ciu"),
    11: _declined("jedena", "ście stu stu ście stoma stu"),
    12: _declined("dwuna", "ście stu stu ście stoma stu"),
}
NUMBERS[12][0] = NUMBERS[12][3] = "dwanaście"
ALL = _declined("wszystki", "e ch m e mi ch")
YOU = ["ty", "ciebie", "tobie", "ciebie", "tobą", "tobie"]
CONJUNCTIONS = {"and": "i", "or": "lub", "nor": "ani"}


def _case(form: str) -> int:
    return next((CASES.index(part) for part in form.split(",") if part in CASES), 0)


def _after_number(n: int, noun: Sequence[str], form: str) -> str:
    """ "jedna karta", "dwie karty", "pięć kart", "z pięcioma kartami"."""
    case = _case(form)
    if n == 1:
        return noun[case]
    is_few = n % 10 in (2, 3, 4) and n % 100 not in (12, 13, 14)
    takes_genitive = n == 0 or (not is_few and CASES[case] in ("nom", "acc"))
    return noun[len(CASES) + (CASES.index("gen") if takes_genitive else case)]


class Polish(Grammar):
    tag = "pl"
    name = "Polski"
    plural_forms = (
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
    )
    FORMS = (*CASES, "f", "m", "n")
    RANKS = by_rank(" ".join(forms[0] for forms in RANKS.values()))
    SUITS = {suit: forms[0] for suit, forms in SUITS.items()}  # noqa: RUF012
    CARD_NAME = "{rank} {suit}"

    def number(self, n: int, form: str) -> str:
        """Feminine, as a card is, unless the form says otherwise."""
        gender = next((part for part in form.split(",") if part in ONE), "f")
        words = {1: ONE[gender], 2: TWO[gender], **NUMBERS}.get(n)
        return words[_case(form)] if words else str(n)

    def counted_cards(self, n: int, form: str) -> str:
        return f"{self.number(n, form)} {_after_number(n, CARD, form)}"

    def rank(self, rank: int, form: str) -> str:
        return RANKS[rank][_case(form)]

    def a_rank(self, rank: int, form: str) -> str:
        return self.rank(rank, form)

    def ranks(self, rank: int, form: str) -> str:
        return RANKS[rank][len(CASES) + _case(form)]

    def counted_ranks(self, n: int, rank: int, form: str) -> str:
        number = self.number(n, form)
        if rank in MASCULINE_RANKS:  # which are declined like living things: "jednego asa"
            number = self.number(n, "gen,m" if (n, form) == (1, "acc") else f"{form},m")
        return f"{number} {_after_number(n, RANKS[rank], form)}"

    def all_four(self, rank: int, form: str) -> str:
        return f"{ALL[_case(form)]} {self.counted_ranks(4, rank, form)}"

    def suit(self, suit: str, form: str) -> str:
        return SUITS[suit][len(CASES) + _case(form)]

    def card_of_suit(self, suit: str, form: str) -> str:
        return SUITS[suit][_case(form)]

    def named_cards(self, faces: Sequence[str], last: Conjunction) -> str:
        return self.listed(faces, last)

    def listed(self, items: Sequence[str], last: Conjunction) -> str:
        *most, final = items or [""]
        return f"{', '.join(most)} {CONJUNCTIONS[last]} {final}" if most else final

    def you(self, form: str) -> str:
        return YOU[_case(form)]


GRAMMAR = Polish()
