"""How a table of Panjpar is laid out."""

from dataclasses import replace

from pangames._engine.cards import Card, without
from pangames._language import tr, tr_noun
from pangames._teaching.frames import Scene, Zone
from pangames._teaching.scenes import codes, scene_of
from pangames._teaching.steps import Step
from pangames._teaching.text import People, listed, sentences, suit_name, the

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
            "label": tr("Battle"),
            "cards": codes(view.attack),
            "covers": covers,
        },
        {
            "id": "aside",
            "layout": "heap",
            "label": tr("Set aside"),
            "cards": [],
            "backs": view.heap,
        },
    ]
    battle = listed(
        tr_noun("{card} under {answer}", card=the(card), answer=the(step.covers[card]))
        if card in step.covers
        else the(card)
        for card in view.attack
    )
    spoken = {
        tr("Trump"): _trump(view),
        tr("Table"): tr("On the table: {cards}.", cards=battle)
        if battle
        else tr("No attack lies on the table."),
    }
    return scene_of(step, people, [_tag(view, seat) for seat in (0, 1)], zones, spoken)


def _stock(view: View) -> Zone:
    if view.guessing:
        return {"id": "stock", "layout": "stock", "label": tr("Pack"), "cards": [], "backs": True}
    return {
        "id": "stock",
        "layout": "stock",
        "label": tr("Stock") if view.face_up else tr("Stock gone"),
        "cards": codes([view.face_up] if view.face_up else []),
        # Even over the last card: the table tells only when it is gone.
        "backs": bool(view.face_up),
        "suit": view.trump,
        "note": sentences(tr("{trumps} are trump", trumps=suit_name(view.trump))),
    }


def _trump(view: View) -> str:
    if view.guessing:
        return tr("No card has been turned up yet.")
    trumps = suit_name(view.trump)
    if not view.face_up:
        return tr("{trumps} are trump, and the stock is gone.", trumps=trumps)
    return tr(
        "{trumps} are trump, and {card} lies under the stock.",
        trumps=trumps,
        card=the(view.face_up),
    )


def _tag(view: View, seat: int) -> str:
    if view.outcome and view.outcome.winner is None:
        return tr("draw", context="name plate")
    if view.outcome:
        return tr("winner", context="name plate") if view.outcome.winner == seat else ""
    if view.guessing:
        return tr("calling", context="name plate") if seat == view.attacker else ""
    if seat == view.attacker:
        return tr("attacking", context="name plate")
    return tr("defending", context="name plate")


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
