"""Every request to `answer`, and every reply. Private, like the frames that they carry."""

from typing import Literal, NotRequired, TypedDict

from pangames._teaching.frames import (
    Controls,
    Notice,
    Question,
    RuleNote,
    StepFrame,
    Story,
    Text,
)

from .editor_messages import EditorReply, EditorRequest
from .validation import InLanguage

HouseChoice = dict[str, str | bool]  # a house rule that is left out has its default
Save = dict[str, object]  # the front end keeps it, and sends it with the next request


class ErrorReply(TypedDict):
    """The reply to any request about which nothing could be done."""

    error: str
    id: str


# Playing on one device


class SeatData(TypedDict):
    name: NotRequired[str]
    level: NotRequired[str]  # "person", or the computer's level


class MatchChoices(TypedDict):
    game: str
    length: NotRequired[int]
    word: NotRequired[str]
    house_rules: NotRequired[HouseChoice]


class MatchSettingsData(MatchChoices):
    seats: list[SeatData]


class MoveInput(TypedDict):
    """A move as it was typed, or else as it was pressed."""

    text: NotRequired[str]
    button: NotRequired[str]
    cards: NotRequired[list[str]]
    targets: NotRequired[list[str]]


class NewMatchRequest(InLanguage):
    to: Literal["play"]
    do: Literal["new"]
    settings: MatchSettingsData
    seed: NotRequired[int]


class PlayOnRequest(InLanguage):
    to: Literal["play"]
    do: Literal["play-on"]
    file: str
    moves: int  # how many of the file's to keep
    level: NotRequired[str]
    seed: NotRequired[int]


class PuzzleRequest(InLanguage):
    to: Literal["play"]
    do: Literal["puzzle"]
    file: str
    seed: NotRequired[int]


class MoveRequest(MoveInput, InLanguage):
    to: Literal["play"]
    do: Literal["move"]
    save: Save


class LevelRequest(InLanguage):
    to: Literal["play"]
    do: Literal["level"]
    save: Save
    level: str


class ActionRequest(InLanguage):
    to: Literal["play"]
    do: Literal["resume", "computer", "reveal", "undo", "hint", "give-up", "next"]
    save: Save


PlayRequest = (
    NewMatchRequest | PlayOnRequest | PuzzleRequest | MoveRequest | LevelRequest | ActionRequest
)
Phase = Literal["move", "wait", "deal-over", "match-over"]  # "move": it is this seat's


class LogEntry(TypedDict):
    move: int  # how many had been made
    heading: str
    say: Text


class PersonName(TypedDict):
    name: str  # as the deal file has it
    shown: str


class DealEnding(TypedDict):
    """What the browser keeps of a finished deal, beside its file."""

    shuffle: str  # a digest of how the cards were dealt
    names: list[PersonName]  # by seat
    levels: list[str]  # by seat: "person", or the computer's level
    loser: int | None  # None in a tie
    given_up: bool


class MatchFrame(TypedDict):
    """A match as one seat may see it."""

    game: str
    serial: int  # grows with every move, give-up and new deal
    steps: list[StepFrame]  # what is new, to be shown in turn; the last is the table as it stands
    log: list[LogEntry]  # what may be read again; in a shared table's update, only what is new
    oldest: int  # the first move that may be in it
    status: Text  # which deal it is and the score, or how the match ended
    headline: str  # in a few words: whose turn it is, or how the deal or the match ended
    phase: Phase
    turn: int | None  # the seat to move
    controls: Controls | None
    file: str | None  # the deal file, once the deal is over
    ending: NotRequired[DealEnding]  # once the deal is over


class PlayReply(TypedDict):
    save: Save
    frame: MatchFrame
    rules: dict[str, RuleNote]
    seat: int | None  # whose cards are on show
    persons: list[PersonName]  # the players who are not the computer
    level: str | None  # the computer's, at its first seat
    computer: bool  # the computer is to move: send "computer"
    handover: str | None  # who must be given the device: then send "reveal"
    actions: list[str]  # which of "undo", "hint", "give-up", "next" and "review" apply
    inherited: int  # moves that were made before the reader played on
    undo_question: NotRequired[str]  # to be asked before "undo" is sent
    notice: NotRequired[Notice]
    solved: NotRequired[bool]  # for a puzzle
    position: NotRequired[str]  # of a puzzle: the deal file so far, for the board


# Puzzles that the engine finds


