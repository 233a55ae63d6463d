"""What each kind of widget is given when it is mounted. Private, like the frames within it."""

from typing import Literal, TypedDict

from pangames._live.messages import BoardReply, PlayReply, WorthReply
from pangames._teaching.frames import (
    CribLine,
    HouseRuleFrame,
    HouseSets,
    Quiz,
    RuleNote,
    Scene,
    Story,
    Text,
)
from pangames._teaching.game import PadWords


class GameData(TypedDict):
    game: str  # its id
    name: str
    house: list[HouseRuleFrame]  # empty if it has no house rules


class PlayData(GameData):
    """What may be chosen before a match. The first length and number of seats are the default."""

    lengths: list[int]
    seats: list[int]
    levels: list[str]  # "person", then the computer's
    cover: list[str]  # the cards in the picture above the form
    word: str | None  # what the loser spells, in a game that is scored in letters


class AnalyseData(GameData):
    example: BoardReply
    worth: WorthReply  # of its moves


class FriendsGame(PlayData):
    rules: dict[str, RuleNote]


class FriendsData(TypedDict):
    games: list[FriendsGame]


class PositionData(TypedDict):
    scene: Scene
    say: Text
    rules: dict[str, RuleNote]


class PuzzleData(TypedDict):
    id: str
    title: str
    grade: str
    task: Text
    start: PlayReply  # without its rules, so that the table can be used before the engine loads


class PuzzlesData(TypedDict):
    game: str
    rules: dict[str, RuleNote]
    puzzles: list[PuzzleData]


class Topic(TypedDict):
    """A rule that can be practised."""

    rule: str
    only_with: list[dict[str, str | bool]]  # house rules, of which one must hold; or none


class PracticeData(GameData):
    topics: list[Topic]
    rules: dict[str, RuleNote]


class ProgressData(PracticeData):
    levels: list[str]  # the computer's
    tie: str  # "tie" or "draw", in every language: which messages tell of a deal that nobody loses
    puzzles: list[str]  # the ids of the book's


class FormField(TypedDict):
    """A `Field` of a dispute."""

    id: str
    label: Text
    kind: Literal["cards", "ranks", "options", "suit"]
    options: list[list[str]]  # [id, label]
    most: int
    example: str
    none: str
    when: dict[str, str]


class DisputeForm(GameData):
    id: str  # "pan.take"
    question: str
    ranks: list[str]
    fields: list[FormField]


class RefereeData(TypedDict):
    forms: list[DisputeForm]


class PadTable(TypedDict):
    """How a game is scored by some number of players."""

    scored: list[list[int]]  # by the seat that is tapped: what each seat's score gains
    tied: list[int]  # what each gains by a tie
    next: list[int]  # by the seat that dealt or called: the one that does so next
    ends_at: dict[str, int]  # by the match's length: the score that ends it


class PadGame(PlayData):
    words: PadWords
    tables: dict[str, PadTable]  # by the number of players


class ScorePadData(TypedDict):
    games: list[PadGame]


class WorksheetsData(TypedDict):
    games: list[PracticeData]


class YourDealData(TypedDict):
    example: str
    placeholder: str
    limit: int  # in bytes


WidgetData = TypedDict(
    "WidgetData",  # by the widget's kind
    {
        "analyse": AnalyseData,
        "crib-line": CribLine,
        "crib-picture": Scene,
        "friends": FriendsData,
        "house-rules": GameData,
        "house-sets": HouseSets,
        "play": PlayData,
        "position": PositionData,
        "practice": PracticeData,
        "progress": ProgressData,
        "puzzles": PuzzlesData,
        "quiz": Quiz,
        "referee": RefereeData,
        "score-pad": ScorePadData,
        "story": Story,
        "worksheets": WorksheetsData,
        "your-deal": YourDealData,
    },
)
