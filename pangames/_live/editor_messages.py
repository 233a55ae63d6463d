"""The position editor's requests and its reply. `messages` lists them with all the others."""

from typing import Literal, NotRequired, TypedDict

from pangames._teaching.frames import Notice, RuleNote

from .validation import InLanguage


class ArrangementData(TypedDict):
    """Cards as the reader has laid them out, which need not be a position."""

    names: list[str]  # one for each player, as typed; "" has the default
    cards: dict[str, list[str]]  # by the place's id
    turn: int
    suit: str
    house_rules: dict[str, str | bool]
    seen: list[str]


class EditorRequest(InLanguage):
    """It is about ``arrangement``, or else the end of ``file``, or else a cleared table."""

    to: Literal["editor"]
    game: str
    seed: int
    arrangement: NotRequired[ArrangementData]
    file: NotRequired[str]
    house_rules: NotRequired[dict[str, str | bool]]  # for a cleared table


class ShortcutFrame(TypedDict):
    label: str
    result: ArrangementData


class PlaceFrame(TypedDict):
    id: str
    label: str
    prompt: str
    seat: int | None  # of a hand, whose cards keep the pack's order
    single: bool  # a new card replaces the last
    rest: ShortcutFrame | None  # puts here all the cards that lie nowhere


class SuitChoice(TypedDict):
    label: str
    fixed: bool  # by the cards


class EditorReply(TypedDict):
    arrangement: ArrangementData
    pack: list[str]
    seats: list[int]  # how many may play
    places: list[PlaceFrame]  # the hands first
    suit: SuitChoice | None
    cleared: ArrangementData
    dealt: ArrangementData  # at random
    notice: Notice  # "right" for a position, "fine" if more cards are needed, or else "wrong"
    rules: dict[str, RuleNote]  # those of the notice
    mend: ShortcutFrame | None
    file: str | None  # the deal file, if it is a position. It is reached after the file's moves.