class FreshPuzzleRequest(InLanguage):
    to: Literal["puzzle"]
    do: Literal["fresh"]
    game: str
    grade: int
    seen: NotRequired[list[int]]  # the `key` of each puzzle that is not to come again
    seed: NotRequired[int]


class MistakePuzzleRequest(InLanguage):
    to: Literal["puzzle"]
    do: Literal["mistake"]
    file: str  # a deal that the reader has played
    player: NotRequired[str]  # or else the file's seat
    inherited: NotRequired[int]


class FoundPuzzle(TypedDict):
    key: int
    file: str
    title: str
    grade: str
    task: Text


class FoundPuzzleReply(TypedDict):
    puzzle: FoundPuzzle | None


# The review of a deal


class EvaluatedMove(TypedDict):
    index: int
    chance: float
    best_chance: float
    proved: bool
    hinted: bool  # it is the move that a hint gives
    better: str  # the better move, and why


class ReviewRequest(InLanguage):
    to: Literal["review"]
    file: str
    player: NotRequired[str]  # or else the file's seat
    by_name: NotRequired[bool]  # several people read it, so the player is not "you"
    inherited: NotRequired[int]  # so many of the first moves are not the player's to answer for
    evaluated: NotRequired[list[EvaluatedMove]]
    part: NotRequired[int]  # or else the one with the first note


class ReviewProgress(TypedDict):
    progress: list[int]  # moves evaluated, and all
    again: ReviewRequest  # to be sent next


class ReviewNote(TypedDict):
    """A move that mattered."""

    id: str
    part: int
    step: int  # its index in the story of that part
    kind: Literal["mistake", "luck"]
    title: str
    say: Text


class SwingPoint(TypedDict):
    """A point of the review's graph: a move of the player's, or the end of the deal."""

    part: int
    step: int | None  # its index in the story, if that is of its part
    before: float  # the player's chances with the best move, from 0 to 1
    after: float  # and with the move made
    proved: bool
    mistake: bool
    say: str


class ReviewReply(TypedDict):
    story: Story  # of one part
    parts: list[str]
    part: int
    summary: Text
    notes: list[ReviewNote]  # of every part
    swing: NotRequired[list[SwingPoint]]


# The board


class BoardSave(TypedDict):
    lines: list[str]  # each a deal file, and all from one start
    line: int  # the one on show
    made: int  # how many of its moves


class OpenBoardRequest(InLanguage):
    to: Literal["board"]
    do: Literal["open"]
    game: str
    file: str
    moves: NotRequired[int]  # made in the position to open at; or else all


class BoardMoveRequest(MoveInput, InLanguage):
    to: Literal["board"]
    do: Literal["move"]
    save: BoardSave


class RemarkRequest(InLanguage):
    to: Literal["board"]
    do: Literal["remark"]
    save: BoardSave
    text: str


class BoardActionRequest(InLanguage):
    to: Literal["board"]
    do: Literal["show", "delete-moves", "delete-line"]
    save: BoardSave


BoardRequest = OpenBoardRequest | BoardMoveRequest | RemarkRequest | BoardActionRequest


class BoardMove(TypedDict):
    made: int  # with this one
    number: int  # as a deal file counts
    say: Text
    remarked: bool


class BoardReply(TypedDict):
    save: BoardSave
    title: str
    frame: MatchFrame  # from the seat to move, with every hand open
    rules: dict[str, RuleNote]
    first: int  # the least that `made` can be
    last: int  # and the most
    moves: list[BoardMove]  # of the line, near the position on show
    branches: list[BoardMove | None]  # for each line, the move that tells it from the others
    remark: str  # on the position on show, as it was typed
    printed_remark: Text
    position: str  # the deal file so far
    notice: NotRequired[Notice]  # why a move was refused


class WorthRequest(InLanguage):
    to: Literal["worth"]
    file: str  # its last position is the one asked about


class MoveWorthFrame(TypedDict):
    move: str  # in notation
    say: Text
    value: Literal["win", "draw", "loss"] | None  # for the player who makes it, if that is proved
    verdict: str
    reason: Text


class WorthReply(TypedDict):
    moves: list[MoveWorthFrame]  # the best first
    note: str  # what the verdicts rest on


# Practice


