"""The disputes of Pan. Each is settled by setting up a position and asking the rules."""

from dataclasses import replace

from pangames._engine.cards import CARDS, Cards, read_cards, without
from pangames._teaching.card_words import ObjectionError
from pangames._teaching.disputes import (
    BACK,
    UNNAMED,
    Case,
    Dispute,
    Field,
    Group,
    Ruling,
    count_of,
    counts,
)
from pangames._teaching.text import count, link, number, people, plain, sentences, the

from .. import knowledge, rules
from ..rules import LETTERS, OPENER, PACK, HouseRules, Move, Play, State, Take
from . import reasons
from .next_player import NEXT_PLAYER
from .scoring import WORD

_NINE = the(OPENER)


def _play(case: Case) -> Ruling | str:
    cards = case.cards.get("cards", ())
    pile = case.cards.get("top", ())
    if "top" not in case.values:
        return "Which card is on top of the pile?"
    if not cards:
        return "Now the card or cards to be played."
    ruling = _judge_play(case, cards, pile)
    if pile and OPENER in cards and ruling.tone == "yes":
        raise ObjectionError(plain(f"That needs {_NINE}, which lies at the bottom of the pile."))
    # Only at the opening can a suit that nobody gave change the answer.
    if not pile and OPENER not in cards and cards[0] in case.vague and cards[0].rank == OPENER.rank:
        hearts = _judge_play(case, (OPENER, *cards[1:]), pile)
        if hearts.tone != ruling.tone:
            say = f"{hearts.say} No other nine will do."
            proviso = f"yes if it is {_NINE}, and otherwise no."
            picture = (Group("Played", cards),)
            return Ruling("depends", "depends", "It depends", say, ("opening",), picture, proviso)
    return ruling


def _judge_play(case: Case, cards: Cards, pile: Cards) -> Ruling:
    state, move = rules.start((cards, ()), pile, 0, case.house), Play(cards)
    view, broken = knowledge.view(state, 0), list(rules.violations(state, move))
    below = (Group("On top", pile),) if pile else ()
    if not broken:
        rule = {1: "rank", 3: "triple", 4: "set"}[len(cards)] if pile else "opening"
        laid = rules.apply(state, move).pile[len(pile) :]
        picture = (*below, Group("Played", laid, lit=len(cards)))
        return Ruling("yes", "yes", "Yes", reasons.approve(view, move), (rule,), picture)
    first = broken[0]
    say = reasons.refuse(view, move, first, people(["You"], 0))
    picture = (*below, Group("Played", cards, faulty=first.cards))
    return Ruling("no", "no", "No", say, (first.rule,), picture)


def _take(case: Case) -> Ruling | str:
    if "above" not in case.values:
        return f"How many cards lie on {_NINE}?"
    above, or_more = count_of(case.values["above"]), case.values["above"].endswith("up")
    pile = (OPENER, *without(PACK, [OPENER])[:above])
    allowed = rules.takes(pile, HouseRules.of(case.house))
    if not allowed:
        amount = "none"
        say = f"{_NINE} {link('take', 'is never taken')}, so you have to play a card."
    elif len(allowed) > 1:
        between = "or" if len(allowed) == 2 else "to"
        upwards = "or more cards" if or_more else f"{between} {count(allowed[-1])}"
        amount = f"{number(allowed[0])} {upwards}"
        say = f"Take {amount} from the top, {link('take', 'as you choose')}, but never {_NINE}."
    elif allowed[0] == above:
        amount = count(above)
        say = f"Take {link('take', 'all that there is')}: {amount}. Leave {_NINE}."
    else:
        amount = f"exactly {count(allowed[0])}"
        say = f"At this table {link('take', f'a take is {amount}')}, from the top."
    if allowed:
        say += " You may take even if you could play, and it ends your turn."
    most = max(allowed, default=0)
    shown = Group("The pile", (OPENER, *[UNNAMED] * above), lit=most, layout="fan")
    ours = len(allowed) > 1
    id_ = f"take-{min(allowed, default=0)}-to-{most}"
    ruling = Ruling(id_, "plain", sentences(amount), sentences(say), ("take",), (shown,), ours=ours)
    if "wants" not in case.values:
        return ruling
    wanted = case.values["wants"]
    move = Take(above if wanted == "all" else int(wanted))
    if not any(rules.violations(rules.start(((), ()), pile, 0, case.house), move)):
        picture = (replace(shown, lit=move.count),)
        more = move.count > allowed[0]
        return replace(ruling, id="yes", tone="yes", headline="Yes", picture=picture, ours=more)
    passing = "There is no passing." if wanted == "0" else ""
    return replace(
        ruling, id="no", tone="no", headline="No", say=sentences(passing, say), ours=False
    )


