"""Where each mistake about Pan shows."""

from collections.abc import Callable, Iterator
from itertools import combinations

from pangames._engine.cards import Card, Cards, by_rank
from pangames._language import tr, tr_lazy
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
from pangames._teaching.text import People, sentences, the

from ..repetition import add_position
from ..rules import OPENER, Move, Play, State, Take, goes_back, plays, takes

PanTurn = Turn[State, Move]
TEN, JACK, ACE = 10, 11, 14
OVER = ParsedClaim("over")


def _of_a_rank(turn: PanTurn, size: int, test: Callable[[Card, Card], bool]) -> list[Cards]:
    """Cards of one rank from the hand, of which the first passes ``test(card, top)``."""
    pile = turn.before.pile
    groups = by_rank(turn.hand).values() if pile else ()
    return [s for group in groups for s in combinations(group, size) if test(s[0], pile[-1])]


def _sets(turn: PanTurn, size: int, test: Callable[[Card, Card], bool]) -> list[Move]:
    return [Play(cards) for cards in _of_a_rank(turn, size, test)]


def _other_nines(turn: PanTurn) -> list[MoveQuestion[Move]]:
    nines = [card for card in turn.hand if card.rank == OPENER.rank and not turn.before.pile]
    return allowed(Play((nine,)) for nine in nines)


def _one_of_four(turn: PanTurn) -> list[MoveQuestion[Move]]:
    return forbidden(
        Play(four[:1]) for four in _of_a_rank(turn, 4, lambda c, top: c.rank >= top.rank)
    )


def _with_the_top_card(turn: PanTurn) -> list[MoveQuestion[Move]]:
    pairs = _of_a_rank(turn, 2, lambda card, top: card.rank == top.rank)
    return allowed(Play((turn.before.pile[-1], *pair)) for pair in pairs)


def _above(turn: PanTurn) -> int:
    return len(turn.before.pile) - 1


def _willing_take(turn: PanTurn) -> list[MoveQuestion[Move]]:
    able = plays(turn.hand, turn.before.pile, turn.before.house)
    return forbidden([Take(min(3, _above(turn)))] if able and _above(turn) > 0 else [])


def _plays_next(turn: PanTurn) -> ParsedClaim:
    return ParsedClaim("plays-next", turn.after.turn)


def _tie() -> Statement:
    return Statement(tr("the deal ends in a tie"), OVER)  # "tie" is judged only at an ending


