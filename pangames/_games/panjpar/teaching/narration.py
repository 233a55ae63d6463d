"""The narration of a deal of Panjpar."""

from dataclasses import replace

from pangames._engine.cards import COLOURS, SUITS, Cards, ordered, without
from pangames._teaching.scenes import hand_id
from pangames._teaching.steps import DEALT, Step
from pangames._teaching.text import People, count, link, number, sentences, the

from ..knowledge import View
from ..rules import HAND, Attack, Defend, Guess, Move, beats
from .layout import preview
from .prospects import options
from .reasons import attack_cards, why_attack, why_beats

__all__ = ["introduce", "narrate", "options"]


def introduce(view: View, people: People) -> Step[View]:
    if view.guessing:
        guess = link("guess", "a guess")
        say = f"The pack is shuffled, but nothing is dealt until {guess} has been made."
        return Step(view, "start", "Before the deal", say, options(view, people))
    trump = f"{SUITS[view.trump]} are {link('deal', 'trump')}"
    if view.face_up:
        say = f"{the(view.face_up)} lies face up, so {trump}: they beat the other suits."
    else:
        say = f"{trump}. The stock is gone, so {link('win', 'an empty hand can win')}."
    return Step(view, "start", "The table", sentences(say), options(view, people))


def narrate(before: View, move: Move, after: View, people: People, number: int) -> list[Step[View]]:
    battle = f"Battle {(number + 1) // 2}"
    if isinstance(move, Guess):
        steps = _guess(before, move, after, people)
    elif isinstance(move, Attack):
        steps = [_attack(move, after, people, battle)]
    else:
        steps = _defence(before, move, after, people, battle)
    return [*steps[:-1], replace(steps[-1], view=after, ahead=options(after, people))]


def _guess(before: View, move: Guess, after: View, people: People) -> list[Step[View]]:
    caller, other = people[before.attacker], people[1 - before.attacker]
    call = sentences(
        f"{caller.does('call')} {move.colour}.",
        f"The call does not choose the trump suit. It is {link('guess', 'a bet on its colour')},"
        " and the prize is the first attack.",
    )
    wait = f"If the trump is {move.colour}, {caller.does('attack')}; if not, {other.does('do')}."
    if after.attacker == before.attacker:
        verdict = f"{link('guess', 'guessed right')} and {caller.verb('attack')} first"
    else:
        verdict = f"{link('guess', 'guessed wrong')}, and {other.does('attack')} first"
    dealt = "Five cards each" if set(after.sizes) == {HAND} else "The hands are dealt"
    turned, suit = (after.face_up,) if after.face_up else (), SUITS[after.trump]
    deal = sentences(
        f"{dealt}, and the next is {link('deal', 'turned up')}: {the(turned)}.",
        f"That makes {suit} trump, and the rest of the pack goes on top as the stock.",
        f"{suit} are {COLOURS[after.trump]}, so {caller} {verdict}.",
    )
    flows = tuple(("stock", hand_id(seat)) for seat in (0, 1))
    return [
        Step(before, "guess", "The guess", call, wait),
        Step(after, DEALT, "The deal", deal, "", turned, flows),
    ]


def _attack(move: Attack, after: View, people: People, battle: str) -> Step[View]:
    attacker = people[after.attacker]
    last = ""
    if not after.sizes[after.attacker]:
        wait = "nobody wins while the stock lasts" if after.face_up else "the battle must be fought"
        last = f"That empties {attacker.own} hand, but {link('win', wait)}"
        last += "." if after.face_up else " to the end."
    say = sentences(
        f"{attacker.does('attack')} with {attack_cards(move.cards)}.", why_attack(move.cards), last
    )
    flows = ((hand_id(after.attacker), "battle"),)
    return Step(after, "attack", "the attack", say, "", move.cards, flows, part=battle)


def _defence(
    before: View, move: Defend, after: View, people: People, battle: str
) -> list[Step[View]]:
    left = without(before.attack, move.beaten)
    laid = preview(before, move)
    cleared = _cleared(laid.view, left, after)
    draws = cleared.sizes != after.sizes
    aside = (("battle", "aside"),) if move.pairs else ()
    steps = []
    if move.pairs:
        say = _beating(before, move, after, people)
        ahead = _to_clear(left, draws=draws)
        played = ((hand_id(1 - before.attacker), "battle"),)
        steps.append(
            replace(
                laid,
                kind="defence",
                title="the defence",
                part=battle,
                say=say,
                ahead=ahead,
                flows=played,
            )
        )
    if left:
        say = sentences(_picking_up(before, move, left, people), _staying(left, after, people))
        ahead = "Next comes the draw." if draws else ""
        steps.append(Step(cleared, "pick-up", "the pick-up", say, ahead, left, aside, part=battle))
    if draws:
        drawn = without(after.hands[after.seat], cleared.hands[after.seat])
        flows = tuple(("stock", hand_id(s)) for s in (0, 1) if after.sizes[s] > cleared.sizes[s])
        flows += () if left else aside
        say = _drawing(cleared, drawn, after, people)
        steps.append(Step(after, "draw", "the draw", say, "", drawn, flows, part=battle))
    elif not after.outcome:
        if not left:
            steps.append(Step(after, "end", "the end", _set_aside(move), flows=aside, part=battle))
        why = "Both hands have five cards or more" if after.face_up else "The stock is gone"
        nobody = f"{why}, so {link('draw-up', 'nobody draws')}."
        steps[-1] = replace(steps[-1], say=sentences(steps[-1].say, nobody))
    if after.outcome:
        steps.append(
            Step(after, "result", "The result", _result(after, people, drew=draws), flows=aside)
        )
    return steps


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


