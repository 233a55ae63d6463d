"""What a review says of the moves that it has evaluated: verdicts, summary and graph."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from pangames._dealfile import Record
from pangames._language import tr, tr_plural
from pangames._teaching.advice import Value, rough_percent
from pangames._teaching.text import People, Person, number, sentences

from .messages import (
    EvaluatedMove,
)

MISTAKE = 0.1  # of a win; a smaller loss is not worth a reader's attention
BAD_LUCK = 0.3
MOST_NOTES = 4
MOST_EVALUATED = 150  # the last moves of a longer deal are the ones that decided it
_VALUES: dict[float, Value] = {0.0: "loss", 0.5: "draw", 1.0: "win"}


@dataclass(frozen=True)
class Review:
    record: Record  # from the seat of the player under review
    players: People
    played: list[int]  # the indexes of the moves that this player chose
    took_over: bool  # whether the seat had moved before they did

    @property
    def player(self) -> Person:
        return self.players[self.record.seat]


@dataclass(frozen=True)
class Verdict:
    """On the move at ``index``."""

    index: int
    id: str
    kind: Literal["mistake", "luck"]
    title: str
    say: str


def cost(move: EvaluatedMove) -> float:
    return move["best_chance"] - move["chance"]


def is_proved(move: EvaluatedMove) -> bool:
    return move["proved"] and move["chance"] in _VALUES and move["best_chance"] in _VALUES


def point_words(review: Review, move: EvaluatedMove) -> str:
    record, player, mistake = review.record, review.player, cost(move) >= MISTAKE
    if is_proved(move) and mistake:
        worth = _proved_cost(record, move)
    elif is_proved(move):
        worth = player.says(
            "With best play it is a {result} for you: that is proved.",
            "With best play it is a {result} for {player}: that is proved.",
            result=_named(record, move["chance"]),
        )
    elif mistake:
        worth = player.says(
            "This cut your chances from about {before}% to about {after}%: an estimate.",
            "This cut {player}'s chances from about {before}% to about {after}%: an estimate.",
            before=rough_percent(move["best_chance"]),
            after=rough_percent(move["chance"]),
        )
    else:
        worth = player.says(
            "Your chances were then about {percent}%: an estimate.",
            "{player}'s chances were then about {percent}%: an estimate.",
            percent=rough_percent(move["chance"]),
        )
    which = tr("Move {number:,}.", number=record.number(move["index"]))
    return sentences(which, _choice(review, move["index"]), worth)


def end_words(review: Review, chance: float) -> str:
    return review.player.says(
        "The deal ended in a {result} for you.",
        "The deal ended in a {result} for {player}.",
        result=_named(review.record, chance),
    )


def _proved_cost(record: Record, move: EvaluatedMove) -> str:
    tie = record.game.scoring.TIE
    if _VALUES[move["chance"]] == "draw":
        return tr("This turned a win into a {tie}: that is proved.", tie=tie)
    if _VALUES[move["best_chance"]] == "draw":
        return tr("This turned a {tie} into a loss: that is proved.", tie=tie)
    return tr("This turned a win into a loss: that is proved.")


def judged(review: Review, evaluated: list[EvaluatedMove]) -> tuple[list[Verdict], str]:
    """The verdicts in the order of their moves, and the summary."""
    record = review.record
    # Of equal mistakes the later come first: they decided the deal, and are easier to see through.
    mistakes = [move for move in reversed(evaluated) if cost(move) >= MISTAKE]
    mistakes.sort(key=cost, reverse=True)
    verdicts = [_mistake(review, move) for move in mistakes[:MOST_NOTES]]
    # A sound move whose prospects then fell, though nobody could have seen it coming.
    falls = [
        (move["chance"] - later["best_chance"], move["index"])
        for move, later in pairwise(evaluated)
        if cost(move) < MISTAKE
        and not record.game.knowledge.memory(record.states[move["index"]], record.seat).complete
    ]
    fall, unlucky = max(falls, key=lambda pair: pair[0], default=(0.0, 0))
    explained = sum(map(cost, mistakes))
    if fall >= BAD_LUCK:
        verdicts.append(_luck(review, unlucky))
        explained += fall
    summary = sentences(
        _given_up(review),
        _extent(review),
        _opening(review, evaluated),
        _tally(review.player, evaluated, len(mistakes)),
        _drift(review.player, evaluated, explained),
    )
    return sorted(verdicts, key=lambda verdict: verdict.index), summary


def _choice(review: Review, index: int) -> str:
    record = review.record
    view = record.game.knowledge.view(record.states[index], record.seat)
    action = record.game.reasons.action(view, record.entries[index].move)
    return review.player.says(
        "You chose to {action}.", "{player} chose to {action}.", action=action
    )


def _named(record: Record, chance: float) -> str:
    """ "win", "tie" or "loss"; "" for any chance in between."""
    return record.game.name_of(_VALUES[chance]) if chance in _VALUES else ""


def _mistake(review: Review, move: EvaluatedMove) -> Verdict:
    if is_proved(move):
        id_, title = "proved-mistake", tr("a proved mistake")
        worth = _proved_cost(review.record, move)
    else:
        id_, title = "likely-mistake", tr("probably a mistake")
        cut = review.player.says(
            "On what you could know, this cut your chances from about {before}% to about {after}%.",
            "On what {player} could know, this cut their chances"
            " from about {before}% to about {after}%.",
            before=rough_percent(move["best_chance"]),
            after=rough_percent(move["chance"]),
        )
        worth = sentences(cut, tr("That is an estimate, not a proof."))
    say = sentences(_choice(review, move["index"]), worth, move["better"])
    return Verdict(move["index"], id_, "mistake", title, say)


def _luck(review: Review, index: int) -> Verdict:
    luck = review.player.says(
        "Your chances fell sharply after this, but it was no mistake: on what you could know,"
        " nothing was clearly better. The cards that you could not see lay badly.",
        "{player}'s chances fell sharply after this, but it was no mistake: on what {player} could"
        " know, nothing was clearly better. The cards that {player} could not see lay badly.",
    )
    say = sentences(_choice(review, index), luck)
    return Verdict(index, "bad-luck", "luck", tr("bad luck"), say)


def _given_up(review: Review) -> str:
    seat = review.record.given_up_by
    if seat is None:
        return ""
    return review.players[seat].says("You gave up this deal.", "{player} gave up this deal.")


def _extent(review: Review) -> str:
    """Which moves were judged, unless all of the seat's were."""
    if len(review.played) > MOST_EVALUATED:
        return review.player.says(
            "Only your last {most} moves are judged.",
            "Only {player}'s last {most} moves are judged.",
            most=MOST_EVALUATED,
        )
    if review.took_over:
        return review.player.says(
            "The moves from before you took over are not judged.",
            "The moves from before {player} took over are not judged.",
        )
    return ""


