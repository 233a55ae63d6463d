"""What the games have in common when they draw their table."""

from collections.abc import Sequence

from pangames._engine.cards import CARDS, Card, Cards
from pangames._engine.fields import fold
from pangames._engine.game import View
from pangames._language import Noun, cache_by_language, current, tr

from .frames import Hand, Scene, Zone
from .steps import Step
from .text import People, Person, card_name, count, plain, sentences

_CODES = {card: code for code, card in CARDS.items()}
_SENTENCES_KEPT = 4096  # most of a scene is as it was a move ago, and a server has many tables


def codes(cards: Sequence[Card]) -> list[str]:
    return [_CODES[card] for card in cards]


def hand_id(seat: int) -> str:
    return f"hand-{seat}"


def spoken_names(cards: Sequence[Card]) -> Noun:
    """ "seven of hearts and two of spades"."""
    return Noun(lambda grammar, form: grammar.listed([card_name(c, form) for c in cards], "and"))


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
        "spoken": {tr("Hand"): own, **said, tr("Other hands"): " ".join(others)},
    }


@cache_by_language(maxsize=_SENTENCES_KEPT)
def _plate(person: Person) -> str:
    if not person.you:
        return person.name
    if fold(person.name) in ("you", fold(current().grammar.you(""))):
        return tr("You", context="name plate")
    return tr("{name} (you)", name=person.name)


@cache_by_language(maxsize=_SENTENCES_KEPT)
def _spoken(marked: str) -> str:
    return plain(sentences(marked), spoken=True)


@cache_by_language(maxsize=_SENTENCES_KEPT)
def _holding(person: Person, visible: Cards, size: int) -> str:
    names = spoken_names(visible)
    if not size:
        said = person.says("You hold no cards.", "{player} holds no cards.")
    elif not visible:
        said = person.says("You hold {cards}.", "{player} holds {cards}.", cards=count(size))
    elif len(visible) == size:
        said = person.says(
            "You hold {cards}: {names}.",
            "{player} holds {cards}: {names}.",
            cards=count(size),
            names=names,
        )
    else:
        said = person.says(
            "You hold {cards}, among them {names}.",
            "{player} holds {cards}, among them {names}.",
            cards=count(size),
            names=names,
        )
    return _spoken(said)
