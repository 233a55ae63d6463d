"""The telling of a deal of Panjpar. It works from one seat's views, so it cannot give cards away."""

from dataclasses import replace

from .._cards import COLOURS, SUITS, Cards, ordered, without
from .._game import Moment, People
from .._telling import a_few, grouped, hand_id
from .._text import count, link, listed, number, plural, sentences, the
from .knowledge import View
from .reasons import attack_cards, why_attack, why_beats
from .rules import HAND, PAIRS_NEEDED, Attack, Defend, Guess, Move, beats, pairs_in
from .table import trial


def introduce(view: View, people: People) -> Moment:
    if view.guessing:
        say = (
            "The pack is shuffled, but nothing is dealt yet."
            f" First {link('guess', 'a guess')} settles who will attack."
        )
        return Moment(view, "Before the deal", say, options(view, people))
    stock = "the stock is gone"
    if view.face_up:
        stock = f"{the(view.face_up)} lies face up under the stock to show it"
    say = sentences(
        f"{SUITS[view.trump]} are {link('deal', 'trump')}, and {stock}.",
        f"It is {people[view.attacker].own} attack.",
    )
    return Moment(view, "The position", say, options(view, people))


def narrate(before: View, move: Move, after: View, people: People, number: int) -> list[Moment]:
    battle = f"Battle {(number + 1) // 2}"
    if isinstance(move, Guess):
        moments = _guess(before, move, after, people)
    elif isinstance(move, Attack):
        moments = [_attack(move, after, people, battle)]
    else:
        moments = _defence(before, move, after, people, battle)
    return [*moments[:-1], replace(moments[-1], view=after, ahead=options(after, people))]


def _guess(before: View, move: Guess, after: View, people: People) -> list[Moment]:
    caller, other = people[before.attacker], people[1 - before.attacker]
    call = sentences(
        f"{caller.does('call')} {move.colour}.",
        f"The call does not choose the trump suit. It is {link('guess', 'a bet on its colour')},"
        " and the prize is the first attack.",
    )
    wait = sentences(
        f"If the trump is {move.colour}, {caller.does('attack')}; if not, {other.does('do')}."
    )
    right = "right" if after.attacker == before.attacker else "wrong"
    dealt = "Five cards each" if set(after.sizes) == {HAND} else "The hands are dealt"
    turned = (after.face_up,) if after.face_up else ()
    deal = sentences(
        f"{dealt}, and the next card is {link('deal', 'turned up')}: {the(turned)}.",
        f"So {SUITS[after.trump]} are trump, and the rest of the pack covers it as the stock.",
        f"{SUITS[after.trump]} are {COLOURS[after.trump]}: {caller} {link('guess', f'guessed {right}')},"
        f" and {people[after.attacker].does('attack')} first.",
    )
    flows = tuple(("stock", hand_id(seat)) for seat in (0, 1))
    return [
        Moment(before, "The guess", call, wait),
        Moment(after, "The deal", deal, "", turned, flows),
    ]


def _attack(move: Attack, after: View, people: People, battle: str) -> Moment:
    attacker = people[after.attacker]
    last = ""
    if not after.sizes[after.attacker]:
        last = f"That empties {attacker.their} hand" + (
            f", but {link('win', 'nobody wins while the stock lasts')}." if after.face_up else "."
        )
    say = sentences(
        f"{attacker.does('attack')} with {attack_cards(move.cards)}.", why_attack(move.cards), last
    )
    flows = ((hand_id(after.attacker), "battle"),)
    return Moment(after, f"{battle}: the attack", say, "", move.cards, flows)


def _defence(before: View, move: Defend, after: View, people: People, battle: str) -> list[Moment]:
    seat = 1 - before.attacker
    left = without(before.attack, [card for card, _ in move.pairs])
    laid = trial(before, move)
    moments = []
    if move.pairs:
        say, ahead = _beating(before, move, left, people)
        flows = ((hand_id(seat), "battle"),)
        moments.append(
            replace(laid, heading=f"{battle}: the defence", say=say, ahead=ahead, flows=flows)
        )
    cleared = _cleared(laid.view, left, after)
    aside = (("battle", "aside"),) if move.pairs else ()
    draws = cleared.sizes != after.sizes
    if left:
        say = _picking_up(before, move, left, cleared, people)
        ahead = "Next, both players draw if they need to." if draws else ""
        moments.append(Moment(cleared, f"{battle}: the pick-up", say, ahead, left, aside))
    if draws:
        drawn = without(after.hands[after.seat], cleared.hands[after.seat])
        flows = tuple(("stock", hand_id(s)) for s in (0, 1) if after.sizes[s] > cleared.sizes[s])
        say = _drawing(cleared, drawn, after, people)
        moments.append(
            Moment(after, f"{battle}: the draw", say, "", drawn, flows + (() if left else aside))
        )
    elif not after.outcome:
        if not left:
            say = f"The beaten cards and their answers are {link('pick-up', 'set aside')} for good."
            moments.append(Moment(after, f"{battle}: the end", say, flows=aside))
        why = "Both hands have five cards or more" if after.face_up else "The stock is gone"
        nobody = f"{why}, so {link('draw-up', 'nobody draws')}."
        moments[-1] = replace(moments[-1], say=sentences(moments[-1].say, nobody))
    if after.outcome:
        moments.append(Moment(after, "The result", _result(after, people, drew=draws), flows=aside))
    return moments


