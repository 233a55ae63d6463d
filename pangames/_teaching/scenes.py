"""What the games have in common when they draw their table."""

from collections.abc import Sequence

from pangames._engine.cards import Card
from pangames._engine.fields import fold
from pangames._engine.game import GameView, View

from .frames import Hand, Scene, Zone
from .steps import Step
from .text import People, Person, count, listed, plain, sentences


def codes(cards: Sequence[Card]) -> list[str]:
    return list(map(str, cards))


def hand_id(seat: int) -> str:
    return f"hand-{seat}"


def scene_of(
    step: Step[View], people: People, tags: Sequence[str], zones: list[Zone], spoken: dict[str, str]
) -> Scene:
    view = step.view
    seats = [(view.seat + places) % len(people) for places in range(len(people))]
    hands: list[Hand] = [
        {
            "id": hand_id(seat),
            "name": _plate(people[seat]),
            "cards": codes(view.hands[seat]),
            "hidden": view.sizes[seat] - len(view.hands[seat]),
            "tag": tags[seat],
            "score": "",
            "active": seat == view.turn,
        }
        for seat in seats
    ]
    said = {
        "Hand": _holding(view, view.seat, people),
        **spoken,
        "Other hands": " ".join(_holding(view, seat, people) for seat in seats[1:]),
    }
    return {
        "hands": hands,
        "zones": zones,
        "lit": codes(step.lit),
        "faulty": [],
        "flows": [list(flow) for flow in step.flows],
        "spoken": {name: plain(sentences(text), spoken=True) for name, text in said.items()},
    }


def _plate(person: Person) -> str:
    if not person.you:
        return person.name
    return "You" if fold(person.name) == "you" else f"{person.name} (you)"


def _holding(view: GameView, seat: int, people: People) -> str:
    visible, size = view.hands[seat], view.sizes[seat]
    lead = ": " if len(visible) == size else ", among them "
    named = lead + listed(card.name for card in visible) if visible else ""
    return sentences(f"{people[seat].does('hold')} {count(size)}{named}.")
