"""Every message on the WebSocket ``/api/tables``. They are private, and each is a JSON object.

The browser makes a seat's secret before it asks, so a lost reply loses no seat.
"""

from typing import Literal, NotRequired, TypedDict

from pangames._live.messages import MatchChoices, MatchFrame, MatchSettingsData, MoveInput
from pangames._teaching.frames import Notice


class OpenMessage(TypedDict):
    do: Literal["open"]
    settings: MatchChoices
    players: int
    secret: str
    name: NotRequired[str]


class JoinMessage(TypedDict):
    """It takes no seat."""

    do: Literal["join"]
    table: str
    secret: NotRequired[str]  # of a seat, if one is held


class SitMessage(TypedDict):
    do: Literal["sit"]
    secret: str
    name: NotRequired[str]


class LeaveMessage(TypedDict):
    """Before the start, it frees the seat. The host's closes the table."""

    do: Literal["leave"]


class StartMessage(TypedDict):
    do: Literal["start"]
    level: str  # of the computer, which takes the empty seats


class MoveMessage(MoveInput):
    do: Literal["move"]
    serial: int  # of the frame on show


class GiveUpMessage(TypedDict):
    do: Literal["give-up"]
    serial: int  # of any frame of the deal


class AgreeMessage(TypedDict):
    """To the next deal, or the rematch."""

    do: Literal["agree"]
    serial: int


class QrMessage(TypedDict):
    do: Literal["qr"]
    link: str


class PingMessage(TypedDict):
    do: Literal["ping"]


SeatedMessage = LeaveMessage | StartMessage | MoveMessage | GiveUpMessage | AgreeMessage
ClientMessage = OpenMessage | JoinMessage | SitMessage | SeatedMessage | QrMessage | PingMessage


class SeatFrame(TypedDict):
    name: str
    level: str
    empty: bool
    connected: bool
    ready: bool  # for the next deal, or the rematch


class TableUpdate(TypedDict):
    """Everything that a connection may know."""

    kind: Literal["table"]
    id: str
    seat: int | None
    settings: MatchSettingsData
    seats: list[SeatFrame]
    frame: MatchFrame | None


class SeatsUpdate(TypedDict):
    kind: Literal["seats"]
    seats: list[SeatFrame]


class FrameUpdate(TypedDict):
    """What is new. Its log leaves out what the seat has been sent already."""

    kind: Literal["frame"]
    frame: MatchFrame


class Refusal(TypedDict):
    kind: Literal["refused"]
    id: str
    why: str
    notice: NotRequired[Notice]  # for a move that is against the rules


class TableGone(TypedDict):
    kind: Literal["gone"]


class QrCode(TypedDict):
    kind: Literal["qr"]
    rows: list[str]  # "1" for each dark module


class Pong(TypedDict):
    kind: Literal["pong"]


ServerMessage = TableUpdate | SeatsUpdate | FrameUpdate | Refusal | TableGone | QrCode | Pong
