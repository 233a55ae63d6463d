"""Where each mistake about Panjpar shows."""

from collections.abc import Callable, Iterator
from itertools import combinations

from pangames._engine.cards import Card, by_rank, without, write_cards
from pangames._teaching.drills import Drill, Poser, Trap, Turn, allowed, forbidden

from ..rules import HAND, Attack, Defend, Guess, Move, beats, outcome

NAMES = ("Amir", "Hassan")
TABLES = (2,)  # how many players sit down to the deals that questions come from
LEVEL = "medium"  # at which they play
WHIM = 0.4  # how often the second player makes any move at all, which leads to lopsided hands
LONGEST_HAND = 9  # a question about a larger one is a hunt, not a test of the rules


def _attacks(turn: Turn, *shapes: str) -> list[Attack]:
    """Attacks from the hand by the sizes of their ranks: "21" is a pair and an odd card."""
    if not isinstance(turn.move, Attack) or len(turn.hand) > LONGEST_HAND:
        return []
    return [
        Attack(cards)
        for size in sorted({sum(map(int, shape)) for shape in shapes})
        for cards in combinations(turn.hand, size)
        if "".join(sorted((str(len(g)) for g in by_rank(cards).values()), reverse=True)) in shapes
    ]


def _three_odd(turn: Turn, *, run: bool) -> list[Trap]:
    return allowed(
        a for a in _attacks(turn, "111") if (a.cards[2].rank - a.cards[0].rank == 2) == run
    )


def _answers(turn: Turn, test: Callable[[Card, Card, str], bool]) -> list[Move]:
    """Defences of a lone attack card with an answer that passes ``test(card, answer, trump)``."""
    if len(turn.before.attack) != 1:
        return []
    card = turn.before.attack[0]
    return [Defend(((card, mine),)) for mine in turn.hand if test(card, mine, turn.before.trump)]


def _trumping_with_the_suit(turn: Turn) -> list[Trap]:
    suits = {card.suit for card in turn.hand}
    return forbidden(
        _answers(turn, lambda c, a, trump: c.suit in suits and c.suit != a.suit == trump)
    )


def _needless_pick_up(turn: Turn) -> list[Trap]:
    return forbidden([Defend()] if _answers(turn, lambda c, a, trump: beats(a, c, trump)) else [])


def _borrowed_trump(turn: Turn) -> list[Trap]:
    attack, face_up = turn.before.attack, turn.before.stock[-1:]
    return allowed([Defend(((attack[0], face_up[0]),))] if len(attack) == 1 and face_up else [])


def _call(turn: Turn, *, right: bool) -> Iterator[Poser]:
    if isinstance(turn.move, Guess) and (turn.after.attacker == turn.seat) == right:
        first, other = (
            f"{turn.name(s)} attack{'s' * (s != turn.seat)} first"
            for s in (turn.after.attacker, 1 - turn.after.attacker)
        )
        about = f"You called {turn.move.colour}, and now the cards are dealt."
        yield Poser("Who attacks first?", first, other, about, when="after")


def _other(turn: Turn) -> str:
    return turn.name(1 - turn.seat)


def _picked_up(turn: Turn) -> bool:
    return isinstance(turn.move, Defend) and bool(turn.after.picked_up) and not outcome(turn.after)


def _partly_beaten(turn: Turn) -> Iterator[Poser]:
    if _picked_up(turn) and turn.move.pairs:
        left, attack = len(turn.after.picked_up), len(turn.before.attack)
        right = f"you pick up {left} card{'s' * (left > 1)}"
        yield Poser("How many cards do you pick up?", right, f"you pick up {attack} cards")


def _attack_stays(turn: Turn) -> Iterator[Poser]:
    if _picked_up(turn):
        yield Poser("Who attacks next?", f"{_other(turn)} attacks next", "you attack next")


def _out_of_turn(turn: Turn) -> Iterator[Poser]:
    if _picked_up(turn):
        card = without(turn.after.hands[turn.seat], turn.before.stock)[0]
        wrong = f"you may attack with the {card}"
        why = f"You let a card through, so it is still {_other(turn)}'s turn to attack."
        yield Poser("And then?", wrong.replace("may", "may not"), wrong, why=why)


