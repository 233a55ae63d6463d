"""Where each mistake about Panjpar shows."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations

from pangames._engine.cards import Card, by_rank, without
from pangames._language import tr
from pangames._teaching.claims import ParsedClaim, Statement
from pangames._teaching.drills import (
    ClaimQuestion,
    Drill,
    DrillSet,
    MoveQuestion,
    Turn,
    allowed,
    forbidden,
)
from pangames._teaching.text import count

from ..rules import HAND, Attack, Defend, Guess, Move, State, beats, outcome

PanjparTurn = Turn[State, Move]
LONGEST_HAND = 9  # a question about a larger one is a hunt, not a test of the rules


def _attacks(turn: PanjparTurn, *shapes: str) -> list[Attack]:
    """Attacks from the hand by the sizes of their ranks: "21" is a pair and an odd card."""
    if not isinstance(turn.move, Attack) or len(turn.hand) > LONGEST_HAND:
        return []
    return [
        Attack(cards)
        for size in sorted({sum(map(int, shape)) for shape in shapes})
        for cards in combinations(turn.hand, size)
        if "".join(sorted((str(len(g)) for g in by_rank(cards).values()), reverse=True)) in shapes
    ]


def _three_odd(turn: PanjparTurn, *, run: bool) -> list[MoveQuestion[Move]]:
    return allowed(
        a for a in _attacks(turn, "111") if (a.cards[2].rank - a.cards[0].rank == 2) == run
    )


def _answers(turn: PanjparTurn, test: Callable[[Card, Card, str], bool]) -> list[Move]:
    """Defences of a lone attack card with an answer that passes ``test(card, answer, trump)``."""
    if len(turn.before.attack) != 1:
        return []
    card = turn.before.attack[0]
    return [Defend(((card, mine),)) for mine in turn.hand if test(card, mine, turn.before.trump)]


def _trumping_with_the_suit(turn: PanjparTurn) -> list[MoveQuestion[Move]]:
    suits = {card.suit for card in turn.hand}
    return forbidden(
        _answers(turn, lambda c, a, trump: c.suit in suits and c.suit != a.suit == trump)
    )


def _needless_pick_up(turn: PanjparTurn) -> list[MoveQuestion[Move]]:
    return forbidden([Defend()] if _answers(turn, lambda c, a, trump: beats(a, c, trump)) else [])


def _borrowed_trump(turn: PanjparTurn) -> list[MoveQuestion[Move]]:
    attack, face_up = turn.before.attack, turn.before.stock[-1:]
    return allowed([Defend(((attack[0], face_up[0]),))] if len(attack) == 1 and face_up else [])


def _call(turn: PanjparTurn, *, right: bool) -> Iterator[ClaimQuestion]:
    if isinstance(turn.move, Guess) and (turn.after.attacker == turn.seat) == right:
        first, other = (
            ParsedClaim("attacks-first", seat)
            for seat in (turn.after.attacker, 1 - turn.after.attacker)
        )
        about = (
            tr("You called red, and now the cards are dealt.")
            if turn.move.colour == "red"
            else tr("You called black, and now the cards are dealt.")
        )
        yield ClaimQuestion(tr("Who attacks first?"), first, other, about, when="after")


def _picked_up(turn: PanjparTurn) -> bool:
    return isinstance(turn.move, Defend) and bool(turn.after.picked_up) and not outcome(turn.after)


def _wins(turn: PanjparTurn, seat: int) -> Statement:
    return Statement(turn.people[seat].says("you win", "{player} wins"), ParsedClaim("wins", seat))


def _partly_beaten(turn: PanjparTurn) -> Iterator[ClaimQuestion]:
    left, attack = len(turn.after.picked_up), len(turn.before.attack)
    if _picked_up(turn) and left < attack:
        right, wrong = (ParsedClaim("picks-up", turn.seat, (n,)) for n in (left, attack))
        yield ClaimQuestion(tr("How many cards do you pick up?"), right, wrong)


def _attack_stays(turn: PanjparTurn) -> Iterator[ClaimQuestion]:
    if _picked_up(turn):
        right, wrong = (ParsedClaim("attacks-next", seat) for seat in (1 - turn.seat, turn.seat))
        yield ClaimQuestion(tr("Who attacks next?"), right, wrong)


def _out_of_turn(turn: PanjparTurn) -> Iterator[ClaimQuestion]:
    if _picked_up(turn):
        card = without(turn.after.hands[turn.seat], turn.before.stock)[0]
        may = ParsedClaim("may-attack-with", turn.seat, cards=(card,))
        yield ClaimQuestion(
            tr("And then?"),
            replace(may, negated=True),
            may,
            why=tr(
                "You let a card through, so it is still {player}'s turn to attack.",
                player=turn.people[1 - turn.seat],
            ),
        )


def _both_draw(turn: PanjparTurn) -> Iterator[ClaimQuestion]:
    drawn = set(turn.after.hands[turn.seat]) & set(turn.before.stock)
    if drawn and len(turn.before.hands[1 - turn.seat]) < HAND:
        right, wrong = (ParsedClaim("draws-first", seat) for seat in (1 - turn.seat, turn.seat))
        yield ClaimQuestion(tr("Who draws first?"), right, wrong)


def _over_five(turn: PanjparTurn) -> Iterator[ClaimQuestion]:
    if _picked_up(turn) and (size := len(turn.after.hands[turn.seat])) > HAND:
        right, wrong = (ParsedClaim("holds", turn.seat, (n,)) for n in (size, HAND))
        yield ClaimQuestion(
            tr("How many cards do you hold when the next battle starts?"), right, wrong
        )


def _last_draw(turn: PanjparTurn) -> Iterator[ClaimQuestion]:
    if (stock := turn.before.stock) and not turn.after.stock:
        yield ClaimQuestion(
            tr("How do things stand after the draw?"),
            ParsedClaim("stock-gone"),
            ParsedClaim("face-up", cards=stock[-1:]),
            tr("Counting the face-up trump, the stock holds {cards}.", cards=count(len(stock))),
        )


def _emptied(turn: PanjparTurn, *, stock: bool) -> Iterator[ClaimQuestion]:
    other = 1 - turn.seat
    if not isinstance(turn.move, Defend) or turn.before.hands[other]:
        return
    if stock and turn.before.stock:
        why = tr(
            "{player}'s hand is empty, but there are cards left to draw, and the draw comes first.",
            player=turn.people[other],
        )
        draws = ParsedClaim("draws-first", other)
        yield ClaimQuestion(tr("What happens now?"), draws, _wins(turn, other), why=why)
    elif not stock and not turn.before.stock and not turn.after.picked_up:
        drawn = Statement(tr("the deal is a draw"), ParsedClaim("tie"))
        right = _wins(turn, other) if turn.after.hands[turn.seat] else drawn
        yield ClaimQuestion(tr("How does the deal end?"), right, _wins(turn, turn.seat))


_DRILLS: tuple[Drill[State, Move], ...] = (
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
DRILLS = DrillSet(
    _DRILLS, ("Amir", "Hassan"), player_counts=(2,), level="medium", random_move_rate=0.4
)
