"""How a table of Panjpar is laid out."""

from dataclasses import replace

from pangames._engine.cards import SUITS, Card, without
from pangames._teaching.frames import Scene, Zone
from pangames._teaching.scenes import codes, scene_of
from pangames._teaching.steps import Step
from pangames._teaching.text import People, listed, the

from ..knowledge import View
from ..rules import Attack, Defend, Move


def scene(step: Step[View], people: People) -> Scene:
    view = step.view
    covers = {str(card): str(answer) for card, answer in step.covers.items()}
    zones: list[Zone] = [
        _stock(view),
        {
            "id": "battle",
            "layout": "pairs",
            "label": "Battle",
            "cards": codes(view.attack),
            "covers": covers,
        },
        {"id": "aside", "layout": "heap", "label": "Set aside", "cards": [], "backs": view.heap},
    ]
    battle = listed(
        the(card) + (f" under {the(step.covers[card])}" if card in step.covers else "")
        for card in view.attack
    )
    spoken = {
        "Trump": _trump(view),
        "Table": f"On the table: {battle}." if battle else "No attack lies on the table.",
    }
    return scene_of(step, people, [_tag(view, seat) for seat in (0, 1)], zones, spoken)


def _stock(view: View) -> Zone:
    if view.guessing:
        return {"id": "stock", "layout": "stock", "label": "Pack", "cards": [], "backs": True}
    return {
        "id": "stock",
        "layout": "stock",
        "label": "Stock" if view.face_up else "Stock gone",
        "cards": codes([view.face_up] if view.face_up else []),
        "backs": bool(
            view.face_up
        ),  # even over the last card: the table tells only when it is gone
        "suit": view.trump,
        "note": f"{SUITS[view.trump].capitalize()} are trump",
    }


def _trump(view: View) -> str:
    if view.guessing:
        return "No card has been turned up yet."
    stock = f"{the(view.face_up)} lies under the stock" if view.face_up else "the stock is gone"
    return f"{SUITS[view.trump]} are trump, and {stock}."


def _tag(view: View, seat: int) -> str:
    if view.outcome:
        return "draw" if view.outcome.winner is None else "winner" * (view.outcome.winner == seat)
    if view.guessing:
        return "calling" * (seat == view.attacker)
    return "attacking" if seat == view.attacker else "defending"


def preview(view: View, move: Move) -> Step[View]:
    if not isinstance(move, Defend):
        return Step(view, lit=move.cards if isinstance(move, Attack) else ())
    defender = 1 - view.attacker
    covers: dict[Card, Card] = {}
    for card, answer in move.pairs:
        # An answer that the viewer can see is not the defender's stays where it is.
        elsewhere = (*view.attack, *view.hands[view.attacker], view.face_up, *covers.values())
        held = answer in view.hands[defender] or len(view.hands[defender]) < view.sizes[defender]
        if card in view.attack and card not in covers and held and answer not in elsewhere:
            covers[card] = answer
    answers = tuple(covers.values())
    hands = tuple(without(hand, answers) for hand in view.hands)
    sizes = tuple(size - len(answers) * (seat == defender) for seat, size in enumerate(view.sizes))
    return Step(replace(view, hands=hands, sizes=sizes), lit=answers or view.attack, covers=covers)