def _dealer(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if not turn.before.pile:
        dealer = (turn.seat - 1) % len(turn.people)
        right, wrong = (ParsedClaim("starts", seat) for seat in (turn.seat, dealer))
        about = tr("{player} dealt.", player=turn.people[dealer])
        why = tr("Whoever dealt, you hold {nine}, and that card begins the pile.", nine=the(OPENER))
        yield ClaimQuestion(tr("Who starts?"), right, wrong, about, "before", why)


def _after_take(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if isinstance(turn.move, Take) and not turn.after.ended:
        again = ParsedClaim("plays-again", turn.seat)
        why = tr("Taking was your whole turn, so the cards that you took have to wait.")
        yield ClaimQuestion(tr("Whose turn is it now?"), _plays_next(turn), again, why=why)


def _after_ace(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if isinstance(turn.move, Play) and (top := turn.move.cards[-1]).rank == ACE:
        yield ClaimQuestion(
            tr("What happens to the pile?"),
            ParsedClaim("on-top", cards=(top,)),
            ParsedClaim("cleared"),
            why=tr("An ace stays there like any other card, until someone covers it or takes it."),
        )


def _going_out(turn: PanTurn, *, leaves: range) -> bool:
    return not turn.after.hands[turn.seat] and sum(map(bool, turn.after.hands)) in leaves


def _first_out(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if all(turn.before.hands) and _going_out(turn, leaves=range(2, 6)):
        yield ClaimQuestion(tr("That empties your hand. What now?"), _plays_next(turn), OVER)


def _one_left(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if _going_out(turn, leaves=range(1, 2)):
        last = ParsedClaim("last-turn", turn.after.turn)
        right, wrong = (last, OVER) if turn.before.house.last_turn else (OVER, last)
        yield ClaimQuestion(tr("Your hand is empty. What now?"), right, wrong)


def _circling(state: State) -> Move:
    """Two players who play low, and take as soon as there are two cards to take, soon repeat."""
    playable = plays(state.hands[state.turn], state.pile, state.house)
    if len(state.pile) > 2 or not playable:
        return Take(takes(state.pile, state.house)[0])
    return Play(min(playable, key=lambda cards: (len(cards), cards[0].rank)))


def _times_stood(turn: PanTurn) -> int:
    return add_position(turn.before.visited, turn.after.hands, turn.after.turn)[1]


def _second_time(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if _times_stood(turn) == 2:
        prompt = tr("That brings back a position that has come up once before. What now?")
        why = tr("This is only the second time, and it takes a third to tie the deal.")
        yield ClaimQuestion(prompt, _plays_next(turn), _tie(), why=why)


def _third_time(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if _times_stood(turn) == 3:
        prompt = tr("That brings back a position that has come up twice before. What now?")
        if turn.before.house.repetition:
            yield ClaimQuestion(prompt, _tie(), _plays_next(turn))
        else:
            why = tr("By your house rules, play goes on however often a position comes back.")
            yield ClaimQuestion(prompt, _plays_next(turn), _tie(), why=why)


def _letter(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if all(turn.before.hands) and _going_out(turn, leaves=range(2, 6)):
        other = turn.people[turn.after.turn]
        yield ClaimQuestion(
            tr("You are the first one out. What does that do to the score?"),
            ParsedClaim("no-letter"),
            ParsedClaim("letter", turn.after.turn),
            why=tr(
                "The others play on, and only the last to hold cards gets one."
                " {player} may escape.",
                player=other,
            ),
        )


def _seating(others: People) -> str:
    order = str(others[0])
    for player in others[1:]:
        order = tr("{players}, then {player}", players=order, player=player)
    return tr("Clockwise from you, the players are {players}.", players=order)


def _which_way(turn: PanTurn, why: str, earlier: str = "") -> Iterator[ClaimQuestion]:
    """A choice between the nearest players on each side who hold cards, if they are not one."""
    hands = turn.after.hands
    seats = [(turn.seat + step) % len(hands) for step in range(1, len(hands))]
    holders = [seat for seat in seats if hands[seat]]
    if len(holders) > 1 and not turn.after.ended:
        other = holders[-1] if turn.after.turn == holders[0] else holders[0]
        top = turn.after.pile[-1]
        left_on_top = tr("That leaves {card} on top.", card=the(top))
        yield ClaimQuestion(
            sentences(
                "" if turn.move == Play((top,)) else left_on_top, tr("Whose turn is it now?")
            ),
            _plays_next(turn),
            ParsedClaim("plays-next", other),
            sentences(_seating([turn.people[seat] for seat in seats]), earlier),
            why=why,
        )


def _spade_on_top(state: State) -> bool:
    return bool(state.pile) and state.pile[-1].suit == "s"


def _spade_played(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if isinstance(turn.move, Play) and _spade_on_top(turn.after):
        why = tr("By your house rules, a spade played on top sends the turn back, anticlockwise.")
        yield from _which_way(turn, why)


def _spade_uncovered(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if isinstance(turn.move, Take) and _spade_on_top(turn.after):
        why = tr("By your house rules, a spade sends the turn back even when a take uncovers it.")
        if not goes_back(turn.after.pile[-1], False, turn.after.house):
            why = tr(
                "By your house rules, only a spade that has just been played sends the turn back."
            )
        yield from _which_way(turn, why)


def _spade_covered(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if not _spade_on_top(turn.before) or _spade_on_top(turn.after):
        return
    # Where only a spade that was played counts, it is sure to be one if nobody has taken yet.
    if goes_back(turn.before.pile[-1], False, turn.before.house) or not turn.before.seen:
        why = tr("A spade sends back one turn only. With another suit on top, play goes clockwise.")
        yield from _which_way(turn, why, tr("A spade has just sent the turn back to you."))


def _spade_drills(value: str) -> tuple[Drill[State, Move], ...]:
    option, after_takes = ("spades", value), value == "back"
    played = tr_lazy("the turn always goes clockwise")
    uncovered = (
        tr_lazy("a spade has to be played to send the turn back")
        if after_takes
        else tr_lazy("a spade sends the turn back when a take uncovers it")
    )
    covered = tr_lazy("a spade changes the direction of play for good")
    return (
        Drill("turn", "always-clockwise", _spade_played, played, option),
        Drill(
            "turn",
            "uncovered-spade",
            _spade_uncovered,
            uncovered,
            option,
            unchanged=not after_takes,
        ),
        Drill("turn", "spade-reverses", _spade_covered, covered, option, unchanged=True),
    )


def _ten_and_jack(turn: PanTurn) -> list[MoveQuestion[Move]]:
    down = allowed(_sets(turn, 1, lambda card, top: (card.rank, top.rank) == (TEN, JACK)))
    return down + forbidden(_sets(turn, 1, lambda card, top: (card.rank, top.rank) == (JACK, TEN)))


_DRILLS: tuple[Drill[State, Move], ...] = (
    Drill("opening", "any-nine", _other_nines),
    Drill("opening", "dealer-starts", _dealer),
    Drill("turn", "again-after-take", _after_take),
    Drill(
        "own-cards",
        "borrow",
        _with_the_top_card,
        tr_lazy("the top card of the pile can make up your set"),
    ),
    Drill(
        "rank",
        "suits-matter",
        lambda t: forbidden(_sets(t, 1, lambda c, top: c.rank > top.rank and c.suit != top.suit)),
        tr_lazy("a card has to match the suit of the top card"),
    ),
    Drill("rank", "ten-over-jack", _ten_and_jack),
    Drill(
        "rank",
        "must-be-higher",
        lambda t: forbidden(_sets(t, 1, lambda c, top: c.rank == top.rank)),
    ),
    Drill(
        "rank", "four-on-anything", lambda t: allowed(_sets(t, 4, lambda c, top: c.rank < top.rank))
    ),
    Drill("rank", "ace-clears", _after_ace),
    Drill("set", "pairs", lambda t: allowed(_sets(t, 2, lambda c, top: c.rank >= top.rank))),
    Drill("set", "four-whole", _one_of_four),
    Drill(
        "triple",
        "triple-on-lower",
        lambda t: allowed(_sets(t, 3, lambda c, top: c.rank > top.rank)),
    ),
    Drill(
        "triple",
        "must-be-higher",
        lambda t: forbidden(_sets(t, 3, lambda c, top: c.rank == top.rank)),
    ),
    Drill(
        "triple",
        "triple-on-own-rank",
        lambda t: forbidden(_sets(t, 3, lambda c, top: c.rank > top.rank)),
        tr_lazy(
            "three of a kind needs its own rank, though your house rules let it go on a lower card"
        ),
        only_with=("triples", "any"),
    ),
    Drill(
        "triple",
        "triple-of-any-rank",
        lambda t: allowed(_sets(t, 3, lambda c, top: c.rank == top.rank)),
        tr_lazy("any rank can go down three at a time, though your house rules allow only nines"),
        only_with=("triples", "nines-only"),
    ),
    Drill(
        "take",
        "take-more",
        lambda t: allowed(map(Take, range(4, _above(t) + 1))),
        tr_lazy("you may take more than three, though your house rules say exactly three"),
        only_with=("take", "exactly-three"),
    ),
    Drill("take", "only-when-stuck", _willing_take),
    Drill("take", "take-one", lambda t: allowed([Take(1)] * (_above(t) > 1))),
    Drill("take", "take-all", lambda t: forbidden([Take(3)] * (_above(t) > 3))),
    Drill("take", "take-opener", lambda t: allowed([Take(_above(t) + 1)] * (0 <= _above(t) < 3))),
    Drill("take", "pass", lambda t: allowed([Take(0)] * (_above(t) >= 0))),
    Drill("out", "first-out-ends", _first_out),
    Drill("last-turn", "no-last-turn", _one_left, only_with=("last_turn", True)),
    Drill(
        "last-turn",
        "last-turn-anyway",
        _one_left,
        tr_lazy("the last player gets a last turn, though your house rules give none"),
        only_with=("last_turn", False),
    ),
    Drill("letters", "everyone-letter", _letter),
    Drill(
        "repetition",
        "twice-ties",
        _second_time,
        tr_lazy("a position ties the deal as soon as it comes back"),
        only_with=("repetition", True),
        player=_circling,
    ),
    Drill(
        "repetition",
        "endless",
        _third_time,
        tr_lazy("a deal can go round in circles for ever"),
        only_with=("repetition", True),
        player=_circling,
    ),
    Drill(
        "repetition",
        "repeats-tie-anyway",
        _third_time,
        tr_lazy("repeats tie the deal, though by your house rules they do not count"),
        only_with=("repetition", False),
        player=_circling,
    ),
    *_spade_drills("back"),
    *_spade_drills("back-after-play"),
)
DRILLS = DrillSet(_DRILLS, ("Ola", "Jan", "Ewa", "Piotr"), player_counts=(2, 3, 2, 4), level="easy")
