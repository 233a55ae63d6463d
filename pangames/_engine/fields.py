"""Reading the keys and values that a person wrote, with errors that name the place."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any, TypeVar

from pangames._language import listed, tr

from .cards import Card, Cards, label, read_cards, respelled, the_cards, tidy, without
from .errors import PangamesError, UnreadableError, quote, unknown

T = TypeVar("T")
House = Mapping[str, str | bool]  # the value of each of a game's house rules
HouseOptions = Mapping[str, Sequence[str | bool]]  # each one's values, the default first

_SPELLINGS = {"color": "colour"}


def choose(kind: str, typed: str, known: Sequence[str]) -> int:
    """Which of ``known`` was typed, in any letter case, or else in another spelling."""
    for key in (fold, lambda word: fold(respelled(word)).rstrip(".")):
        if key(typed) in (keys := [key(word) for word in known]):
            return keys.index(key(typed))
    raise unknown(kind, typed, known)


def fold(word: str) -> str:
    return tidy(word).casefold()


def each_once(**places: Sequence[Cards]) -> list[Card]:
    """All the cards under these keys of a file, as long as none appears twice."""
    found: dict[Card, str] = {}
    for key, card in ((key, card) for key, groups in places.items() for card in chain(*groups)):
        if card in found:
            code, face, where = quote(card), label(card), listed(dict.fromkeys([found[card], key]))
            why = tr("The card {code} appears twice: a pack has one {face}.", code=code, face=face)
            raise under(key, UnreadableError(f"{where}: {why}"))
        found[card] = key
    return list(found)


@contextmanager
def place(where: str) -> Iterator[None]:
    """Say where any error raised inside was found."""
    try:
        yield
    except PangamesError as error:
        error.args, error._reason = (f"{where}: {error}",), f"{where}: {error._reason}"
        error._keys = (where, *error._keys)
        raise


def fault_at(key: str, why: str, rule: str | None = None) -> PangamesError:
    return under(key, UnreadableError(f"{key}: {why}", rule))


def under(key: str, error: PangamesError) -> PangamesError:
    """The error, marked with the key of a file that it is about."""
    error._keys = (key,)
    return error


class Fields:
    def __init__(self, data: object, keys: Sequence[str]) -> None:
        if not isinstance(data, Mapping):
            raise _not_of_kind(quote(data), dict)
        self._values: dict[str, Any] = {}
        for typed, value in data.items():
            key = _SPELLINGS.get(typed) or str(typed)
            if key not in keys:
                raise under(key, unknown("key", typed, keys))
            if key in self._values:
                raise UnreadableError(tr("The key {key} is given twice.", key=quote(key)))
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The value of a key, which must be there unless it has a default."""
        return self.read(key, lambda value: of_kind(value, kind), default)

    def read(self, key: str, reader: Callable[[Any], T], default: T | None = None) -> T:
        if key not in self._values:
            if default is None:
                raise UnreadableError(tr("The key {key} is missing.", key=quote(key)))
            return default
        with place(key):
            return reader(self._values[key])

    def each(self, key: str, reader: Callable[[Any], T]) -> tuple[T, ...]:
        """A list, which may be left out."""
        return self.read(key, lambda items: tuple(map(reader, of_kind(items, list))), ())

    def text(self, key: str, default: str | None = "") -> str:
        return self.read(key, as_text, default)

    def cards(self, key: str) -> Cards:
        return self.read(key, as_cards) if key in self else ()

    def one_of(self, key: str, kind: str, known: Sequence[str], default: int | None = None) -> int:
        return self.read(key, lambda typed: choose(kind, as_text(typed), known), default)


def of_kind(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise _not_of_kind(quote(value), kind)
    return value


def _not_of_kind(value: str, kind: type) -> UnreadableError:
    why: dict[type, str] = {
        str: tr("Expected text in quotes, not {value}.", value=value),
        bool: tr("Expected true or false, not {value}.", value=value),
        int: tr("Expected a whole number, not {value}.", value=value),
        list: tr("Expected a list in [brackets], not {value}.", value=value),
        dict: tr("Expected a table in {{braces}}, not {value}.", value=value),
    }
    return UnreadableError(why[kind])


def as_text(value: object) -> str:
    """A user's text on one line, with no control characters."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in of_kind(value, str))
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def as_cards(value: object) -> Cards:
    """Cards written as one text, or as a list of them."""
    texts = value if isinstance(value, list) else [value]
    return tuple(card for text in texts for card in read_cards(of_kind(text, str)))


def read_house(chosen: object, options: HouseOptions) -> House:
    """Every house rule, with the default for each that is left out."""
    fields, house = Fields(chosen, list(options)), dict[str, str | bool]()
    for key, values in options.items():
        if isinstance(values[0], bool):
            house[key] = fields.get(key, bool, values[0])
        else:
            house[key] = values[fields.one_of(key, "house rule", [*map(str, values)], 0)]
    return house


def whole_pack(cards: Sequence[Card], pack: Cards) -> None:
    if missing := without(pack, cards):
        n, named = len(pack), the_cards(missing)
        why = tr("A whole deal must list all {n} cards. Missing: {cards}.", n=n, cards=named)
        raise UnreadableError(why, "pack")


def seen_in(fields: Fields, hands: tuple[Cards, ...]) -> Cards:
    """The cards that everyone saw go into a hand before the file begins."""
    seen = fields.cards("seen")
    each_once(seen=[seen])
    if stray := [card for card in seen if not any(card in hand for hand in hands)]:
        raise fault_at("seen", tr("No hand holds {cards}.", cards=the_cards(stray, "nor")))
    return seen
