"""Looking back on a deal: the few moves that mattered, judged on what the player could know.

Judging takes a search for each move, so a review is made a move at a time. Until it is done the
reply is ``{"progress": [done, all], "again": message}``, and the front end sends that message.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import accumulate, pairwise
from random import Random
from typing import Any

from pangames._dealfile import Record, loads
from pangames._engine.errors import UnreadableError
from pangames._engine.fields import as_text, choose, of_kind
from pangames._lessons.story import moments, story
from pangames._teaching.text import count, parts, people, sentences

from .messages import ReviewNote, ReviewReply

MISTAKE = 0.1  # of a win; a smaller loss is not worth a reader's attention
BAD_LUCK = 0.3
MOST_NOTES = 4
MOST_JUDGED = 150  # the last moves of a longer deal are the ones that decided it
_VALUES = {0.0: "a loss", 0.5: "a draw", 1.0: "a win"}


@dataclass(frozen=True)
class Judged:
    index: int
    chance: float
    best_chance: float
    proved: bool
    better: str  # the better move, and why

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


def review(message: Mapping[str, Any]) -> ReviewReply | dict[str, Any]:
    """The review of a deal's ``file``, for the ``player`` named or else for the file's seat."""
    record = loads(of_kind(message.get("file"), str))
    if "player" in message:
        record = record.seated(choose("player", as_text(message["player"]), record.players))
    to_move = record.game.rules.to_move
    own = [
        n
        for n in range(record.unlisted, len(record.entries))
        if to_move(record.states[n]) == record.seat
    ]
    own = own[-MOST_JUDGED:]
    judged = [_read_judged(item) for item in of_kind(message.get("judged", []), list)]
    if [item.index for item in judged] != own[: len(judged)]:
        raise UnreadableError("judged: These are not the moves of this deal.")
    if len(judged) < len(own):
        judged.append(_judge(record, own[len(judged)]))
        again = {**message, "judged": [asdict(item) for item in judged]}
        return {"progress": [len(judged), len(own)], "again": again}
    return _written(record, judged)


def _read_judged(item: object) -> Judged:
    values = of_kind(item, dict)
    chances = [values.get("chance"), values.get("best_chance")]
    if not all(isinstance(chance, int | float) and 0 <= chance <= 1 for chance in chances):
        raise UnreadableError("judged: A chance is a number from 0 to 1.")
    index, proved = of_kind(values.get("index"), int), of_kind(values.get("proved"), bool)
    return Judged(
        index, values["chance"], values["best_chance"], proved, of_kind(values.get("better"), str)
    )


def _judge(record: Record, index: int) -> Judged:
    game, state = record.game, record.states[index]
    memory = game.knowledge.memory(state, record.seat)
    found = game.computer.evaluate(memory, record.entries[index].move, Random(index))
    action = game.reasons.action(game.knowledge.view(state, record.seat), found.best.move)
    better = sentences(f"It was better to {action}.", found.best.reason)
    worse = found.best_chance > found.chance
    return Judged(index, found.chance, found.best_chance, found.proved, better * worse)


def _written(record: Record, judged: list[Judged]) -> ReviewReply:
    told, cast = story(record.upto(len(record.entries))), people(record.players, record.seat)
    ends = list(accumulate(len(moments(record, n, cast)) for n in range(len(record.states))))
    # Of equal mistakes the later come first: they decided the deal, and are easier to see through.
    mistakes = [item for item in reversed(judged) if item.cost >= MISTAKE]
    mistakes.sort(key=lambda item: -item.cost)
    notes = [_mistake(item, ends[item.index]) for item in mistakes[:MOST_NOTES]]
    # A sound move whose prospects then fell, though nobody could have seen it coming.
    falls = [
        (item.chance - later.best_chance, item)
        for item, later in pairwise(judged)
        if item.cost < MISTAKE
        and not record.game.knowledge.memory(record.states[item.index], record.seat).complete
    ]
    fall, unlucky = max(falls, key=lambda pair: pair[0], default=(0.0, None))
    explained = sum(item.cost for item in mistakes)
    if unlucky and fall >= BAD_LUCK:
        notes.append(_luck(ends[unlucky.index]))
        explained += fall
    notes.sort(key=lambda note: note["step"])
    for note in notes:
        step = told["steps"][note["step"]]
        step["remark"], note["title"] = (
            note["say"],
            f"{step['heading'].split(':')[0]}: {note['title']}",
        )
    summary = sentences(_summary(judged, len(mistakes)), _drift(judged, explained))
    return {"story": told, "summary": parts(summary), "notes": notes}


def _mistake(item: Judged, step: int) -> ReviewNote:
    before, after = _VALUES.get(item.best_chance), _VALUES.get(item.chance)
    if item.proved and before and after:
        title, cost = "a proved mistake", f"This turned {before} into {after}: that is proved."
    else:
        title = "probably a mistake"
        cost = "On what you could know, this hurt your chances. That is an estimate, not a proof."
    return {
        "step": step,
        "kind": "mistake",
        "title": title,
        "say": parts(sentences(cost, item.better)),
    }


def _luck(step: int) -> ReviewNote:
    say = (
        "Your chances fell sharply after this, but it was no mistake: on what you could know, "
        "nothing was clearly better. The cards that you could not see lay badly."
    )
    return {"step": step, "kind": "luck", "title": "bad luck", "say": parts(say)}


def _drift(judged: list[Judged], explained: float) -> str:
    if not judged or judged[0].best_chance - judged[-1].chance - explained < BAD_LUCK:
        return ""
    return (
        "Your chances also seem to have ebbed a little at a time. That may be luck, or a habit "
        "that costs a little on every move: in your next deal, compare your moves with the hints."
    )


def _summary(judged: list[Judged], mistakes: int) -> str:
    if not judged:
        return "You made no move in this deal, so there is nothing to judge."
    first, opening = judged[0], ""
    if first.proved and first.best_chance in _VALUES:
        opening = f"With best play by both, your first position was {_VALUES[first.best_chance]}."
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
