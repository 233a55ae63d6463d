"""Looking back on a deal: the few moves that mattered, judged on what the player could know.

Each move takes a search, so a review is made a move at a time. Until it is done the reply is a
`ReviewProgress`, which holds the next request.
"""

from itertools import accumulate

from pangames._dealfile import Record, loads
from pangames._engine.errors import UnreadableError
from pangames._engine.fields import choose
from pangames._language import cache_by_language, tr
from pangames._lessons.story import story
from pangames._lessons.telling import steps_in_turn
from pangames._teaching.text import parts, people, plain, sentences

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
from .review_words import (
    MISTAKE,
    MOST_EVALUATED,
    Review,
    Verdict,
    cost,
    end_words,
    is_proved,
    judged,
    point_words,
)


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


def _review_of(request: ReviewRequest) -> Review:
    record = _read(request["file"])
    if "player" in request:
        record = record.seated(choose("player", request["player"], record.players))
    listed, to_move = range(record.unlisted, len(record.entries)), record.game.rules.to_move
    of_seat = [n for n in listed if to_move(record.states[n]) == record.seat]
    played = [n for n in of_seat if n >= request.get("inherited", 0)]
    players = people(record.players, None if request.get("by_name") else record.seat)
    return Review(record, players, played, took_over=played != of_seat)


def _evaluate(review: Review, index: int) -> EvaluatedMove:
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


def _written(review: Review, evaluated: list[EvaluatedMove], part: int | None) -> ReviewReply:
    record, spans = review.record, part_spans(review.record)
    verdicts, summary = judged(review, evaluated)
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
    review: Review, evaluated: list[EvaluatedMove], spans: list[range], part: int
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
            "proved": is_proved(move),
            "mistake": cost(move) >= MISTAKE,
            "say": plain(point_words(review, move)),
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
            "say": plain(end_words(review, chance)),
        }
        points.append(end)
    return points


def _part_of(made: int, spans: list[range]) -> int:
    return next(n for n, span in enumerate(spans) if made in span)


def _placed(review: Review, verdict: Verdict, spans: list[range]) -> tuple[ReviewNote, range]:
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
