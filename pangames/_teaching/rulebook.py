"""What a game's rule book is made of: its rules, house rules and learners' mistakes, in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pangames._language import Words, tr, tr_lazy

EVERY_TABLE = tr_lazy("This book, spelling out what every table takes for granted")


@dataclass(frozen=True, slots=True)
class Standing:
    """A note that a rule, or a part of it, is not handed down."""

    kind: Literal["ours", "not-traditional"]
    text: Words
    corner_case: bool = False  # the referee then gives it only with a ruling that rests on it

    @property
    def label(self) -> str:
        return tr("Ours:") if self.kind == "ours" else tr("Not traditional:")


@dataclass(frozen=True, slots=True)
class Rule:
    title: Words
    text: Words
    source: Words
    standing: Standing | None = None
    objection: Words = ""  # for a rule about a move: what a player would say against one


@dataclass(frozen=True, slots=True)
class Mistake:
    rule: str
    belief: Words  # what the learner wrongly thinks, to follow "It is a mistake to think that"


@dataclass(frozen=True, slots=True)
class HouseOption:
    """One way to play a house rule."""

    value: str | bool
    label: Words
    text: Words
    who: Words  # a sentence on who plays it so


@dataclass(frozen=True, slots=True)
class HouseRule:
    key: str
    rule: str  # the rule that it varies
    question: Words
    options: tuple[HouseOption, ...]  # the default first


@dataclass(frozen=True, slots=True)
class HouseSet:
    """House rules that are played together, and are offered with one tap."""

    label: Words
    who: Words  # a sentence on who plays so
    choice: Mapping[str, str | bool]  # by key; a rule that is left out is played the default way
