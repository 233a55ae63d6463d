"""`Game`: all that shared code may know of a game. Each game's folder fills in one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Literal, Protocol, TypedDict, TypeVar

from pangames._engine.cards import Cards
from pangames._engine.fields import House
from pangames._engine.game import (
    GameEngine,
    GameMemory,
    GameMove,
    GameState,
    GameView,
    Memory,
    Move,
    MoveIn,
    Outcome,
    State,
    View,
    Violation,
)
from pangames._language import Words, tr

from .advice import Computer, Value
from .arrangements import Arranging
from .claims import ClaimPattern
from .disputes import Dispute
from .drills import DrillSet
from .frames import Controls, Scene
from .rulebook import HouseOption, HouseRule, HouseSet, Mistake, Rule
from .steps import MovePrompt, Step
from .text import Action, People
from .told import Told

ViewIn = TypeVar("ViewIn", bound=GameView, contravariant=True)


class Narration(Protocol[MoveIn, View]):
    """It is given one seat's views and never the state, so it cannot give a card away."""

    def introduce(self, view: View, people: People, told: Told, /) -> Step[View]: ...
    def narrate(
        self, before: View, move: MoveIn, after: View, people: People, number: int, told: Told, /
    ) -> list[Step[View]]:
        """The steps of a move; the last shows ``after``. ``number`` counts as a deal file does."""

    def options(self, view: View, people: People, /) -> str:
        """What the player to move could do."""


class Reasons(Protocol[MoveIn, ViewIn]):
    def action(self, view: ViewIn, move: MoveIn, /) -> Action: ...
    def approve(self, view: ViewIn, move: MoveIn, /) -> str:
        """Why a legal move is allowed."""

    def objections(self, view: ViewIn, move: MoveIn, /) -> Collection[str]:
        """Rules whose objection is true of a move, even if another rule refuses it first."""

    def refuse(
        self, view: ViewIn, move: MoveIn, violation: Violation, people: People, /
    ) -> str: ...


class Layout(Protocol[MoveIn, View]):
    def scene(self, step: Step[View], people: People, /) -> Scene: ...
    def preview(self, view: View, move: MoveIn, /) -> Step[View]:
        """The table with a move laid out, legal or not, and not yet made."""


class Choices(Protocol[Move, View]):
    """How a reader makes a move."""

    def prompts(self, view: View, move: Move, /) -> list[MovePrompt[Move, View]]:
        """In a narrated deal, where ``move`` comes next."""

    def controls(self, view: View, /) -> Controls:
        """At a live table."""

    def pressed(self, view: View, button: str, cards: Cards, targets: Cards, /) -> Move: ...
    def pick_prompt(self, view: View, size: int, *, every: bool) -> str:
        """In a question that asks for cards."""

    def picked(self, view: View, cards: Cards, /) -> Move: ...
    def approve_pick(self, view: View, cards: Cards, /) -> str: ...


@dataclass(frozen=True, slots=True)
class MatchScore:
    points: Sequence[int]  # as `Rules.score` counts them
    length: int
    word: str
    deals: int  # with the one in play
    outcome: Outcome | None


class PadWords(TypedDict):
    """What the score pad says. It fills in each ``{name}``, ``{word}`` and ``{number}``."""

    scores: Literal["loser", "winner"]  # whose name is tapped after a deal
    goal: str
    ask: str
    tie: str  # a button
    scored: str
    tied: str
    first: str  # labels the choice of who starts
    next: str
    badge: str  # beside the name of the player who is next
    over: str  # of the player whose score ended the match
    matches: str  # the columns of the evening's tally
    deals: str


# The values for a message of `Scoring.PAD`, which leave its placeholders for the pad to fill.
UNFILLED = {name: f"{{{name}}}" for name in ("name", "word", "number")}