def _cleared(laid: View, left: Cards, after: View) -> View:
    """The table between the pick-up and the draw."""
    defender = 1 - laid.attacker
    # What was on show from an earlier pick-up is on show no longer.
    hands = [
        tuple(card for card in hand if card in later)
        for hand, later in zip(laid.hands, after.hands, strict=True)
    ]
    hands[defender] = ordered(hands[defender] + left)
    sizes = tuple(size + len(left) * (seat == defender) for seat, size in enumerate(laid.sizes))
    return replace(laid, hands=tuple(hands), sizes=sizes, attack=(), heap=after.heap, turn=None)


def _beating(before: View, move: Defend, left: Cards, people: People) -> tuple[str, str]:
    defender, many = people[1 - before.attacker], len(move.pairs) > 1
    beaten = [
        f"{the(card)} with {the(answer)}{why_beats(card, answer, before.trump, briefly=many)}"
        for card, answer in move.pairs
    ]
    joined = "; ".join(beaten[:-1]) + "; and " + beaten[-1] if many else beaten[0]
    say = sentences(f"{defender.does('beat')} {joined}.")
    if left:
        return say, sentences(f"That leaves {the(left)} unanswered, to be picked up.")
    rule = link("next-attacker", "a complete defence wins the attack")
    return sentences(say, f"Nothing got through, and {rule}."), "Now the table is cleared."


def _picking_up(before: View, move: Defend, left: Cards, cleared: View, people: People) -> str:
    seat = 1 - before.attacker
    defender = people[seat]
    took = f"{defender} {link('pick-up', defender.verb('pick up'))} {the(left)}"
    took += f" and now {defender.verb('hold')} {count(cleared.sizes[seat])}."
    spare = without(before.hands[seat], [answer for _, answer in move.pairs])
    could = [(card, mine) for card in left for mine in spare if beats(mine, card, before.trump)]
    choice = ""
    if could:
        card, mine = could[0]
        choice = f"{the(mine)} could have beaten {the(card) if len(left) > 1 else 'it'}, but nobody has to beat."
    elif seat == before.seat:
        choice = f"Nothing {'else ' if move.pairs else ''}in {defender.own} hand beats {'them' if len(left) > 1 else 'it'}."
    stays = link("next-attacker", "the attack stays")
    return sentences(
        took,
        choice,
        "The beaten cards are set aside with their answers." if move.pairs else "",
        f"{count(len(left))} got through, so {stays} with {people[before.attacker]}.",
    )


def _drawing(cleared: View, drawn: Cards, after: View, people: People) -> str:
    def cards(seat: int) -> str:
        has = after.sizes[seat]
        mine = sorted(drawn, key=lambda card: card == cleared.face_up)
        named = the(mine) if seat == after.seat else count(has - cleared.sizes[seat])
        return named + (", back to five" if has == HAND else "")

    def draw(seat: int) -> str:
        player, had = people[seat], cleared.sizes[seat]
        if had > HAND:
            return f"{player.does('keep')} all {number(had)} cards and {player.verb('draw')} none."
        if had == HAND:
            return f"{player} already {player.verb('have')} five."
        if had == after.sizes[seat]:
            return f"There is nothing left for {player} to draw."
        return f"{player.does('draw')} {cards(seat)}."

    first, second = cleared.attacker, 1 - cleared.attacker
    attacker = people[first]
    leads = f"{attacker} attacked, and so {link('draw-up', attacker.verb('draw first'))}: {cards(first)}."
    if after.sizes[first] == cleared.sizes[first]:
        leads = sentences(f"{link('draw-up', 'The attacker would draw first')}, but {draw(first)}")
    gone = ""
    if cleared.face_up and not after.face_up:
        taker = people[second if after.sizes[second] > cleared.sizes[second] else first]
        gone = (
            f"The face-up trump, {the(cleared.face_up)}, went last, to {taker}."
            f" The stock is gone, and {SUITS[after.trump]} stay trump."
        )
    return sentences(leads, draw(second), gone)