def _opening(review: Review, evaluated: list[EvaluatedMove]) -> str:
    if not evaluated or not evaluated[0]["proved"] or len(evaluated) < len(review.played):
        return ""
    value = _named(review.record, evaluated[0]["best_chance"])
    return value and review.player.says(
        "With best play by both, your first position was a {result}.",
        "With best play by both, {player}'s first position was a {result}.",
        result=value,
    )


def _tally(player: Person, evaluated: list[EvaluatedMove], mistakes: int) -> str:
    if not evaluated:
        return player.says(
            "You made no move in this deal, so there is nothing to judge.",
            "{player} made no move in this deal, so there is nothing to judge.",
        )
    if all(move["hinted"] for move in evaluated):
        return player.says(
            "You played just as the hints would have, and made no mistake.",
            "{player} played just as the hints would have, and made no mistake.",
        )
    if not mistakes:
        return player.says(
            "None of your moves was clearly a mistake, on what you could know.",
            "None of {player}'s moves was clearly a mistake, on what {player} could know.",
        )
    below = tr_plural(
        "The {n} move that cost most is below.",
        "The {n} moves that cost most are below.",
        MOST_NOTES,
        n=number(MOST_NOTES),
    )
    return sentences(_mistakes_made(player, mistakes), below * (mistakes > MOST_NOTES))


def _mistakes_made(player: Person, mistakes: int) -> str:
    if player.you:
        return tr_plural(
            "You made {n} move that could have been clearly better.",
            "You made {n} moves that could have been clearly better.",
            mistakes,
            n=number(mistakes),
        )
    return tr_plural(
        "{player} made {n} move that could have been clearly better.",
        "{player} made {n} moves that could have been clearly better.",
        mistakes,
        n=number(mistakes),
        player=player,
    )


def _drift(player: Person, evaluated: list[EvaluatedMove], explained: float) -> str:
    if (
        all(move["hinted"] or cost(move) >= MISTAKE for move in evaluated)
        or evaluated[0]["best_chance"] - evaluated[-1]["chance"] - explained < BAD_LUCK
    ):
        return ""
    ebbed = player.says(
        "Your chances also seem to have ebbed a little at a time.",
        "{player}'s chances also seem to have ebbed a little at a time.",
    )
    advice = tr(
        "That may be luck, or a habit that costs a little on every move: in the next deal,"
        " compare moves with the hints."
    )
    return sentences(ebbed, advice)