class Scoring(Protocol):
    WORD: str  # what a loser spells, unless the players choose another; "" if nobody spells

    @property
    def MATCH(self) -> Words:  # noqa: N802
        """What a run of deals is called."""

    @property
    def TIE(self) -> Words:  # noqa: N802
        """What a deal that nobody loses is called."""

    @property
    def PAD(self) -> Mapping[str, object]:  # noqa: N802
        """`Words` under the keys of `PadWords`."""

    def mark(self, points: int, word: str, /) -> str:
        """A score as a name plate shows it."""

    def status(self, score: MatchScore, people: People, /) -> str: ...


@dataclass(frozen=True)
class MoveWords(Generic[State]):
    """The ways in which people type a game's moves, for `typed_moves`."""

    verbs: Mapping[str, str]  # each clean verb, and a pattern for all its spellings
    # From the position, the verb or "", and the rest: the move in notation, or None if it is none.
    clean: Callable[[State, str, str], str | None]
    examples: Sequence[Words]
    # English words that it reads, each with a message that lists another language's, with commas.
    translations: Mapping[str, Words] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Game(GameEngine[State, Move, View, Memory]):
    cover: Cards  # for the picture on its Play page
    rulebook: Mapping[str, Rule]
    mistakes: Mapping[str, Mistake]
    narration: Narration[Move, View]
    reasons: Reasons[Move, View]
    layout: Layout[Move, View]
    choices: Choices[Move, View]
    scoring: Scoring
    drills: DrillSet[State, Move]
    computer: Computer[Move, Memory]
    name_message: Words = ""  # `name` again, so that a language may write it in its own script
    claims: Sequence[ClaimPattern[State, Move]] = ()  # beyond those of every game
    disputes: Sequence[Dispute] = ()
    house_rules: Sequence[HouseRule] = ()  # the wording of `house_options`
    house_sets: Sequence[HouseSet] = ()  # offered with one tap
    arranging: Arranging[State] = field(default_factory=Arranging)  # for the position editor
    move_words: MoveWords[State] | None = None
    special_cards: Cards = ()  # the rules single these out, so their suits are never left unsaid
    lazy_moves: Callable[[State], Sequence[Move]] | None = None  # where `rules.moves` can be huge
    ending: Callable[[Random], State] | None = None  # a small one for two, to find puzzles in

    @property
    def shown_name(self) -> str:
        return str(self.name_message or self.name)

    def rule_number(self, rule: str) -> int:
        return list(self.rulebook).index(rule) + 1

    def rule_address(self, rule: str) -> str:
        """From the top of the site."""
        return f"{self.id}/rules.html#{rule}"

    def changed_house_rules(self, house: House) -> list[tuple[HouseRule, HouseOption]]:
        """Those that are not played the default way, and the way that each is."""
        return [
            (rule, option)
            for rule in self.house_rules
            for option in rule.options[1:]
            if house[rule.key] == option.value
        ]

    def refusal(self, state: State, move: Move, violation: Violation, people: People) -> str:
        """Why a move is refused, from the seat of the player who tried it."""
        view = self.knowledge.view(state, self.rules.to_move(state) or 0)
        return self.reasons.refuse(view, move, violation, people)

    def at_fault(self, state: State, move: Move, violation: Violation) -> Cards:
        """The cards to mark when a move is refused: those that break the rule, or else its own."""
        view = self.knowledge.view(state, self.rules.to_move(state) or 0)
        return violation.cards or self.layout.preview(view, move).lit

    def name_of(self, value: Value) -> str:
        """Without an article: a draw is a tie in some games."""
        if value == "draw":
            return str(self.scoring.TIE)
        return tr("win", context="result") if value == "win" else tr("loss", context="result")

    def value_for(self, state: State, seat: int) -> Value | None:
        """What a position is proved to be worth to one of two players, with best play."""
        if outcome := self.rules.outcome(state):
            return "draw" if outcome.loser is None else "loss" if outcome.loser == seat else "win"
        mover = self.rules.to_move(state) or 0
        value = self.computer.prove(self.knowledge.memory(state, mover))
        if mover == seat or value in (None, "draw"):
            return value
        return "loss" if value == "win" else "win"


# A game as shared code sees it. mypy then refuses a field that only some game has.
AnyGame = Game[GameState, GameMove, GameView, GameMemory]
