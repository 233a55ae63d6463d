"""Frames: the plain data that Python sends to the front end. Private, so any release may differ.

Cards are codes such as ``"10h"``. Nothing here says what is legal: the front end draws what it
is given and reports what was pressed. Its types are generated from these by ``make format``.
"""

from typing import Literal, NotRequired, TypedDict


class CardPart(TypedDict):
    """A card named in a sentence, drawn with its suit's shape."""

    card: str
    spoken: NotRequired[str]  # its name, where the sentence declines it


class RankPart(TypedDict):
    """A card of which the referee was told only the rank."""

    rank: str
    spoken: NotRequired[str]  # its name, where the sentence declines it


class NamePart(TypedDict):
    """A player's name, which a browser must not translate."""

    name: str


class RulePart(TypedDict):
    """Words in a sentence that link to a rule."""

    rule: str
    text: str


Text = list[str | CardPart | RankPart | NamePart | RulePart]
Tone = Literal["right", "fine", "wrong"]


class Hand(TypedDict):
    id: str  # "hand-0": the seat's number, whichever way the table is turned
    name: str
    cards: list[str]  # face up, in the order to show them
    hidden: int  # how many more lie face down
    tag: str  # "attacking", "out", ... or ""
    score: str  # "2", "PA", ... or ""
    active: bool  # it is this player's turn


class Zone(TypedDict):
    """Cards on the table.

    ``stock``: a face-down pack with ``cards[0]``, if there is one, face up and crosswise under it.
    ``pairs``: a row of cards, each perhaps under the card in ``covers``.
    ``heap``: an untidy face-down heap.
    ``spread``: overlapping face-up cards, the last on top, every one readable.
    """

    id: str
    layout: Literal["stock", "pairs", "heap", "spread"]
    label: str  # "Stock", "Stock gone", "Set aside", ...
    cards: list[str]
    covers: NotRequired[dict[str, str]]  # card in `cards` -> the card that lies on it
    backs: NotRequired[bool]  # face-down cards lie here; how many is never told
    suit: NotRequired[str]  # "c", "d", "h" or "s": a suit to show as a marker, ...
    note: NotRequired[str]  # ... and the words that go with it: "Spades are trump"


class Scene(TypedDict):
    """The table as one seat may see it."""

    hands: list[Hand]  # the viewer's first, then clockwise
    zones: list[Zone]  # left to right
    lit: list[str]  # cards that the sentence is about
    faulty: list[str]  # cards that break a rule
    flows: list[list[str]]  # [from id, to id]: how cards moved, for those unseen at either end
    spoken: dict[str, str]  # what a blind reader may ask for: {"Hand": "You hold ...", ...}


class Notice(TypedDict):
    """What the reader is told about something they did: an answer marked, a refusal, a hint.

    ``right`` was asked for; ``fine`` is allowed, but not what was asked for; ``wrong`` is refused,
    untrue or proved to be worse.
    """

    id: str  # which notice this is, in any language: "illegal-move", "hint", ...
    tone: Tone
    say: Text
    rules: list[str]
    faulty: NotRequired[list[str]]
    lit: NotRequired[list[str]]  # a hint's cards, which the table selects
    covers: NotRequired[dict[str, str]]  # card on the table -> the lit card to lay on it
    scene: NotRequired[Scene]  # the table to show with it


class Button(TypedDict):
    id: str
    label: str
    cards: bool  # it acts on the selected cards, and needs at least one


class Option(TypedDict):
    id: str
    label: Text


class Choice(TypedDict):
    """Something for the reader to decide, with the notice for every possible answer.

    It has either ``options`` (choose one, then submit) or ``buttons``. The key of a notice is the
    id of the option or button; for a button that acts on cards, the id and then the selected cards
    in the order of ``cards``, joined by spaces.

    A large hand has too many selections to list. Where that key is missing, the notice is under the
    id and the number of cards selected, as in ``"attack #4"``. Such a fallback is true of every
    selection that reaches it, and has no ``faulty`` cards: the front end marks the selection.
    """

    prompt: Text
    scene: NotRequired[Scene]  # the table to show while it is open
    options: list[Option]
    buttons: list[Button]
    cards: list[str]  # the cards that can be selected: the whole hand, or none
    single: bool  # selecting a card unselects the last
    notices: dict[str, Notice]


class RuleNote(TypedDict):
    title: str
    text: Text
    href: str  # from the top of the site: "panjpar/rules.html#beat"


class StepFrame(TypedDict):
    """One step of a deal, narrated or live."""

    scene: Scene
    heading: str  # "Battle 3: the attack"
    say: Text  # what happened, and why
    ahead: Text  # what could be done next; may be empty


class StoryStep(StepFrame):
    kind: str  # "deal" where the cards have just been dealt; the other ids are the game's own
    open: Scene  # the same with every hand face up
    remark: Text  # the author's comment; may be empty
    rules: list[str]
    asks: list[Choice]  # the reader makes the next move: these in turn, then the next step
    moves: int | None  # how many moves have been made, for playing on; None once the deal is over


class Story(TypedDict):
    """A narrated deal."""

    id: str  # unique in the book, and safe in a link: "panjpar-whole-deal"
    game: str
    title: str
    steps: list[StoryStep]
    rules: dict[str, RuleNote]
    file: str  # the deal file's text, for playing on


class Question(TypedDict):
    id: str  # unique in the book and stable: progress is stored under it
    former_id: NotRequired[str]  # release 0.1.0's, where that was not sure to be unique
    rule: str  # the topic that it scores under
    scene: Scene
    choice: Choice


class Quiz(TypedDict):
    id: str
    game: str
    title: str
    questions: list[Question]
    rules: dict[str, RuleNote]


class LiveButton(TypedDict):
    """A button at a live table."""

    id: str  # "red" and "black" are drawn in those colours
    uses: Literal["hand", "spread", ""]  # the selection that it acts on; "hand" needs a card
    labels: list[str]  # by how many cards that selection holds; the last serves for more


class TopChoice(TypedDict):
    """A selection from the hand for which the player also chooses the card that ends on top."""

    cards: list[str]
    tops: dict[str, Text]  # each card that may, and what comes of it; it is sent last


class Controls(TypedDict):
    """How the player to move makes a move at a live table. Any move may be tried.

    A press sends the button's id, the selected ``cards`` and, in step with them, their ``targets``.
    """

    prompt: Text
    cards: list[str]  # in the hand: each can be selected
    targets: list[str]  # if there are any, each selected card is laid on one of these
    spread: list[str]  # selecting one of these selects all that lie on it, and none in the hand
    depths: list[int]  # the numbers of those that the keys step through; the first is the default
    buttons: list[LiveButton]  # one or two
    example: str  # a move as it is typed
    top_choices: NotRequired[list[TopChoice]]


class HouseOptionFrame(TypedDict):
    value: str | bool
    label: str
    text: Text
    who: str  # a sentence on who plays it so


class HouseRuleFrame(TypedDict):
    key: str
    question: str
    options: list[HouseOptionFrame]  # the default first


class HouseSetFrame(TypedDict):
    label: str
    who: str
    choice: dict[str, str | bool]  # the rules that are not played the default way


class HouseSets(TypedDict):
    """The sets of a game's house rules that one tap chooses."""

    game: str
    name: str
    house: list[HouseRuleFrame]
    sets: list[HouseSetFrame]  # the book's own rules first


class CribLine(TypedDict):
    """The place in a crib for a family's own line."""

    game: str
