"""Every message on the WebSocket ``/api/tables``. They are private, and each is a JSON object.

The browser makes a seat's secret before it asks, so a lost reply loses no seat. A connection is
answered in the last language that it has named, or else in English.
"""

from typing import Literal, NotRequired, TypedDict

from pangames._live.messages import (
    MatchChoices,
    MatchFrame,
    MatchSettingsData,
    MoveInput,
)
from pangames._live.validation import InLanguage
from pangames._teaching.frames import Notice


class OpenMessage(InLanguage):
    do: Literal["open"]
    settings: MatchChoices
    players: int
    secret: str
    name: NotRequired[str]


class JoinMessage(InLanguage):
    """It takes no seat."""

    do: Literal["join"]
    table: str
    secret: NotRequired[str]  # of a seat, if one is held


class SitMessage(InLanguage):
    do: Literal["sit"]
    secret: str
    name: NotRequired[str]


class LeaveMessage(InLanguage):
    """It frees a seat that has not been dealt to. The host's closes the table."""

    do: Literal["leave"]


class StartMessage(InLanguage):
    do: Literal["start"]
    level: str  # of the computer, which takes the empty seats


class MoveMessage(MoveInput, InLanguage):
    do: Literal["move"]
    serial: int  # of the frame on show


class GiveUpMessage(InLanguage):
    do: Literal["give-up"]
    serial: int  # of any frame of the deal


class AgreeMessage(InLanguage):
    """To the next deal, or the rematch."""

    do: Literal["agree"]
    serial: int


class AbsentSeatMessage(InLanguage):
    """Lends to the computer, or frees for a newcomer, the seat of a player who is overdue."""

    do: Literal["lend", "free"]
    seat: int


class SeatCodeMessage(InLanguage):
    """Asks for a code that moves one's own seat to another browser, or withdraws it."""

    do: Literal["make-code", "withdraw-code"]


class MoveSeatMessage(InLanguage):
    """From the browser that is to have the seat."""

    do: Literal["move-seat"]
    code: str
    secret: str


class SummaryMessage(InLanguage):
    """Asks how a table stands, without joining it."""

    do: Literal["summary"]
    table: str
    secret: str  # of a seat there


class PingMessage(InLanguage):
    do: Literal["ping"]


SeatedMessage = (
    LeaveMessage
    | StartMessage
    | MoveMessage
    | GiveUpMessage
    | AgreeMessage
    | AbsentSeatMessage
    | SeatCodeMessage
)
ClientMessage = (
    OpenMessage
    | JoinMessage
    | SitMessage
    | MoveSeatMessage
    | SeatedMessage
    | SummaryMessage
    | PingMessage
)


class SeatFrame(TypedDict):
    name: str
    level: str  # "person", or that of the computer which plays it
    empty: bool
    connected: bool
    overdue: bool  # away for so long that the others may lend or free the seat
    lent: bool
    ready: bool  # for the next deal, or the rematch


class TableUpdate(TypedDict):
    """Everything that a connection may know."""

    kind: Literal["table"]
    id: str
    seat: int | None
    settings: MatchSettingsData
    seats: list[SeatFrame]
    host: int | None  # until the first deal
    frame: MatchFrame | None  # for a seat that has been dealt to
    opened_at: NotRequired[str]  # for a browser on the server's machine: see `loopback`


class SeatsUpdate(TypedDict):
    kind: Literal["seats"]
    seats: list[SeatFrame]


class FrameUpdate(TypedDict):
    """What is new. Its log leaves out what the seat has been sent already."""

    kind: Literal["frame"]
    frame: MatchFrame


class SeatCode(TypedDict):
    kind: Literal["code"]
    code: str
    seconds: float  # for which it works


class CodeWithdrawn(TypedDict):
    kind: Literal["code-withdrawn"]


class SeatTakenBack(TypedDict):
    """The seat had been lent. It comes before the table."""

    kind: Literal["taken-back"]


class TableProgress(TypedDict):
    game: str
    seat: int
    seats: list[SeatFrame]
    stage: Literal["lobby", "deal", "deal-over", "seat-free", "match-over"]
    turn: int | None
    loser: int | None  # of the match
    loser_name: str  # their seat may have changed hands since


class TableSummary(TypedDict):
    kind: Literal["summary"]
    id: str
    progress: TableProgress | None  # None: there is no such table, or no such seat at it


class Refusal(TypedDict):
    kind: Literal["refused"]
    id: str
    why: str
    notice: NotRequired[Notice]  # for a move that is against the rules


class TableGone(TypedDict):
    kind: Literal["gone"]


class Pong(TypedDict):
    kind: Literal["pong"]


ServerMessage = (
    TableUpdate
    | SeatsUpdate
    | FrameUpdate
    | SeatCode
    | CodeWithdrawn
    | SeatTakenBack
    | TableSummary
    | Refusal
    | TableGone
    | Pong
)
