"""The narration of a deal of Panjpar."""

from dataclasses import replace

from pangames._engine.cards import COLOURS, SUITS, Cards, ordered, without
from pangames._teaching.scenes import hand_id
from pangames._teaching.steps import DEALT, Step
from pangames._teaching.text import People, Person, count, link, listed, number, sentences, the
from pangames._teaching.told import Told

from ..knowledge import View
from ..rules import HAND, Attack, Defend, Guess, Move, beats
from . import news
from .layout import preview
from .prospects import options
from .reasons import attack_cards, why_attack, why_beats

__all__ = ["introduce", "narrate", "options"]


def introduce(view: View, people: People, told: Told) -> Step[View]:
    if view.guessing:
        guess = link("guess", "a guess")
        say = f"The pack is shuffled, but nothing is dealt until {guess} has been made."
        return Step(view, "start", "Before the deal", say, options(view, people, told))
    # A deal that opens in mid-play is an example of one thing, and shares its page with others.
    for topic in ("other-attack", "clearing", "draw-next", "battle-over"):
        told.is_new(topic)
    trump = f"{SUITS[view.trump]} are {link('deal', 'trump')}"
    if view.face_up:
        say = f"{the(view.face_up)} lies face up, so {trump}: they beat the other suits."
    else:
        say = f"{trump}. The stock is gone, so {link('win', 'an empty hand can win')}."
    waiting = view.turn == view.attacker != view.seat
    due = f"{people[view.attacker].does('are')} to attack." if waiting else ""
    ahead = sentences(due, options(view, people, told))
    return Step(view, "start", "The table", sentences(say), ahead)


def narrate(
    before: View, move: Move, after: View, people: People, move_number: int, told: Told
) -> list[Step[View]]:
    battle = (move_number + 1) // 2
    if isinstance(move, Guess):
        steps = _guess(before, move, after, people)
    elif isinstance(move, Attack):
        steps = [_attack(before, move, after, people, told)]
    else:
        steps = _defence(before, move, after, people, told, battle)
    part = "" if isinstance(move, Guess) else f"Battle {battle}"
    *earlier, last = steps
    ahead, last_part = options(after, people, told), "" if last.kind == "result" else part
    last = replace(last, view=after, ahead=ahead, part=last_part)
    return [*(replace(step, part=part) for step in earlier), last]


def _guess(before: View, move: Guess, after: View, people: People) -> list[Step[View]]:
    caller, other = people[before.attacker], people[1 - before.attacker]
    call = sentences(
        f"{caller.does('call')} {move.colour}.",
        f"The call does not choose the trump suit. It is {link('guess', 'a bet on its colour')},"
        " and the prize is the first attack.",
    )
    wait = f"If the trump is {move.colour}, {caller.does('attack')}; if not, {other.does('do')}."
    if after.attacker == before.attacker:
        result = f"{link('guess', 'guessed right')} and {caller.verb('attack')} first"
    else:
        result = f"{link('guess', 'guessed wrong')}, and {other.does('attack')} first"
    dealt = "Five cards each" if set(after.sizes) == {HAND} else "The hands are dealt"
    turned, suit = (after.face_up,) if after.face_up else (), SUITS[after.trump]
    deal = sentences(
        f"{dealt}, and the next is {link('deal', 'turned up')}: {the(turned)}.",
        f"That makes {suit} trump, and the rest of the pack goes on top as the stock.",
        f"{suit} are {COLOURS[after.trump]}, so {caller} {result}.",
    )
    flows = tuple(("stock", hand_id(seat)) for seat in (0, 1))
    return [
        Step(before, "guess", "The guess", call, wait),
        Step(after, DEALT, "The deal", deal, "", turned, flows),
    ]


def _attack(before: View, move: Attack, after: View, people: People, told: Told) -> Step[View]:
    attacker, size = people[after.attacker], len(move.cards)
    # That one card is enough needs saying only to a beginner who has just chosen one.
    beginner = attacker.you and after.face_up is not None
    full = told.is_new(f"attack-{size}") if size > 1 else beginner and told.is_new("single", 1)
    attacks = attacker.verb("attack") if full else link("attack-shape", attacker.verb("attack"))
    say = sentences(
        f"{attacker} {attacks} with {attack_cards(move.cards)}.",
        why_attack(move.cards) if full else "",
        told.fresh(_emptied(after, people) or news.of_attack(before, move.cards, after, people)),
    )
    flows = ((hand_id(after.attacker), "battle"),)
    return Step(after, "attack", "the attack", say, "", move.cards, flows)


def _emptied(after: View, people: People) -> str:
    if after.sizes[after.attacker]:
        return ""
    empties = f"That empties {people[after.attacker].own} hand"
    if after.face_up:
        return f"{empties}, but {link('win', 'nobody wins while the stock lasts')}."
    return f"{empties}, but {link('win', 'the battle must be fought')} to the end."


