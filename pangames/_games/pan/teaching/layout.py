"""How a table of Pan is laid out."""

from pangames._language import tr
from pangames._teaching.frames import Scene, Zone
from pangames._teaching.scenes import codes, scene_of, spoken_names
from pangames._teaching.steps import Step
from pangames._teaching.text import People, the

from ..knowledge import View
from ..rules import Move, Play


def scene(step: Step[View], people: People) -> Scene:
    view = step.view
    pile: Zone = {"id": "pile", "layout": "spread", "label": tr("Pile"), "cards": codes(view.pile)}
    spoken = {tr("Top of the pile"): tr("The pile has not been started.")}
    if view.pile:
        spoken = {
            tr("Top of the pile"): tr("{top} is on top.", top=the(view.pile[-1])),
            tr("Whole pile"): tr("From the top: {cards}.", cards=spoken_names(view.pile[::-1])),
        }
    return scene_of(step, people, [_tag(view, seat) for seat in range(len(people))], [pile], spoken)


def _tag(view: View, seat: int) -> str:
    if view.outcome and view.outcome.loser in (None, seat):
        return tr("tie") if view.outcome.loser is None else tr("loser", context="name plate")
    if not view.sizes[seat]:
        return tr("out", context="name plate")
    return tr("last turn", context="name plate") * (
        seat == view.turn and sum(map(bool, view.sizes)) == 1
    )


def preview(view: View, move: Move) -> Step[View]:
    return Step(view, lit=move.cards if isinstance(move, Play) else view.pile[::-1][: move.count])