class PracticeRequest(InLanguage):
    to: Literal["practice"]
    game: str
    seed: int
    number: int
    house_rules: NotRequired[HouseChoice]
    weights: NotRequired[dict[str, float]]  # from 0 to 1, how much each rule still needs practice
    asked: NotRequired[list[int]]  # the `key` of each question that is not to come again
    missed: NotRequired[list[str]]  # the rules whose latest answer was wrong
    recent: NotRequired[list[str]]  # the rule of each of the latest answers, oldest first


class PracticeReply(TypedDict):
    question: Question
    key: int


class WorksheetRequest(InLanguage):
    to: Literal["worksheet"]
    game: str
    seed: int
    count: int
    rules: NotRequired[list[str]]  # to ask about, or else all
    house_rules: NotRequired[HouseChoice]


class WorksheetReply(TypedDict):
    questions: list[Question]


# The referee


class RefereeRequest(InLanguage):
    to: Literal["referee"]
    dispute: str
    values: NotRequired[dict[str, str]]
    tapped: NotRequired[list[str]]  # fields filled by a key or a link, where "3 8s" is two cards
    house_rules: NotRequired[HouseChoice]


class PicturedCard(TypedDict):
    card: str  # a code, a rank alone, "?" (face up, unnamed) or "" (face down)
    lit: bool
    faulty: bool


class PicturedGroup(TypedDict):
    label: str
    cards: list[PicturedCard]
    layout: Literal["row", "fan", "cover"]
    suit: str  # a suit to show in place of cards, or ""


class CitedRule(TypedDict):
    id: str
    number: int
    source: str
    standing: Text  # that the rule is ours or not traditional, where the ruling rests on that
    instead: Text  # the house rule that replaces it


class OtherRuling(TypedDict):
    """A way to play a house rule under which the answer would be different."""

    headline: str
    label: str
    text: Text
    default: bool


class RulingFrame(TypedDict):
    id: str
    tone: Literal["yes", "no", "depends", "plain"]
    headline: str
    proviso: Text
    say: Text
    picture: list[PicturedGroup]
    rules: list[CitedRule]
    otherwise: list[OtherRuling]


class RulingReply(TypedDict):
    values: dict[str, str]  # the request's, as a link should spell them
    ruling: RulingFrame
    notes: dict[str, RuleNote]


class RefereeQuestion(TypedDict):
    values: dict[str, str]
    needs: Text  # what the referee must be told first


class RefereeChoice(TypedDict):
    """What was typed in a field can be read in several ways."""

    values: dict[str, str]  # without that field
    needs: Text
    field: str
    readings: list[str]  # each as the keypad writes it


class RefereeObjection(TypedDict):
    values: dict[str, str]  # as far as they were understood
    objection: Text  # why it cannot be so


# A reader's own deal


class YourDealRequest(InLanguage):
    to: Literal["your-deal"]
    name: NotRequired[str]
    text: NotRequired[str]
    bytes: NotRequired[str]  # an upload, in base 64, in place of `text`
    seat: NotRequired[int]
    part: NotRequired[int]
    moves: NotRequired[int]  # in place of `part`: the part in which so many have been made
    page: NotRequired[bool]  # also write the deal as a web page
    old_save: NotRequired[Save]  # stored under the one key that release 0.1.0 had for all own deals


class YourDealReply(TypedDict):
    story: Story
    players: list[str]
    seat: int
    parts: list[str]
    part: int
    text: NotRequired[str]  # an upload, decoded
    last_move: NotRequired[int]  # how many moves have been made at the part's last step
    page: NotRequired[str]  # what follows the head that all such pages share
    page_warning: NotRequired[str]  # if the page does not hold the whole deal


class YourDealFault(TypedDict):
    fault: str
    line: int | None
    text: NotRequired[str]  # an upload, decoded so that it can be mended


Request = (
    PlayRequest
    | FreshPuzzleRequest
    | MistakePuzzleRequest
    | ReviewRequest
    | BoardRequest
    | WorthRequest
    | EditorRequest
    | PracticeRequest
    | WorksheetRequest
    | RefereeRequest
    | YourDealRequest
)

Replies = TypedDict(
    "Replies",  # by the request's "to"
    {
        "play": PlayReply,
        "puzzle": FoundPuzzleReply,
        "review": ReviewReply | ReviewProgress,
        "board": BoardReply,
        "worth": WorthReply,
        "editor": EditorReply,
        "practice": PracticeReply,
        "worksheet": WorksheetReply,
        "referee": RulingReply | RefereeQuestion | RefereeChoice | RefereeObjection,
        "your-deal": YourDealReply | YourDealFault,
    },
)
