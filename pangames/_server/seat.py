"""A seat at a shared table, and the secrets that hold and move it."""

import re
from dataclasses import dataclass
from hashlib import sha256

from pangames._engine.errors import RefusedError, quote
from pangames._engine.fields import as_text, fold
from pangames._language import current, tr
from pangames._live.match_settings import PERSON

LONGEST_NAME = 20
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")  # would turn the sentence around a name


@dataclass(frozen=True)
class Seat:
    """It is stored field by field, so a new field needs a default."""

    name: str = ""
    level: str = PERSON  # who makes its moves: a person, or the computer at this level
    key: str = ""  # the hash of the secret that holds it
    ready: bool = False  # for the next deal, or the rematch
    newcomer: bool = False  # taken since the last deal, which is therefore not shown to it
    code_key: str = ""  # the hash of the code that moves it to another browser
    code_expires: float = 0

    @property
    def empty(self) -> bool:
        return self.level == PERSON and not self.key

    @property
    def lent(self) -> bool:
        """Whether the computer plays it until its owner returns."""
        return self.level != PERSON and bool(self.key)


def seat_key(secret: str) -> str:
    return _hashed("seat", secret)


def code_key(code: str) -> str:
    return _hashed("code", code)


def _hashed(purpose: str, secret: str) -> str:
    if not re.fullmatch("[0-9a-f]{32}", secret):
        raise RefusedError("bad-secret", tr("A seat's secret is 32 hexadecimal digits."))
    return sha256(f"{purpose} {secret}".encode()).hexdigest()


def read_name(typed: str) -> str:
    name = as_text(_BIDI_CONTROLS.sub("", typed))
    if len(name) > LONGEST_NAME:
        raise RefusedError(
            "name-too-long", tr("A name may have at most {n} characters.", n=LONGEST_NAME)
        )
    if fold(name) in ("you", fold(current().grammar.you(""))):
        why = tr("The table calls everyone {you}. Choose another name.", you=quote(fold(name)))
        raise RefusedError("name-reserved", why)
    return name
