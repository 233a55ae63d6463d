"""Looking back on a deal: the few moves that mattered, judged on what the player could know.

Each move takes a search, so a review is made a move at a time. Until it is done the reply is a
`ReviewProgress`, which holds the next request.
"""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal

from pangames._dealfile import Record, loads
from pangames._engine.errors import UnreadableError
from pangames._engine.fields import choose
from pangames._language import cache_by_language, tr, tr_plural
from pangames._lessons.story import story
from pangames._lessons.telling import steps_in_turn
from pangames._teaching.advice import Value, rough_percent
from pangames._teaching.text import People, Person, number, parts, people, plain, sentences

from . import hints
from .long_deal import part_label, part_spans
from .messages import (
    EvaluatedMove,
    ReviewNote,
    ReviewProgress,
    ReviewReply,
    ReviewRequest,
    SwingPoint,
)

MISTAKE = 0.1  # of a win; a smaller loss is not worth a reader's attention
BAD_LUCK = 0.3
MOST_NOTES = 4
MOST_EVALUATED = 150  # the last moves of a longer deal are the ones that decided it
_VALUES: dict[float, Value] = {0.0: "loss", 0.5: "draw", 1.0: "win"}


@dataclass(frozen=True)
class _Review:
    record: Record  # from the seat of the player under review
    players: People
    played: list[int]  # the indexes of the moves that this player chose
    took_over: bool  # whether the seat had moved before they did

    @property
    def player(self) -> Person:
        return self.players[self.record.seat]


@dataclass(frozen=True)
class _Verdict:
    """On the move at ``index``."""

    index: int
    id: str
    kind: Literal["mistake", "luck"]
    title: str
    say: str


def answer(request: ReviewRequest) -> ReviewReply | ReviewProgress:
    review = _review_of(request)
    own, evaluated = review.played[-MOST_EVALUATED:], request.get("evaluated", [])
    if [move["index"] for move in evaluated] != own[: len(evaluated)]:
        raise UnreadableError(tr("evaluated: These are not the moves of this deal."))
    if not all(0 <= move["chance"] <= 1 and 0 <= move["best_chance"] <= 1 for move in evaluated):
        raise UnreadableError(tr("evaluated: A chance is a number from 0 to 1."))
    if len(evaluated) == len(own):
        return _written(review, evaluated, request.get("part"))
    evaluated = [*evaluated, _evaluate(review, own[len(evaluated)])]
    return {"progress": [len(evaluated), len(own)], "again": {**request, "evaluated": evaluated}}


@cache_by_language(maxsize=1)  # every request of a review brings the same file
def _read(file: str) -> Record:
    record = loads(file)
    return record.upto(len(record.entries)).given_up(record.given_up_by)


def _review_of(request: ReviewRequest) -> _Review:
    record = _read(request["file"])
    if "player" in request:
        record = record.seated(choose("player", request["player"], record.players))
    listed, to_move = range(record.unlisted, len(record.entries)), record.game.rules.to_move
    of_seat = [n for n in listed if to_move(record.states[n]) == record.seat]
    played = [n for n in of_seat if n >= request.get("inherited", 0)]
    players = people(record.players, None if request.get("by_name") else record.seat)
    return _Review(record, players, played, took_over=played != of_seat)


def _cost(move: EvaluatedMove) -> float:
    return move["best_chance"] - move["chance"]


def _is_proved(move: EvaluatedMove) -> bool:
    return move["proved"] and move["chance"] in _VALUES and move["best_chance"] in _VALUES


def _evaluate(review: _Review, index: int) -> EvaluatedMove:
    record, player = review.record, review.player
    found, hinted = hints.evaluate(record, index)
    view = record.game.knowledge.view(record.states[index], record.seat)
    reason = found.best.reason  # it is said to the player
    better = sentences(
        tr("It was better to {action}.", action=record.game.reasons.action(view, found.best.move)),
        reason
        if player.you
        else tr("A hint would have told {player}: “{hint}”", player=player, hint=reason),
    )
    return {
        "index": index,
        "chance": found.chance,
        "best_chance": found.best_chance,
        "proved": found.proved,
        "hinted": hinted,
        "better": better if found.best_chance > found.chance else "",
    }


def _written(review: _Review, evaluated: list[EvaluatedMove], part: int | None) -> ReviewReply:
    record, spans = review.record, part_spans(review.record)
    verdicts, summary = _judged(review, evaluated)
    placed = [_placed(review, verdict, spans) for verdict in verdicts]
    if part is None:
        part = placed[0][0]["part"] if placed else 0
    if not 0 <= part < len(spans):
        raise UnreadableError(tr("This deal has no part {part}.", part=part))
    narrated = story(record, spans[part], review.players)
    # To play on from a move that has a note is to try that move again.
    for verdict, (note, steps) in zip(verdicts, placed, strict=True):
        for step in steps if note["part"] == part else ():
            narrated["steps"][step]["moves"] = verdict.index
    return {
        "story": narrated,
        "parts": [part_label(record, span) for span in spans],
        "part": part,
        "summary": parts(summary),
        "notes": [note for note, _ in placed],
        "swing": _swing(review, evaluated, spans, part),
    }


