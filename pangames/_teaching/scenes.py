"""What the games have in common when they draw their table."""

from collections.abc import Sequence
from functools import lru_cache

from pangames._engine.cards import CARDS, Card, Cards
from pangames._engine.fields import fold
from pangames._engine.game import View

from .frames import Hand, Scene, Zone
from .steps import Step
from .text import People, Person, count, listed, plain, sentences

_CODES = {card: code for code, card in CARDS.items()}
_SENTENCES_KEPT = 4096  # most of a scene is as it was a move ago, and a server has many tables


def codes(cards: Sequence[Card]) -> list[str]:
    return [_CODES[card] for card in cards]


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
    own, *others = [_holding(people[seat], view.hands[seat], view.sizes[seat]) for seat in seats]
    said = {name: _spoken(text) for name, text in spoken.items()}
    return {
        "hands": hands,
        "zones": zones,
        "lit": codes(step.lit),
        "faulty": [],
        "flows": [list(flow) for flow in step.flows],
        "spoken": {"Hand": own, **said, "Other hands": " ".join(others)},
    }


def _plate(person: Person) -> str:
    if not person.you:
        return person.name
    return "You" if fold(person.name) == "you" else f"{person.name} (you)"


@lru_cache(maxsize=_SENTENCES_KEPT)
def _spoken(marked: str) -> str:
    return plain(sentences(marked), spoken=True)


@lru_cache(maxsize=_SENTENCES_KEPT)
def _holding(person: Person, visible: Cards, size: int) -> str:
    lead = ": " if len(visible) == size else ", among them "
    named = lead + listed(card.name for card in visible) if visible else ""
    return _spoken(f"{person.does('hold')} {count(size)}{named}.")