def _both_draw(turn: Turn) -> Iterator[Poser]:
    if isinstance(turn.move, Defend) and len(turn.before.hands[1 - turn.seat]) < HAND:
        drawn = [card for card in turn.after.hands[turn.seat] if card in turn.before.stock]
        if drawn:
            yield Poser("Who draws first?", f"{_other(turn)} draws first", "you draw first")


def _over_five(turn: Turn) -> Iterator[Poser]:
    if _picked_up(turn) and (size := len(turn.after.hands[turn.seat])) > HAND:
        prompt = "How many cards do you hold when the next battle starts?"
        yield Poser(prompt, f"you hold {size} cards", f"you hold {HAND} cards")


def _last_draw(turn: Turn) -> Iterator[Poser]:
    if (left := len(turn.before.stock)) and not turn.after.stock:
        claim = f"the stock holds {left} card{'s' * (left > 1)}"
        about = f"Counting the face-up trump, {{panjpar}}`{claim}`."
        stays = f"the face-up card is the {write_cards(turn.before.stock[-1:])}"
        yield Poser("How do things stand after the draw?", "the stock is gone", stays, about)


def _emptied(turn: Turn, *, stock: bool) -> Iterator[Poser]:
    if not isinstance(turn.move, Defend) or turn.before.hands[1 - turn.seat]:
        return
    if stock and turn.before.stock:
        other = _other(turn)
        why = (
            f"{other}'s hand is empty, but there are cards left to draw, and the draw comes first."
        )
        yield Poser("What happens now?", f"{other} draws first", f"{other} wins", why=why)
    elif not stock and not turn.before.stock and not turn.after.picked_up:
        right = f"{_other(turn)} wins" if turn.after.hands[turn.seat] else "the deal is a draw"
        yield Poser("How does the deal end?", right, "you win")


DRILLS = (
    Drill("guess", "guess-suit", lambda t: _call(t, right=True)),
    Drill("guess", "guess-sets-trump", lambda t: _call(t, right=False)),
    Drill("turn", "alternate", _out_of_turn),
    Drill("own-cards", "swap-trump", _borrowed_trump),
    Drill("attack-size", "even-attack", lambda t: allowed(_attacks(t, "2", "22", "4"))),
    Drill("attack-shape", "any-three", lambda t: _three_odd(t, run=False)),
    Drill("attack-shape", "run", lambda t: _three_odd(t, run=True)),
    Drill("attack-shape", "no-triple", lambda t: forbidden(_attacks(t, "3"))),
    Drill("attack-shape", "triple-in-five", lambda t: allowed(_attacks(t, "311"))),
    Drill("attack-shape", "no-four-in-five", lambda t: forbidden(_attacks(t, "41"))),
    Drill("attack-limit", "no-limit", lambda t: allowed(_attacks(t, "21", "3", "221", "32"))),
    Drill(
        "beat",
        "higher-other-suit",
        lambda t: allowed(_answers(t, lambda c, a, trump: a.rank > c.rank and c.suit != trump)),
    ),
    Drill("beat", "equal-rank", lambda t: allowed(_answers(t, lambda c, a, _: a.rank == c.rank))),
    Drill(
        "beat",
        "ace-beats-trump",
        lambda t: allowed(_answers(t, lambda c, a, trump: a.rank == 14 and c.suit == trump)),
    ),
    Drill(
        "beat",
        "ace-beats-trump",
        lambda t: forbidden(_answers(t, lambda c, a, trump: c.rank == 14 and a.suit == trump)),
    ),
    Drill(
        "beat",
        "any-trump",
        lambda t: allowed(_answers(t, lambda c, a, trump: a.suit == c.suit == trump)),
    ),
    Drill("beat", "must-follow", _trumping_with_the_suit),
    Drill("pick-up", "must-beat", _needless_pick_up),
    Drill("pick-up", "pick-up-all", _partly_beaten),
    Drill("next-attacker", "alternate", _attack_stays),
    Drill("draw-up", "defender-first", _both_draw),
    Drill("draw-up", "discard", _over_five),
    Drill("draw-up", "trump-stays", _last_draw),
    Drill("win", "early-win", lambda t: _emptied(t, stock=True)),
    Drill("win", "last-card-beaten", lambda t: _emptied(t, stock=False)),
)