def _played_out(state: State, moves: list[Move]) -> State:
    """The position after these moves, or at the end of the deal if that comes first."""
    for move in moves:
        state = state if state.ended else rules.apply(state, move)
    return state


def _result(case: Case) -> Ruling | str:
    holding = case.values.get("holding")
    if holding is None:
        return "How many players still hold cards?"
    if holding == "2up":
        return _still_playing(case)
    if holding == "1" and "since" not in case.values:
        return "Has that player had a turn since the last of the others went out?"
    queen, king = CARDS["Qc"], CARDS["Kc"]
    moves: list[Move] = [Play((queen,))]
    if holding == "0":
        moves.append(Play((king,)))
    elif case.values["since"] == "yes":
        moves.append(Take(1))
    end = _played_out(rules.start(((queen,), (king,)), (OPENER,), 0, case.house), moves)
    last = Group("The last player", [BACK] * (3 if holding == "1" else 0), layout="fan")
    picture, turn = (Group("The others"), last), link("last-turn", "one last turn")
    if not end.ended:
        say = f"The last player gets {turn}. Playing every card left, in one go, ties the deal."
        say += " Anything else loses it."
        return Ruling(
            "goes-on", "plain", "Nobody yet", say, ("last-turn",), picture, "there is a last turn."
        )
    if end.ended.loser is None:
        say = f"The last player had {turn} and emptied their hand with it."
        return Ruling(
            "tie", "plain", "It is a tie", say, ("last-turn",), picture, "nobody gets a letter."
        )
    why = f"They have had their {turn}, and still hold cards."
    if not end.house.last_turn:
        why = f"This table allows {link('last-turn', 'no last turn')}, so they lost as soon as"
        why += " everyone else was out."
    say = sentences(why, _letter(case))
    return Ruling("loses", "plain", "The last player loses", say, ("last-turn", "letters"), picture)


def _letter(case: Case) -> str:
    if "letters" not in case.values:
        return f"They {link('letters', 'get a letter')}, and everyone else is safe."
    now = int(case.values["letters"]) + 1
    fate = "That loses the whole game." if rules.match_outcome([now, 0]) else "The game goes on."
    return f"They {link('letters', 'get a letter')}, and now have {'-'.join(WORD[:now])}. {fate}"


def _still_playing(case: Case) -> Ruling:
    # Each round of these moves brings the same position back.
    hands = (read_cards("10c Ac"), read_cards("10d 10h Ad"))
    state = rules.start(hands, (OPENER,), 0, case.house)
    for _ in range(int(case.values.get("times", "1")) - 1):
        first, second = (hand[:-1] for hand in state.hands)
        there: list[Move] = [Play(first), Play(second[:1]), Take(2)]
        state = _played_out(state, [*there, Play(second[1:]), Play(first), Take(2)])
    picture = tuple(Group(who, [BACK] * 3, layout="fan") for who in ("One player", "Another"))
    if state.ended:
        say = f"The same position has come up three times, and {link('repetition', 'that ties')}."
        proviso = "nobody gets a letter."
        return Ruling(
            "tie", "plain", "It is a tie", say, ("repetition",), picture, proviso, ours=True
        )
    say = f"Anyone with no cards is {link('out', 'out, and safe')}. The others play on until only"
    say += " one of them holds any."
    cited = ("out", "repetition") if case.values.get("times", "1") != "1" else ("out",)
    return Ruling("goes-on", "plain", "Nobody yet", say, cited, picture, "the deal goes on.")


DISPUTES = (
    Dispute(
        "play",
        "May I play this on that?",
        (
            Field("top", "On top", "ranks", example="10", none="No pile"),
            Field("cards", "Played", "ranks", most=6, example="K K K"),
        ),
        _play,
    ),
    Dispute(
        "take",
        "How many may I take?",
        (
            Field("above", f"Cards lying on {_NINE}", options=counts(0, 6)),
            Field(
                "wants",
                "Wants to take (optional)",
                options={"0": "Pass", **{str(n): str(n) for n in range(1, 6)}, "all": "All"},
            ),
        ),
        _take,
    ),
    NEXT_PLAYER,
    Dispute(
        "result",
        "Who has won, or lost?",
        (
            Field(
                "holding",
                "Players who still hold cards",
                options={"0": "None", "1": "One", "2up": "Two or more"},
            ),
            Field(
                "since",
                "Has that player had a turn since the others were all out?",
                options={"no": "Not yet", "yes": "Yes"},
                when={"holding": "1"},
            ),
            Field(
                "letters",
                "Their letters so far (optional)",
                options={str(n): "-".join(WORD[:n]) or "None" for n in range(LETTERS)},
                when={"holding": "1"},
            ),
            Field(
                "times",
                "Times that this very position has come up (optional)",
                options={"1": "Once", "2": "Twice", "3": "Three times"},
                when={"holding": "2up"},
            ),
        ),
        _result,
    ),
)
