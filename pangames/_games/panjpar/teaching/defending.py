"""What the narration says of a defence: the cards beaten, picked up and set aside."""

from pangames._engine.cards import Card, Cards, without
from pangames._language import tr, tr_noun, tr_plural
from pangames._teaching.text import People, Person, a_rank, count, number, sentences, suit_name, the
from pangames._teaching.told import Told

from ..knowledge import View
from ..rules import Defend, beats
from . import news
from .phrases import a_higher, all_answered, answered, some_trumps, with_semicolons


def beating(before: View, move: Defend, after: View, people: People, told: Told) -> str:
    defender = people[1 - before.attacker]
    kinds = sorted({"higher" if card.suit == mine.suit else "trump" for card, mine in move.pairs})
    in_full = sum(told.is_new(f"beat-{kind}") for kind in kinds)
    explained = _explained(move, before.trump, told) if in_full else ""
    higher = all_answered(pair for pair in move.pairs if pair[0].suit == pair[1].suit)
    trumped = all_answered(pair for pair in move.pairs if pair[0].suit != pair[1].suit)
    if len(move.pairs) < len(before.attack) or after.outcome:
        return _beats(defender, explained, higher, trumped)
    if told.is_new("attack-passes"):
        passes = defender.says(
            "Nothing got through, so [the attack passes](next-attacker) to you.",
            "Nothing got through, so [the attack passes](next-attacker) to {player}.",
        )
        return sentences(_beats(defender, explained, higher, trumped), passes)
    return _takes_over(defender, explained, higher, trumped)


def _explained(move: Defend, trump: str, told: Told) -> str:
    """The answers with their reasons, or "" if every reason is worn out."""
    many = len(move.pairs) > 1
    whys = [_with_reason(card, answer, trump, told, briefly=many) for card, answer in move.pairs]
    if not any(whys):
        return ""
    *most, last = [
        why or answered(card, the(answer))
        for (card, answer), why in zip(move.pairs, whys, strict=True)
    ]
    return tr_noun("{most}; and {last}", most=with_semicolons(most), last=last) if most else last


def _with_reason(card: Card, answer: Card, trump: str, told: Told, *, briefly: bool) -> str:
    answers, trumps = answered(card, the(answer)), suit_name(trump)
    if card.suit == answer.suit:
        topic = f"higher-{card.suit}"
        words = tr_noun("{answers}, [{kind}](beat)", answers=answers, kind=a_higher(card, trump))
    elif briefly:
        topic = "a-trump"
        words = tr_noun("{answers}, [{kind}](beat)", answers=answers, kind=some_trumps(1))
    elif answer.rank < card.rank:
        topic = f"low-trump-{answer.rank}"
        # Translators: It is the {answers} of "You beat {answers}." Brackets may suit it better.
        words = tr_noun(
            "{answers}: [{trumps} are trump](beat), so even {rank} is enough",
            answers=answers,
            trumps=trumps,
            rank=a_rank(answer.rank),
        )
    else:
        topic = "trump-suit"
        # Translators: It is the {answers} of "You beat {answers}." Brackets may suit it better.
        words = tr_noun("{answers}: [{trumps} are trump](beat)", answers=answers, trumps=trumps)
    return told.teach(topic, words)


def _beats(defender: Person, explained: str, higher: str, trumped: str) -> str:
    if explained:
        return defender.says("You beat {answers}.", "{player} beats {answers}.", answers=explained)
    if not trumped:
        return defender.says(
            "You [beat](beat) {answers}.", "{player} [beats](beat) {answers}.", answers=higher
        )
    if not higher:
        return defender.says(
            "You [trump](beat) {answers}.", "{player} [trumps](beat) {answers}.", answers=trumped
        )
    return defender.says(
        "You [beat](beat) {answers}, and [trump](beat) {trumped}.",
        "{player} [beats](beat) {answers}, and [trumps](beat) {trumped}.",
        answers=higher,
        trumped=trumped,
    )


def _takes_over(defender: Person, explained: str, higher: str, trumped: str) -> str:
    if explained:
        return defender.says(
            "You beat {answers}, and so [take over the attack](next-attacker).",
            "{player} beats {answers}, and so [takes over the attack](next-attacker).",
            answers=explained,
        )
    if not trumped:
        return defender.says(
            "You [beat](beat) {answers}, and so [take over the attack](next-attacker).",
            "{player} [beats](beat) {answers}, and so [takes over the attack](next-attacker).",
            answers=higher,
        )
    if not higher:
        return defender.says(
            "You [trump](beat) {answers}, and so [take over the attack](next-attacker).",
            "{player} [trumps](beat) {answers}, and so [takes over the attack](next-attacker).",
            answers=trumped,
        )
    return defender.says(
        "You [beat](beat) {answers}, and [trump](beat) {trumped},"
        " and so [take over the attack](next-attacker).",
        "{player} [beats](beat) {answers}, and [trumps](beat) {trumped},"
        " and so [takes over the attack](next-attacker).",
        answers=higher,
        trumped=trumped,
    )