def _beating(before: View, move: Defend, after: View, people: People) -> str:
    defender, many = people[1 - before.attacker], len(move.pairs) > 1
    beaten = [
        f"{the(card)} with {the(answer)}{why_beats(card, answer, before.trump, briefly=many)}"
        for card, answer in move.pairs
    ]
    joined = "; ".join([*beaten[:-1], f"and {beaten[-1]}"]) if many else beaten[0]
    passes = ""
    if len(move.pairs) == len(before.attack) and not after.outcome:
        rule = link("next-attacker", "the attack passes")
        passes = f"Nothing got through, so {rule} to {defender}."
    return sentences(f"{defender.does('beat')} {joined}.", passes)


def _to_clear(left: Cards, *, draws: bool) -> str:
    if left:
        return f"That leaves {the(left)} to be picked up."
    return (
        "Next these cards are set aside, and it is time to draw."
        if draws
        else "The battle is over."
    )


def _set_aside(move: Defend) -> str:
    one = len(move.pairs) == 1
    cards = "card and its answer" if one else "cards and their answers"
    return f"The beaten {cards} are {link('pick-up', 'set aside')} for good."


def _picking_up(before: View, move: Defend, left: Cards, people: People) -> str:
    seat = 1 - before.attacker
    defender, holds = people[seat], before.sizes[seat] - len(move.pairs) + len(left)
    picks = link("pick-up", defender.verb("pick up"))
    took = f"{defender} {picks} {the(left)} and now {defender.verb('hold')} {count(holds)}."
    spare = without(before.hands[seat], move.answers)
    could = [(card, mine) for card in left for mine in spare if beats(mine, card, before.trump)]
    choice = ""
    if could:
        card, mine = could[0]
        target = the(card) if len(left) > 1 else "it"
        choice = f"{the(mine)} could have beaten {target}, but beating is always a choice."
    elif seat == before.seat:
        nothing = "Nothing left" if move.pairs else "Nothing"
        choice = f"{nothing} in {defender.own} hand could beat {'them' if left[1:] else 'it'}."
    return sentences(took, choice, _set_aside(move) if move.pairs else "")


def _staying(left: Cards, after: View, people: People) -> str:
    if after.outcome:
        return ""
    stays = link("next-attacker", "the attack stays")
    return f"{count(len(left))} got through, so {stays} with {people[after.attacker]}."


def _drawing(cleared: View, drawn: Cards, after: View, people: People) -> str:
    def cards(seat: int) -> str:
        has = after.sizes[seat]
        mine = sorted(drawn, key=lambda card: card == cleared.face_up)
        named = the(mine) if seat == after.seat else count(has - cleared.sizes[seat])
        return named + (", back to five" if has == HAND else ", all that is left")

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
    if after.sizes[first] == cleared.sizes[first]:
        leads = f"{link('draw-up', 'The attacker would draw first')}, but {draw(first)}"
    else:
        rule = link("draw-up", attacker.verb("draw first"))
        leads = f"{attacker} attacked, and so {rule}: {cards(first)}."
    gone = ""
    if cleared.face_up and not after.face_up:
        taker = people[second if after.sizes[second] > cleared.sizes[second] else first]
        got = f"{taker} got the face-up trump, {the(cleared.face_up)}"
        gone = f"{got}, and the stock is gone."
        gone += "" if after.outcome else f" {SUITS[after.trump].capitalize()} stay trump."
    return sentences(leads, draw(second), gone)


def _result(after: View, people: People, *, drew: bool) -> str:
    winner = after.outcome.winner if after.outcome else None
    if winner is None:
        return (
            f"The stock is gone and both hands are empty, so the deal is {link('win', 'a draw')}."
            f" {link('match', 'Nobody scores')}."
        )
    won, lost = people[winner], people[1 - winner]
    holding = f"{lost} still {lost.verb('hold')} {number(after.sizes[1 - winner])}"
    return sentences(
        "The hands are judged only now, after the draw." if drew else "",
        f"The stock is gone and {won.does('have')} no cards, while {holding}.",
        f"{won} {link('win', won.verb('win'))} the deal.",
    )