def _result(after: View, people: People, *, drew: bool) -> str:
    winner = after.outcome.winner if after.outcome else None
    if winner is None:
        return (
            f"The stock is gone and both hands are empty, so the deal is {link('win', 'a draw')}."
            f" {link('match', 'Nobody scores')}."
        )
    won, lost = people[winner], people[1 - winner]
    return sentences(
        f"{'Only now, after the draw, is the deal judged. ' if drew else ''}The stock is gone and {won.does('have')} no cards,"
        f" while {lost} still {lost.verb('hold')} {number(after.sizes[1 - winner])}.",
        f"{won} {link('win', won.verb('win'))} the deal.",
    )


def options(view: View, people: People) -> str:
    """What the player to move could do, as far as this seat can tell."""
    if view.turn is None:
        return ""
    player = people[view.turn]
    if view.guessing:
        return sentences(f"{player} can call red or black.")
    if view.turn == view.seat:
        return _own_defences(view, people) if view.attack else _own_attacks(view, people)
    if len(view.attack) > 1:
        return sentences(
            f"{player} can now beat each of the {number(len(view.attack))}, or pick it up."
        )
    if view.attack:
        card = view.attack[0]
        needs = (
            "a higher trump"
            if card.suit == view.trump
            else f"a higher {SUITS[card.suit][:-1]} or any trump"
        )
        return sentences(f"{player} can beat it with {needs}, or pick it up.")
    sizes = [size for size in PAIRS_NEEDED if size <= min(view.sizes)]
    cards = count(1) if sizes == [1] else listed(map(number, sizes), "or") + " cards"
    return sentences(
        f"{player.does('attack')} next, with {cards}.", _limit(view, people, view.sizes[view.turn])
    )


def _limit(view: View, people: People, otherwise: int) -> str:
    """Why the attack cannot be as large as it otherwise could, if it cannot."""
    holds = view.sizes[1 - view.attacker]
    if not any(holds < size <= otherwise for size in PAIRS_NEEDED):
        return ""
    rule = link("attack-limit", "an attack cannot be larger")
    return f"{people[1 - view.attacker].does('hold')} only {count(holds)}, and {rule}."


def _own_attacks(view: View, people: People) -> str:
    hand, player = view.hands[view.seat], people[view.seat]
    pairs = [f"the {plural(group[0].rank)}" for group in grouped(hand) if len(group) > 1]
    able = [n for n, need in PAIRS_NEEDED.items() if need <= pairs_in(hand) and n <= len(hand)]
    most = max(n for n in able if n <= view.sizes[1 - view.seat])
    if len(hand) == 1:
        return sentences(
            f"{player.does('attack')} next, and {the(hand)} is {player.their} last card."
        )
    if most == 1:
        why = _limit(view, people, max(able)) or (
            "" if pairs else f"{player.own} hand has no pair."
        )
        return sentences(
            why, f"{player} can attack with a single card, any of the {number(len(hand))}."
        )
    which = listed(pairs, "or") if len(pairs) <= 3 else "any pair"
    five = "; or two pairs and a fifth" if most == 5 else ""
    return sentences(
        f"{player} can attack with any one card{';' if five else ', or'} {'' if five else 'with '}{which} and a third card{five}.",
        _limit(view, people, max(able)),
    )


def _own_defences(view: View, people: People) -> str:
    hand, player = view.hands[view.seat], people[view.seat]
    cheapest = sorted(hand, key=lambda card: card.suit == view.trump)
    answers = {
        card: tuple(mine for mine in cheapest if beats(mine, card, view.trump))
        for card in view.attack
    }
    can = [f"{the(card)} with {a_few(mine, 2)}" for card, mine in answers.items() if mine]
    cannot = [card for card, mine in answers.items() if not mine]
    them = "them" if len(cannot) > 1 else "it"
    if not can:
        return sentences(
            f"Nothing in {player.own} hand beats {them}, so {player} must pick {them} up."
        )
    if len(view.attack) == 1:
        return sentences(f"{player} can beat {can[0]}, or pick it up.")
    return sentences(
        f"{player} can beat {'; '.join(can)}.",
        f"Nothing beats {the(cannot, 'or')}." if cannot else "",
        f"Whatever {player.does('leave')}, {player.does('pick up')}.",
    )
