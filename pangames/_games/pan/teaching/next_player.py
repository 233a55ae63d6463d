"""The dispute over who plays next. The move is made at a table like the one described."""

from pangames._engine.cards import CARDS, Cards, without
from pangames._teaching.card_words import ObjectionError
from pangames._teaching.disputes import BACK, Case, Dispute, Field, Group, Ruling
from pangames._teaching.text import link, sentences

from .. import rules
from ..rules import OPENER, PACK, Move, Play, State, Take

SUITS = {"s": "Spade", "h": "Heart", "d": "Diamond", "c": "Club"}
# The player who moves is in seat 0. Seats are numbered clockwise, which is to that player's left.
LEFT, FAR_LEFT, FAR_RIGHT, RIGHT = 1, 2, 3, 4
OUT_SEATS = {"left": (LEFT,), "right": (RIGHT,), "both": (LEFT, RIGHT)}


def _judge(case: Case) -> Ruling | str:
    told = case.values
    if "move" not in told:
        return "What has the player just done?"
    if "top" not in told:
        return "What suit is on top of the pile now?"
    if "others" not in told:
        return "How many of the other players still hold cards?"
    took = told["move"] == "take"
    if took and told.get("empty") == "yes":
        raise ObjectionError("A player who has just taken holds at least the cards that they took.")
    if told["others"] == "1" and "empty" not in told and not took:
        return "Did that move empty their hand?"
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
    return Group("On top", suit=case.values["top"])


def _deal_over(case: Case) -> Ruling:
    if case.values["others"] == "0":
        say = f"Everyone else was out, so {link('last-turn', 'no turn can follow')} that one."
    else:
        say = f"This table allows {link('last-turn', 'no last turn')}, so the only player who still"
        say += " holds cards has lost."
    picture = (_top(case), Group("The others", [BACK] * int(case.values["others"])))
    return Ruling("over", "plain", "Nobody", say, ("last-turn",), picture, "the deal is over.")


def _one_other(case: Case, after: State) -> Ruling:
    picture = (_top(case), Group("Next", [BACK], lit=1))
    if after.hands[0]:
        say = "When only two players hold cards, they take turns, whatever is on top."
        say += f" Anyone who is {link('out', 'out')} is skipped."
        return Ruling("other", "plain", "The other player", say, ("out",), picture)
    say = f"The only player who still holds cards gets {link('last-turn', 'one last turn')},"
    say += " whatever is on top."
    proviso = "it is their last turn."
    return Ruling("last-turn", "plain", "The other player", say, ("last-turn",), picture, proviso)


def _round_the_table(case: Case, after: State) -> Ruling:
    back, skips = after.turn in (RIGHT, FAR_RIGHT), after.turn in (FAR_LEFT, FAR_RIGHT)
    headline = {
        LEFT: "The player on their left",
        RIGHT: "The player on their right",
        FAR_LEFT: "The next on their left with cards",
        FAR_RIGHT: "The next on their right with cards",
    }[after.turn]
    skipped = f"Anyone who is {link('out', 'out')} is skipped." if skips else ""
    say = sentences(_why_that_way(case, after, back=back), skipped)
    proviso = "" if "out" in case.values else "skip anyone who is out."
    cited = ("turn", "out") if skips else ("turn",)
    picture = (*_side(after, LEFT, FAR_LEFT)[::-1], _top(case), *_side(after, RIGHT, FAR_RIGHT))
    return Ruling("right" if back else "left", "plain", headline, say, cited, picture, proviso)


def _why_that_way(case: Case, after: State, *, back: bool) -> str:
    move, clockwise = case.values["move"], link("turn", "clockwise")
    if after.house.spades == "plain":
        return f"The turn goes {clockwise}, whatever suit is on top."
    of_a_set = "Only the top card of a set counts, and its player chooses which that is."
    if back and move == "take":
        why = f"The take uncovered a spade, and that {link('turn', 'sends the turn back')}."
    elif back:
        why = f"A spade was played on top, and that {link('turn', 'sends the turn back')}."
    elif case.values["top"] == "s":
        why = f"This spade was uncovered and not played, so the turn goes {clockwise}."
    else:
        why = f"The top card is not a spade, so the turn goes {clockwise}."
    once = "That is for one turn only: play does not change direction."
    return sentences(why, once if back else "", of_a_set if move == "set" else "")


def _side(after: State, near: int, far: int) -> list[Group]:
    """The neighbour on one side, and the player beyond if the turn goes on to them."""
    name = "Left" if near == LEFT else "Right"
    if after.turn == near:
        return [Group("Next", [BACK], lit=1)]
    neighbour = Group(name, [BACK]) if after.hands[near] else Group("Out")
    return [neighbour, Group("Next", [BACK], lit=1)] if after.turn == far else [neighbour]


NEXT_PLAYER = Dispute(
    "next",
    "Who plays next?",
    (
        Field(
            "move",
            "A player has just made this move",
            options={"play": "One card", "set": "A set", "take": "A take"},
        ),
        Field("top", "The card now on top of the pile", options=SUITS),
        Field(
            "others",
            "Other players who still hold cards",
            options={"0": "None", "1": "One", "2up": "Two or more"},
        ),
        Field(
            "empty",
            "Did that move empty their hand?",
            options={"no": "No", "yes": "Yes"},
            when={"others": "1"},
        ),
        Field(
            "out",
            "Their neighbours who are out (optional)",
            options={"none": "Neither", "left": "Left", "right": "Right", "both": "Both"},
            when={"others": "2up"},
        ),
    ),
    _judge,
)