def _defence(
    before: View, move: Defend, after: View, people: People, told: Told, battle: int
) -> list[Step[View]]:
    left = without(before.attack, move.beaten)
    laid = preview(before, move)
    cleared = _cleared(laid.view, left, after)
    draws = cleared.sizes != after.sizes
    aside = (("battle", "aside"),) if move.pairs else ()
    steps = []
    if move.pairs:
        spent = told.fresh(news.of_defence(before, move.answers, after, people))
        say = sentences(_beating(before, move, after, people, told), spent)
        ahead = _to_clear(left, told, draws=draws)
        played = ((hand_id(1 - before.attacker), "battle"),)
        steps.append(
            replace(laid, kind="defence", title="the defence", say=say, ahead=ahead, flows=played)
        )
    if left:
        say = _picking_up(laid.view, left, cleared, after, people, told)
        ahead = told.teach("draw-next", "Next comes the draw.", 1) if draws else ""
        steps.append(Step(cleared, "pick-up", "the pick-up", say, ahead, left, aside))
    if draws:
        drawn = without(after.hands[after.seat], cleared.hands[after.seat])
        flows = tuple(("stock", hand_id(s)) for s in (0, 1) if after.sizes[s] > cleared.sizes[s])
        flows += () if left else aside
        say = sentences(
            _drawing(cleared, drawn, after, people, told),
            _stock_gone(cleared, after, people)
            or told.fresh(news.of_draw(cleared, drawn, people))
            or news.of_stock(battle, told),
        )
        steps.append(Step(after, "draw", "the draw", say, "", drawn, flows))
    elif not after.outcome:
        if not left:
            steps.append(
                Step(after, "end", "the end", _ending(move, after, people, told), flows=aside)
            )
        why = "Both hands have five cards or more" if after.face_up else "The stock is gone"
        nobody = f"{why}, so {link('draw-up', 'nobody draws')}."
        nobody = told.teach(f"no-draw-{bool(after.face_up)}", nobody, 1)
        steps[-1] = replace(steps[-1], say=sentences(steps[-1].say, nobody))
    if after.outcome:
        result = _result(after, people, drew=draws)
        return [*steps, Step(after, "result", "The result", result, flows=aside)]
    hidden = news.of_hiding(laid.view, after, people, told)
    return [*steps[:-1], replace(steps[-1], say=sentences(steps[-1].say, hidden))]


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


def _beating(before: View, move: Defend, after: View, people: People, told: Told) -> str:
    defender = people[1 - before.attacker]
    kinds = sorted({"higher" if card.suit == mine.suit else "trump" for card, mine in move.pairs})
    if sum(told.is_new(f"beat-{kind}") for kind in kinds):
        beat = _beating_in_full(move, before.trump, defender, told)
    else:
        beat = _beating_in_short(move, defender)
    if len(move.pairs) < len(before.attack) or after.outcome:
        return sentences(f"{beat}.")
    if told.is_new("attack-passes"):
        passes = link("next-attacker", "the attack passes")
        return sentences(f"{beat}.", f"Nothing got through, so {passes} to {defender}.")
    takes_over = link("next-attacker", defender.verb("take over the attack"))
    return sentences(f"{beat}, and so {takes_over}.")


def _beating_in_full(move: Defend, trump: str, defender: Person, told: Told) -> str:
    many = len(move.pairs) > 1
    whys = [told.fresh(why_beats(*pair, trump, briefly=many)) for pair in move.pairs]
    if not any(whys):
        return _beating_in_short(move, defender)
    *first, last = [
        f"{the(card)} with {the(answer)}{why}"
        for (card, answer), why in zip(move.pairs, whys, strict=True)
    ]
    return f"{defender.does('beat')} {'; '.join([*first, f'and {last}' if many else last])}"


def _beating_in_short(move: Defend, defender: Person) -> str:
    by_verb: dict[str, list[str]] = {"beat": [], "trump": []}
    for card, answer in move.pairs:
        verb = "beat" if card.suit == answer.suit else "trump"
        by_verb[verb].append(f"{the(card)} with {the(answer)}")
    did = [
        f"{link('beat', defender.verb(v))} {listed(pairs)}" for v, pairs in by_verb.items() if pairs
    ]
    return f"{defender} {', and '.join(did)}"


def _to_clear(left: Cards, told: Told, *, draws: bool) -> str:
    if left:
        return told.fresh(f"That leaves {the(left)} to be picked up.")
    if draws:
        return told.teach("clearing", "Next these cards are set aside, and it is time to draw.", 1)
    return told.teach("battle-over", "The battle is over.", 1)


def _set_aside(beaten: int) -> str:
    cards = "card and its answer" if beaten == 1 else "cards and their answers"
    return f"The beaten {cards} are {link('pick-up', 'set aside')} for good."