def to_clear(left: Cards, told: Told, *, draws: bool) -> str:
    if left:
        return told.fresh(
            tr_plural(
                "That leaves {cards} to be picked up.",
                "That leaves {cards} to be picked up.",
                len(left),
                cards=the(left),
            )
        )
    if draws:
        say = tr("Next these cards are set aside, and it is time to draw.")
        return told.teach("clearing", say, 1)
    return told.teach("battle-over", tr("The battle is over."), 1)


def _set_aside(beaten: int, told: Told) -> str:
    say = tr_plural(
        "The beaten card and its answer are [set aside](pick-up) for good.",
        "The beaten cards and their answers are [set aside](pick-up) for good.",
        beaten,
    )
    return told.teach("set-aside", say)


def setting_aside(move: Defend, after: View, people: People, told: Told) -> str:
    """The end of a battle in which nothing is picked up or drawn."""
    if in_full := _set_aside(len(move.pairs), told):
        return in_full
    attacker, other = people[after.attacker], people[1 - after.attacker]
    cards, n = count(after.sizes[after.attacker]), number(after.sizes[1 - after.attacker])
    if other.you:
        return tr(
            "With those [set aside](pick-up), {player} holds {count} and you hold {n}.",
            player=attacker,
            count=cards,
            n=n,
        )
    return attacker.says(
        "With those [set aside](pick-up), you hold {count} and {other} holds {n}.",
        "With those [set aside](pick-up), {player} holds {count} and {other} holds {n}.",
        count=cards,
        other=other,
        n=n,
    )


def picking_up(
    laid: View, left: Cards, cleared: View, after: View, people: People, told: Told
) -> str:
    seat, beaten = 1 - laid.attacker, len(laid.attack) - len(left)
    defender, attacker = people[seat], people[laid.attacker]
    stays = "" if after.outcome else told.teach("attack-stays", _stays(len(left), attacker))
    again = None if after.outcome or stays else attacker
    return sentences(
        _picks_up(defender, the(left), count(cleared.sizes[seat]), again),
        _by_choice(cleared, left, defender, told, partly=bool(beaten)),
        _set_aside(beaten, told) if beaten else "",
        stays,
        "" if after.outcome else told.fresh(news.of_pick_up(cleared, left, people)),
    )


def _picks_up(defender: Person, cards: str, held: str, attacks_again: Person | None) -> str:
    if not attacks_again:
        return defender.says(
            "You [pick up](pick-up) {cards} and now hold {count}.",
            "{player} [picks up](pick-up) {cards} and now holds {count}.",
            cards=cards,
            count=held,
        )
    if attacks_again.you:
        return tr(
            "{player} [picks up](pick-up) {cards} and now holds {count};"
            " you [attack again](next-attacker).",
            player=defender,
            cards=cards,
            count=held,
        )
    return defender.says(
        "You [pick up](pick-up) {cards} and now hold {count};"
        " {other} [attacks again](next-attacker).",
        "{player} [picks up](pick-up) {cards} and now holds {count};"
        " {other} [attacks again](next-attacker).",
        cards=cards,
        count=held,
        other=attacks_again,
    )


def _stays(through: int, attacker: Person) -> str:
    # Translators: {player} is a name, or "you".
    return tr_plural(
        "{count} got through, so [the attack stays](next-attacker) with {player}.",
        "{count} got through, so [the attack stays](next-attacker) with {player}.",
        through,
        count=count(through),
        player=attacker,
    )


def _by_choice(cleared: View, left: Cards, defender: Person, told: Told, *, partly: bool) -> str:
    spare = without(cleared.hands[1 - cleared.attacker], left)
    could = [(card, mine) for card in left for mine in spare if beats(mine, card, cleared.trump)]
    if could:
        card, answer = map(the, could[0])
        if left[1:]:
            say = tr(
                "{answer} could have beaten {card}, but beating is always a choice.",
                answer=answer,
                card=card,
            )
        else:
            say = tr(
                "{answer} could have beaten it, but beating is always a choice.", answer=answer
            )
        return told.teach("by-choice", say)
    if not defender.you:
        return ""
    if partly:
        say = tr_plural(
            "You had nothing left to beat it with.",
            "You had nothing left to beat them with.",
            len(left),
        )
    else:
        say = tr_plural(
            "You had nothing to beat it with.", "You had nothing to beat them with.", len(left)
        )
    return told.teach("no-choice", say, 1)
