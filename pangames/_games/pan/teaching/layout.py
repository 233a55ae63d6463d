"""How a table of Pan is laid out."""

from pangames._teaching.frames import Scene, Zone
from pangames._teaching.scenes import codes, scene_of
from pangames._teaching.steps import Step
from pangames._teaching.text import People, listed, the

from ..knowledge import View
from ..rules import Move, Play


def scene(step: Step[View], people: People) -> Scene:
    view = step.view
    pile: Zone = {"id": "pile", "layout": "spread", "label": "Pile", "cards": codes(view.pile)}
    spoken = {"Top of the pile": "The pile has not been started."}
    if view.pile:
        spoken = {
            "Top of the pile": f"{the(view.pile[-1])} is on top.",
            "Whole pile": f"From the top: {listed(card.name for card in reversed(view.pile))}.",
        }
    return scene_of(step, people, [_tag(view, seat) for seat in range(len(people))], [pile], spoken)


def _tag(view: View, seat: int) -> str:
    if view.outcome and view.outcome.loser in (None, seat):
        return "tie" if view.outcome.loser is None else "loser"
    if not view.sizes[seat]:
        return "out"
    return "last turn" * (seat == view.turn and sum(map(bool, view.sizes)) == 1)


def preview(view: View, move: Move) -> Step[View]:
    return Step(view, lit=move.cards if isinstance(move, Play) else view.pile[::-1][: move.count])