def _ending(move: Defend, after: View, people: People, told: Told) -> str:
    attacker, defender = people[after.attacker], people[1 - after.attacker]
    return told.teach("set-aside", _set_aside(len(move.pairs))) or (
        f"With those {link('pick-up', 'set aside')}, {attacker.does('hold')}"
        f" {count(after.sizes[after.attacker])} and {defender.does('hold')}"
        f" {number(after.sizes[1 - after.attacker])}."
    )


def _picking_up(
    laid: View, left: Cards, cleared: View, after: View, people: People, told: Told
) -> str:
    seat, beaten = 1 - laid.attacker, len(laid.attack) - len(left)
    defender, attacker = people[seat], people[laid.attacker]
    picks = link("pick-up", defender.verb("pick up"))
    holds = f"{defender.verb('hold')} {count(cleared.sizes[seat])}"
    took = f"{defender} {picks} {the(left)} and now {holds}"
    stays = ""
    if not after.outcome:
        rule = link("next-attacker", "the attack stays")
        full = f"{count(len(left))} got through, so {rule} with {attacker}."
        stays = told.teach("attack-stays", full)
        again = link("next-attacker", attacker.verb("attack again"))
        took += "" if stays else f"; {attacker} {again}"
    return sentences(
        f"{took}.",
        _by_choice(cleared, left, defender, told, partly=bool(beaten)),
        told.teach("set-aside", _set_aside(beaten)) if beaten else "",
        stays,
        "" if after.outcome else told.fresh(news.of_pick_up(cleared, left, people)),
    )


def _by_choice(cleared: View, left: Cards, defender: Person, told: Told, *, partly: bool) -> str:
    spare = without(cleared.hands[1 - cleared.attacker], left)
    could = [(card, mine) for card in left for mine in spare if beats(mine, card, cleared.trump)]
    if could:
        card, mine = could[0]
        beaten = f"{the(mine)} could have beaten {the(card) if left[1:] else 'it'}"
        return told.teach("by-choice", f"{beaten}, but beating is always a choice.")
    if not defender.you:
        return ""
    nothing = "nothing left" if partly else "nothing"
    return told.teach(
        "no-choice", f"You had {nothing} to beat {'them' if left[1:] else 'it'} with.", 1
    )


def _drawing(cleared: View, drawn: Cards, after: View, people: People, told: Told) -> str:
    def cards(seat: int) -> str:
        mine = sorted(drawn, key=lambda card: card == cleared.face_up)
        return the(mine) if seat == after.seat else count(after.sizes[seat] - cleared.sizes[seat])

    def up_to(seat: int) -> str:
        return cards(seat) + (
            ", back to five" if after.sizes[seat] == HAND else ", all that is left"
        )

    def draw(seat: int) -> str:
        player, had = people[seat], cleared.sizes[seat]
        if had > HAND:
            return f"{player.does('keep')} all {number(had)} cards and {player.verb('draw')} none."
        if had == HAND:
            return f"{player} already {player.verb('have')} five."
        if had == after.sizes[seat]:
            return f"There is nothing left for {player} to draw."
        return f"{player.does('draw')} {up_to(seat)}."

    first, second = cleared.attacker, 1 - cleared.attacker
    attacker, defender = people[first], people[second]
    drawing = [seat for seat in (first, second) if after.sizes[seat] > cleared.sizes[seat]]
    # Who draws first matters most when the stock runs out, so it is said in full again then.
    if not after.face_up or told.is_new(f"draw-{len(drawing)}", 1):
        if first not in drawing:
            leads = f"{link('draw-up', 'The attacker would draw first')}, but {draw(first)}"
        else:
            rule = link("draw-up", attacker.verb("draw first"))
            leads = f"{attacker} attacked, and so {rule}: {up_to(first)}."
        return sentences(leads, draw(second))
    player, rest = people[drawing[0]], 1 - drawing[0]
    draws = f"{player} {link('draw-up', player.verb('draw'))} {cards(drawing[0])}"
    if drawing[1:]:
        return sentences(f"{draws}, and then {defender.does('draw')} {cards(second)}.")
    return sentences(f"{draws}, and {people[rest].does('stay')} at {number(after.sizes[rest])}.")


def _stock_gone(cleared: View, after: View, people: People) -> str:
    if after.face_up or not cleared.face_up:
        return ""
    first, second = cleared.attacker, 1 - cleared.attacker
    taker = people[second if after.sizes[second] > cleared.sizes[second] else first]
    wins = link("win", "an empty hand can win")
    return sentences(
        f"{taker} got the face-up trump, {the(cleared.face_up)}, and the stock is gone.",
        "" if after.outcome else f"{SUITS[after.trump]} stay trump, and from now on {wins}.",
    )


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
