"""The dispute over who plays next. The move is made at a table like the one described."""

from pangames._engine.cards import CARDS, Cards, without
from pangames._language import tr, tr_lazy
from pangames._teaching.card_words import ObjectionError
from pangames._teaching.disputes import BACK, Case, Dispute, Field, Group, Ruling
from pangames._teaching.text import sentences

from .. import rules
from ..rules import OPENER, PACK, Move, Play, State, Take

SUITS = {
    "s": tr_lazy("Spade"),
    "h": tr_lazy("Heart"),
    "d": tr_lazy("Diamond"),
    "c": tr_lazy("Club"),
}
HOW_MANY_PLAYERS = {
    "0": tr_lazy("None", context="players"),
    "1": tr_lazy("One", context="players"),
    "2up": tr_lazy("Two or more", context="players"),
}
# The player who moves is in seat 0. Seats are numbered clockwise, which is to that player's left.
LEFT, FAR_LEFT, FAR_RIGHT, RIGHT = 1, 2, 3, 4
OUT_SEATS = {"left": (LEFT,), "right": (RIGHT,), "both": (LEFT, RIGHT)}


def _judge(case: Case) -> Ruling | str:
    told = case.values
    if "move" not in told:
        return tr("What has the player just done?")
    if "top" not in told:
        return tr("What suit is on top of the pile now?")
    if "others" not in told:
        return tr("How many of the other players still hold cards?")
    took = told["move"] == "take"
    if took and told.get("empty") == "yes":
        raise ObjectionError(
            tr("A player who has just taken holds at least the cards that they took.")
        )
    if told["others"] == "1" and "empty" not in told and not took:
        return tr("Did that move empty their hand?")
    after = _after_the_move(case)
    if after.ended:
        return _deal_over(case)
    return _one_other(case, after) if told["others"] == "1" else _round_the_table(case, after)


def _after_the_move(case: Case) -> State:
    told = case.values
    top = CARDS[f"J{told['top']}"]
    jacks = tuple(card for card in PACK if card.rank == top.rank)
    spare, *high = (card for card in PACK if card.rank > top.rank)
    pile: Cards = (OPENER,)
    hand: Cards = ()
    move: Move
    if told["move"] == "take":
        pile, move = (OPENER, top, *high[-3:]), Take(3)
    else:
        hand = (*without(jacks, [top]), top) if told["move"] == "set" else (top,)
        move = Play(hand)
    if told.get("empty") != "yes":
        hand += (spare,)
    seats = range(LEFT, RIGHT + 1)
    out = {"0": seats, "1": seats[1:], "2up": OUT_SEATS.get(told.get("out", ""), ())}
    others = [() if seat in out[told["others"]] else (high[seat],) for seat in seats]
    return rules.apply(rules.start((hand, *others), pile, 0, case.house), move)


def _top(case: Case) -> Group:
    return Group(tr("On top"), suit=case.values["top"])


def _next() -> Group:
    return Group(tr("Next", context="player"), [BACK], lit=1)


def _skipped() -> str:
    return tr("Anyone who is [out](out) is skipped.")


def _deal_over(case: Case) -> Ruling:
    if case.values["others"] == "0":
        say = tr("Everyone else was out, so [no turn can follow](last-turn) that one.")
    else:
        say = tr(
            "This table allows [no last turn](last-turn), so the only player who still holds cards"
            " has lost."
        )
    picture = (_top(case), Group(tr("The others"), [BACK] * int(case.values["others"])))
    return Ruling(
        "over", "plain", tr("Nobody"), say, ("last-turn",), picture, tr("the deal is over.")
    )


def _one_other(case: Case, after: State) -> Ruling:
    headline, picture = tr("The other player"), (_top(case), _next())
    if after.hands[0]:
        say = tr("When only two players hold cards, they take turns, whatever is on top.")
        return Ruling("other", "plain", headline, sentences(say, _skipped()), ("out",), picture)
    say = tr(
        "The only player who still holds cards gets [one last turn](last-turn), whatever is on top."
    )
    proviso = tr("it is their last turn.")
    return Ruling("last-turn", "plain", headline, say, ("last-turn",), picture, proviso)


def _round_the_table(case: Case, after: State) -> Ruling:
    back, skips = after.turn in (RIGHT, FAR_RIGHT), after.turn in (FAR_LEFT, FAR_RIGHT)
    headline = {
        LEFT: tr("The player on their left"),
        RIGHT: tr("The player on their right"),
        FAR_LEFT: tr("The next on their left with cards"),
        FAR_RIGHT: tr("The next on their right with cards"),
    }[after.turn]
    say = sentences(_why_that_way(case, after, back=back), _skipped() if skips else "")
    proviso = "" if "out" in case.values else tr("skip anyone who is out.")
    cited = ("turn", "out") if skips else ("turn",)
    picture = (*_side(after, LEFT, FAR_LEFT)[::-1], _top(case), *_side(after, RIGHT, FAR_RIGHT))
    return Ruling("right" if back else "left", "plain", headline, say, cited, picture, proviso)


def _why_that_way(case: Case, after: State, *, back: bool) -> str:
    move = case.values["move"]
    if after.house.spades == "plain":
        return tr("The turn goes [clockwise](turn), whatever suit is on top.")
    of_a_set = tr("Only the top card of a set counts, and its player chooses which that is.")
    if back and move == "take":
        why = tr("The take uncovered a spade, and that [sends the turn back](turn).")
    elif back:
        why = tr("A spade was played on top, and that [sends the turn back](turn).")
    elif case.values["top"] == "s":
        why = tr("This spade was uncovered and not played, so the turn goes [clockwise](turn).")
    else:
        why = tr("The top card is not a spade, so the turn goes [clockwise](turn).")
    once = tr("That is for one turn only: play does not change direction.")
    return sentences(why, once if back else "", of_a_set if move == "set" else "")


def _side(after: State, near: int, far: int) -> list[Group]:
    """The neighbour on one side, and the player beyond if the turn goes on to them."""
    if after.turn == near:
        return [_next()]
    name = tr("Left", context="neighbour") if near == LEFT else tr("Right", context="neighbour")
    out = Group(tr("Out", context="neighbour"))
    neighbour = Group(name, [BACK]) if after.hands[near] else out
    return [neighbour, _next()] if after.turn == far else [neighbour]


NEXT_PLAYER = Dispute(
    "next",
    tr_lazy("Who plays next?"),
    (
        Field(
            "move",
            tr_lazy("A player has just made this move"),
            options={
                "play": tr_lazy("One card"),
                "set": tr_lazy("A set"),
                "take": tr_lazy("A take"),
            },
        ),
        Field("top", tr_lazy("The card now on top of the pile"), options=SUITS),
        Field(
            "others",
            tr_lazy("Other players who still hold cards"),
            options=HOW_MANY_PLAYERS,
        ),
        Field(
            "empty",
            tr_lazy("Did that move empty their hand?"),
            options={"no": tr_lazy("No"), "yes": tr_lazy("Yes")},
            when={"others": "1"},
        ),
        Field(
            "out",
            tr_lazy("Their neighbours who are out (optional)"),
            options={
                "none": tr_lazy("Neither", context="neighbour"),
                "left": tr_lazy("Left", context="neighbour"),
                "right": tr_lazy("Right", context="neighbour"),
                "both": tr_lazy("Both", context="neighbour"),
            },
            when={"others": "2up"},
        ),
    ),
    _judge,
)
