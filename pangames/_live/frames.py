"""The frames of live play. Private, like those in `_frames`."""

from typing import Literal, NotRequired, TypedDict

from .._frames import Controls, RuleNote, Scene, Story, Text

Phase = Literal["move", "wait", "deal-over", "match-over"]  # "move": it is this seat's


class Line(TypedDict):
    heading: str
    say: Text


class Logged(Line):
    move: int  # how many had been made


class Stop(Line):
    scene: Scene
    ahead: Text


class Live(TypedDict):
    """A match as one seat may see it."""

    game: str
    serial: int  # grows with every move, give-up and new deal
    stops: list[Stop]  # what is new, to be shown in turn; the last is the table as it stands
    log: list[Logged]  # all that may be read again
    oldest: int  # the first move that may be in it
    status: Text  # which deal it is and the score, or how the match ended
    headline: str  # in a few words: whose turn it is, or how the deal or the match ended
    phase: Phase
    turn: int | None  # the seat to move
    controls: Controls | None
    file: str | None  # the deal file, once the deal is over


class Notice(TypedDict):
    """A refusal, a hint, or the state of a puzzle. It changes nothing."""

    tone: Literal["right", "fine", "wrong"]
    say: Text
    rules: list[str]
    faulty: NotRequired[list[str]]
    lit: NotRequired[list[str]]


class Local(TypedDict):
    """The reply to a message about a match on one device."""

    save: object  # the front end keeps it, unread, and sends it with the next message
    frame: Live
    rules: dict[str, RuleNote]
    seat: int | None  # whose cards are on show
    persons: list[str]  # the players who are not the computer
    level: str | None  # the computer's, at its first seat
    computer: bool  # the computer is to move: send "computer"
    handover: str | None  # who must be given the device: then send "reveal"
    actions: list[str]  # which of "undo", "hint", "give-up", "next" and "review" apply
    notice: NotRequired[Notice]
    solved: NotRequired[bool]  # for a puzzle


class Note(TypedDict):
    """A move that mattered."""

    step: int  # its index in the story
    kind: Literal["mistake", "luck"]
    title: str
    say: Text


class Review(TypedDict):
    story: Story
    summary: Text
    notes: list[Note]
