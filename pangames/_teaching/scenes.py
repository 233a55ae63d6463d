"""What the games have in common when they speak, draw their table and offer cards."""

from collections.abc import Sequence

from pangames._engine.cards import Card, Cards, by_rank, ordered, without
from pangames._engine.verdicts import Violation

from .frames import Hand, Scene, Zone
from .game import Moment, People, View
from .text import Person, count, link, listed, number, plain, plural, sentences, the

OFFERED = 6  # every selection from this many cards can be judged when the book is built
OVER = f"The deal is over, and {link('turn', 'no move follows the end')}."


def codes(cards: Sequence[Card]) -> list[str]:
    return list(map(str, cards))


def hand_id(seat: int) -> str:
    return f"hand-{seat}"


def some_of(rank: int, n: int) -> str:
    """ "two sevens", "all four nines"."""
    return f"{'all ' if n == 4 else ''}{number(n)} {plural(rank)}"


def a_few(cards: Cards, most: int = 3) -> str:
    """Cards to choose from: "the 9♥ or the J♥", and only the first few of many."""
    if len(cards) <= most + 1:
        return the(cards, "or")
    return f"{the(cards[:most], 'or')} (or {count(len(cards) - most, 'other')})"


def grouped(cards: Cards) -> list[list[Card]]:
    """By rank, the largest group first."""
    return sorted(by_rank(cards).values(), key=len, reverse=True)


def offered(hand: Cards, wanted: Cards) -> Cards:
    """The wanted cards and their nearest neighbours in rank, which make the likeliest slips."""
    others = sorted(
        without(hand, wanted),
        key=lambda card: min((abs(card.rank - near.rank) for near in wanted), default=0),
    )
    return ordered([*wanted, *others][:OFFERED])


def not_own(violation: Violation, player: Person) -> str:
    if violation.way == "twice":
        once = link("own-cards", "played only once")
        return sentences(f"{the(violation.cards)} cannot be used twice: a card is {once}.")
    rule = link("own-cards", f"only cards from {player.their} hand")
    return sentences(
        f"{player.does('do')} not hold {the(violation.cards, 'or')}, and may play {rule}."
    )


def scene_of(
    moment: Moment, people: People, tags: Sequence[str], zones: list[Zone], spoken: dict[str, str]
) -> Scene:
    view = moment.view
    seats = [(view.seat + step) % len(people) for step in range(len(people))]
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
        "lit": codes(moment.lit),
        "faulty": [],
        "flows": [list(flow) for flow in moment.flows],
        "spoken": {name: plain(sentences(text), spoken=True) for name, text in said.items()},
    }


def _plate(person: Person) -> str:
    if not person.you:
        return person.name
    return "You" if person.name.casefold() == "you" else f"{person.name} (you)"


def _holding(view: View, seat: int, people: People) -> str:
    visible, size = view.hands[seat], view.sizes[seat]
    lead = ": " if len(visible) == size else ", among them "
    named = lead + listed(card.name for card in visible) if visible else ""
    return sentences(f"{people[seat].does('hold')} {count(size)}{named}.")