def _swing(
    review: _Review, evaluated: list[EvaluatedMove], spans: list[range], part: int
) -> list[SwingPoint]:
    """The graph's points. Steps are counted only in this part, to spare narrating the others."""
    record = review.record
    told = steps_in_turn(record, spans[part], review.players)
    first_steps = dict(zip(told, accumulate(map(len, told.values()), initial=0), strict=False))
    points: list[SwingPoint] = [
        {
            "part": _part_of(move["index"] + 1, spans),
            "step": first_steps.get(move["index"] + 1),
            "before": move["best_chance"],
            "after": move["chance"],
            "proved": _is_proved(move),
            "mistake": _cost(move) >= MISTAKE,
            "say": plain(_point_words(review, move)),
        }
        for move in evaluated
    ]
    # A deal that was given up has no last point: the cards did not decide it.
    if outcome := record.game.rules.outcome(record.states[-1]):
        chance = 0.5 if outcome.loser is None else float(outcome.loser != record.seat)
        last = len(spans) - 1
        end: SwingPoint = {
            "part": last,
            "step": sum(map(len, told.values())) - 1 if part == last else None,
            "before": chance,
            "after": chance,
            "proved": True,
            "mistake": False,
            "say": plain(
                review.player.says(
                    "The deal ended in a {result} for you.",
                    "The deal ended in a {result} for {player}.",
                    result=_named(record, chance),
                )
            ),
        }
        points.append(end)
    return points


def _point_words(review: _Review, move: EvaluatedMove) -> str:
    record, player, mistake = review.record, review.player, _cost(move) >= MISTAKE
    if _is_proved(move) and mistake:
        worth = _proved_cost(record, move)
    elif _is_proved(move):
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


def _proved_cost(record: Record, move: EvaluatedMove) -> str:
    tie = record.game.scoring.TIE
    if _VALUES[move["chance"]] == "draw":
        return tr("This turned a win into a {tie}: that is proved.", tie=tie)
    if _VALUES[move["best_chance"]] == "draw":
        return tr("This turned a {tie} into a loss: that is proved.", tie=tie)
    return tr("This turned a win into a loss: that is proved.")


def _part_of(made: int, spans: list[range]) -> int:
    return next(n for n, span in enumerate(spans) if made in span)


def _placed(review: _Review, verdict: _Verdict, spans: list[range]) -> tuple[ReviewNote, range]:
    """A verdict as a note, and the steps that tell its move in the story of its part."""
    made = verdict.index + 1
    part = _part_of(made, spans)
    told = steps_in_turn(review.record, range(spans[part].start, made + 1), review.players)
    *earlier, steps = told.values()
    first = sum(map(len, earlier))
    note: ReviewNote = {
        "id": verdict.id,
        "part": part,
        "step": first,
        "kind": verdict.kind,
        "title": tr("{part}: {title}", part=steps[0].part or steps[0].title, title=verdict.title),
        "say": parts(verdict.say),
    }
    return note, range(first, first + len(steps))


def _judged(review: _Review, evaluated: list[EvaluatedMove]) -> tuple[list[_Verdict], str]:
    """The verdicts in the order of their moves, and the summary."""
    record = review.record
    # Of equal mistakes the later come first: they decided the deal, and are easier to see through.
    mistakes = [move for move in reversed(evaluated) if _cost(move) >= MISTAKE]
    mistakes.sort(key=_cost, reverse=True)
    verdicts = [_mistake(review, move) for move in mistakes[:MOST_NOTES]]
    # A sound move whose prospects then fell, though nobody could have seen it coming.
    falls = [
        (move["chance"] - later["best_chance"], move["index"])
        for move, later in pairwise(evaluated)
        if _cost(move) < MISTAKE
        and not record.game.knowledge.memory(record.states[move["index"]], record.seat).complete
    ]
    fall, unlucky = max(falls, key=lambda pair: pair[0], default=(0.0, 0))
    explained = sum(map(_cost, mistakes))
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


def _choice(review: _Review, index: int) -> str:
    record = review.record
    view = record.game.knowledge.view(record.states[index], record.seat)
    action = record.game.reasons.action(view, record.entries[index].move)
    return review.player.says(
        "You chose to {action}.", "{player} chose to {action}.", action=action
    )


def _named(record: Record, chance: float) -> str:
    """ "win", "tie" or "loss"; "" for any chance in between."""
    return record.game.name_of(_VALUES[chance]) if chance in _VALUES else ""


def _mistake(review: _Review, move: EvaluatedMove) -> _Verdict:
    if _is_proved(move):
        id_, title = "proved-mistake", tr("a proved mistake")
        cost = _proved_cost(review.record, move)
    else:
        id_, title = "likely-mistake", tr("probably a mistake")
        cut = review.player.says(
            "On what you could know, this cut your chances from about {before}% to about {after}%.",
            "On what {player} could know, this cut their chances"
            " from about {before}% to about {after}%.",
            before=rough_percent(move["best_chance"]),
            after=rough_percent(move["chance"]),
        )
        cost = sentences(cut, tr("That is an estimate, not a proof."))
    say = sentences(_choice(review, move["index"]), cost, move["better"])
    return _Verdict(move["index"], id_, "mistake", title, say)


def _luck(review: _Review, index: int) -> _Verdict:
    luck = review.player.says(
        "Your chances fell sharply after this, but it was no mistake: on what you could know,"
        " nothing was clearly better. The cards that you could not see lay badly.",
        "{player}'s chances fell sharply after this, but it was no mistake: on what {player} could"
        " know, nothing was clearly better. The cards that {player} could not see lay badly.",
    )
    say = sentences(_choice(review, index), luck)
    return _Verdict(index, "bad-luck", "luck", tr("bad luck"), say)


def _given_up(review: _Review) -> str:
    seat = review.record.given_up_by
    if seat is None:
        return ""
    return review.players[seat].says("You gave up this deal.", "{player} gave up this deal.")


def _extent(review: _Review) -> str:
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


def _opening(review: _Review, evaluated: list[EvaluatedMove]) -> str:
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
        all(move["hinted"] or _cost(move) >= MISTAKE for move in evaluated)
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
