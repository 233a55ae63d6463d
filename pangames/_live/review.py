"""Looking back on a deal: the few moves that mattered, judged on what the player could know.

Each move takes a search, so a review is made a move at a time. Until it is done the reply is a
`ReviewProgress`, which holds the next request.
"""

from itertools import accumulate, pairwise
from random import Random

from pangames._dealfile import Record, loads
from pangames._engine.errors import UnreadableError
from pangames._engine.fields import choose
from pangames._lessons.story import story
from pangames._lessons.telling import steps_in_turn
from pangames._teaching.advice import Value
from pangames._teaching.text import count, parts, people, sentences

from .messages import EvaluatedMove, ReviewNote, ReviewProgress, ReviewReply, ReviewRequest

MISTAKE = 0.1  # of a win; a smaller loss is not worth a reader's attention
BAD_LUCK = 0.3
MOST_NOTES = 4
MOST_EVALUATED = 150  # the last moves of a longer deal are the ones that decided it
_VALUES: dict[float, Value] = {0.0: "loss", 0.5: "draw", 1.0: "win"}


def answer(request: ReviewRequest) -> ReviewReply | ReviewProgress:
    record = loads(request["file"])
    if "player" in request:
        record = record.seated(choose("player", request["player"], record.players))
    listed = range(record.unlisted, len(record.entries))
    own = [n for n in listed if record.context(n).turn == record.seat][-MOST_EVALUATED:]
    evaluated = request.get("evaluated", [])
    if [move["index"] for move in evaluated] != own[: len(evaluated)]:
        raise UnreadableError("evaluated: These are not the moves of this deal.")
    if not all(0 <= move["chance"] <= 1 and 0 <= move["best_chance"] <= 1 for move in evaluated):
        raise UnreadableError("evaluated: A chance is a number from 0 to 1.")
    if len(evaluated) == len(own):
        return _written(record, evaluated)
    evaluated = [*evaluated, _evaluate(record, own[len(evaluated)])]
    return {"progress": [len(evaluated), len(own)], "again": {**request, "evaluated": evaluated}}


def _cost(move: EvaluatedMove) -> float:
    return move["best_chance"] - move["chance"]


def _evaluate(record: Record, index: int) -> EvaluatedMove:
    game, state = record.game, record.states[index]
    memory = game.knowledge.memory(state, record.seat)
    found = game.computer.evaluate(memory, record.entries[index].move, Random(index))
    action = game.reasons.action(game.knowledge.view(state, record.seat), found.best.move)
    better = sentences(f"It was better to {action}.", found.best.reason)
    return {
        "index": index,
        "chance": found.chance,
        "best_chance": found.best_chance,
        "proved": found.proved,
        "better": better if found.best_chance > found.chance else "",
    }


def _written(record: Record, evaluated: list[EvaluatedMove]) -> ReviewReply:
    narrated, players = story(record.upto(len(record.entries))), people(record.players, record.seat)
    by_move = steps_in_turn(record, range(len(record.states)), players).values()
    first_steps = list(accumulate(map(len, by_move)))  # of each move, in the story
    # Of equal mistakes the later come first: they decided the deal, and are easier to see through.
    mistakes = [move for move in reversed(evaluated) if _cost(move) >= MISTAKE]
    mistakes.sort(key=_cost, reverse=True)
    notes = [_mistake(record, move, first_steps[move["index"]]) for move in mistakes[:MOST_NOTES]]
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
        notes.append(_luck(_choice(record, unlucky), first_steps[unlucky]))
        explained += fall
    notes.sort(key=lambda note: note["step"])
    steps = [step for group in by_move for step in group]
    for note in notes:
        step = steps[note["step"]]
        note["title"] = f"{step.part or step.title}: {note['title']}"
    summary = sentences(_summary(record, evaluated, len(mistakes)), _drift(evaluated, explained))
    return {"story": narrated, "summary": parts(summary), "notes": notes}


def _choice(record: Record, index: int) -> str:
    view = record.game.knowledge.view(record.states[index], record.seat)
    return f"You chose to {record.game.reasons.action(view, record.entries[index].move)}."


def _named(record: Record, chance: float) -> str:
    """ "a win", "a tie" or "a loss"; "" for any chance in between."""
    return f"a {record.game.name_of(_VALUES[chance])}" if chance in _VALUES else ""


def _mistake(record: Record, move: EvaluatedMove, step: int) -> ReviewNote:
    before, after = _named(record, move["best_chance"]), _named(record, move["chance"])
    if move["proved"] and before and after:
        id_, title = "proved-mistake", "a proved mistake"
        cost = f"This turned {before} into {after}: that is proved."
    else:
        id_, title = "likely-mistake", "probably a mistake"
        cost = (
            f"On what you could know, this cut your chances from {_roughly(move['best_chance'])} to"
            f" {_roughly(move['chance'])}. That is an estimate, not a proof."
        )
    return {
        "id": id_,
        "step": step,
        "kind": "mistake",
        "title": title,
        "say": parts(sentences(_choice(record, move["index"]), cost, move["better"])),
    }


def _roughly(chance: float) -> str:
    return f"about {5 * int(20 * chance + 0.5)}%"


def _luck(choice: str, step: int) -> ReviewNote:
    say = (
        f"{choice} Your chances fell sharply after this, but it was no mistake: on what you could "
        "know, nothing was clearly better. The cards that you could not see lay badly."
    )
    return {"id": "bad-luck", "step": step, "kind": "luck", "title": "bad luck", "say": parts(say)}


def _drift(evaluated: list[EvaluatedMove], explained: float) -> str:
    if (
        not evaluated
        or evaluated[0]["best_chance"] - evaluated[-1]["chance"] - explained < BAD_LUCK
    ):
        return ""
    return (
        "Your chances also seem to have ebbed a little at a time. That may be luck, or a habit "
        "that costs a little on every move: in your next deal, compare your moves with the hints."
    )


def _summary(record: Record, evaluated: list[EvaluatedMove], mistakes: int) -> str:
    if not evaluated:
        return "You made no move in this deal, so there is nothing to judge."
    first, opening = evaluated[0], ""
    if first["proved"] and first["best_chance"] in _VALUES:
        value = _named(record, first["best_chance"])
        opening = f"With best play by both, your first position was {value}."
    if not mistakes:
        return sentences(
            opening, "None of your moves was clearly a mistake, on what you could know."
        )
    shown = (
        f" The {count(MOST_NOTES, 'move')} that cost most are below."
        if mistakes > MOST_NOTES
        else ""
    )
    return sentences(
        opening, f"{count(mistakes, 'move')} of yours could have been clearly better.{shown}"
    )
