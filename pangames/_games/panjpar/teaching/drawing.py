"""What the narration says of the draw that follows a battle."""

from pangames._engine.cards import Cards
from pangames._language import tr
from pangames._teaching.text import People, Person, count, number, sentences, suit_name, the
from pangames._teaching.told import Told

from ..knowledge import View
from ..rules import HAND


def draws(cleared: View, drawn: Cards, after: View, people: People, told: Told) -> str:
    def cards(seat: int) -> str:
        mine = sorted(drawn, key=lambda card: card == cleared.face_up)
        return the(mine) if seat == after.seat else count(after.sizes[seat] - cleared.sizes[seat])

    first, second = cleared.attacker, 1 - cleared.attacker
    drawing = [seat for seat in (first, second) if after.sizes[seat] > cleared.sizes[seat]]
    # Who draws first matters most when the stock runs out, so it is said in full again then.
    if not after.face_up or told.is_new(f"draw-{len(drawing)}", 1):
        return sentences(
            _attacker_draws(people[first], cards(first), cleared.sizes[first], after.sizes[first]),
            _defender_draws(
                people[second], cards(second), cleared.sizes[second], after.sizes[second]
            ),
        )
    if drawing[1:]:
        return _both_draw(people[first], cards(first), people[second], cards(second))
    (seat,) = drawing
    return _one_draws(people[seat], cards(seat), people[1 - seat], after.sizes[1 - seat])


def _attacker_draws(player: Person, cards: str, had: int, has: int) -> str:
    if had > HAND:
        return player.says(
            "[The attacker would draw first](draw-up), but you keep all {count} and draw none.",
            "[The attacker would draw first](draw-up),"
            " but {player} keeps all {count} and draws none.",
            count=count(had),
        )
    if had == HAND:
        return player.says(
            "[The attacker would draw first](draw-up), but you already have five.",
            "[The attacker would draw first](draw-up), but {player} already has five.",
        )
    if has == HAND:
        return player.says(
            "You attacked, and so [draw first](draw-up): {cards}, back to five.",
            "{player} attacked, and so [draws first](draw-up): {cards}, back to five.",
            cards=cards,
        )
    return player.says(
        "You attacked, and so [draw first](draw-up): {cards}, all that is left.",
        "{player} attacked, and so [draws first](draw-up): {cards}, all that is left.",
        cards=cards,
    )


def _defender_draws(player: Person, cards: str, had: int, has: int) -> str:
    if had > HAND:
        return player.says(
            "You keep all {count} and draw none.",
            "{player} keeps all {count} and draws none.",
            count=count(had),
        )
    if had == HAND:
        return player.says("You already have five.", "{player} already has five.")
    if had == has:
        return player.says(
            "There is nothing left for you to draw.", "There is nothing left for {player} to draw."
        )
    if has == HAND:
        return player.says(
            "You draw {cards}, back to five.", "{player} draws {cards}, back to five.", cards=cards
        )
    return player.says(
        "You draw {cards}, all that is left.",
        "{player} draws {cards}, all that is left.",
        cards=cards,
    )


def _both_draw(player: Person, cards: str, other: Person, more: str) -> str:
    if other.you:
        return tr(
            "{player} [draws](draw-up) {cards}, and then you draw {more}.",
            player=player,
            cards=cards,
            more=more,
        )
    return player.says(
        "You [draw](draw-up) {cards}, and then {other} draws {more}.",
        "{player} [draws](draw-up) {cards}, and then {other} draws {more}.",
        cards=cards,
        other=other,
        more=more,
    )


def _one_draws(player: Person, cards: str, other: Person, held: int) -> str:
    if other.you:
        return tr(
            "{player} [draws](draw-up) {cards}, and you stay at {n}.",
            player=player,
            cards=cards,
            n=number(held),
        )
    return player.says(
        "You [draw](draw-up) {cards}, and {other} stays at {n}.",
        "{player} [draws](draw-up) {cards}, and {other} stays at {n}.",
        cards=cards,
        other=other,
        n=number(held),
    )


def nobody_draws(after: View, told: Told) -> str:
    if after.face_up:
        say = tr("Both hands have five cards or more, so [nobody draws](draw-up).")
    else:
        say = tr("The stock is gone, so [nobody draws](draw-up).")
    return told.teach(f"no-draw-{bool(after.face_up)}", say, 1)


def stock_gone(cleared: View, after: View, people: People) -> str:
    if after.face_up or not cleared.face_up:
        return ""
    first, second = cleared.attacker, 1 - cleared.attacker
    got = people[second if after.sizes[second] > cleared.sizes[second] else first].says(
        "You got the face-up trump, {card}, and the stock is gone.",
        "{player} got the face-up trump, {card}, and the stock is gone.",
        card=the(cleared.face_up),
    )
    stays = tr(
        "{trumps} stay trump, and from now on [an empty hand can win](win).",
        trumps=suit_name(after.trump),
    )
    return sentences(got, "" if after.outcome else stays)
