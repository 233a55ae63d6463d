"""The disputes of Pan. Each is settled by setting up a position and asking the rules."""

from dataclasses import replace

from pangames._engine.cards import CARDS, Cards, read_cards, without
from pangames._language import tr, tr_lazy, tr_noun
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
from pangames._teaching.text import count, number, people, plain, sentences, the

from .. import knowledge, rules
from ..rules import LETTERS, OPENER, PACK, HouseRules, Move, Play, State, Take
from . import reasons
from .next_player import HOW_MANY_PLAYERS, NEXT_PLAYER
from .scoring import WORD

_NINE = the(OPENER)


def _play(case: Case) -> Ruling | str:
    cards = case.cards.get("cards", ())
    pile = case.cards.get("top", ())
    if "top" not in case.values:
        return tr("Which card is on top of the pile?")
    if not cards:
        return tr("Now the card or cards to be played.")
    ruling = _judge_play(case, cards, pile)
    if pile and OPENER in cards and ruling.tone == "yes":
        raise ObjectionError(
            plain(tr("That needs {nine}, which lies at the bottom of the pile.", nine=_NINE))
        )
    # Only at the opening can a suit that nobody gave change the answer.
    if not pile and OPENER not in cards and cards[0] in case.vague and cards[0].rank == OPENER.rank:
        hearts = _judge_play(case, (OPENER, *cards[1:]), pile)
        if hearts.tone != ruling.tone:
            say = sentences(hearts.say, tr("No other nine will do."))
            proviso = tr("yes if it is {nine}, and otherwise no.", nine=_NINE)
            picture = (Group(tr("Played"), cards),)
            return Ruling(
                "depends", "depends", tr("It depends"), say, ("opening",), picture, proviso
            )
    return ruling


def _judge_play(case: Case, cards: Cards, pile: Cards) -> Ruling:
    state, move = rules.start((cards, ()), pile, 0, case.house), Play(cards)
    view, broken = knowledge.view(state, 0), list(rules.violations(state, move))
    below = (Group(tr("On top"), pile),) if pile else ()
    if not broken:
        rule = {1: "rank", 3: "triple", 4: "set"}[len(cards)] if pile else "opening"
        laid = rules.apply(state, move).pile[len(pile) :]
        picture = (*below, Group(tr("Played"), laid, lit=len(cards)))
        return Ruling("yes", "yes", tr("Yes"), reasons.approve(view, move), (rule,), picture)
    first = broken[0]
    say = reasons.refuse(view, move, first, people(["You"], 0))
    picture = (*below, Group(tr("Played"), cards, faulty=first.cards))
    return Ruling("no", "no", tr("No"), say, (first.rule,), picture)


def _how_many(allowed: range, above: int, *, or_more: bool) -> tuple[str, str]:
    """The amount that may be taken, and a sentence on it."""
    if not allowed:
        say = tr("{nine} [is never taken](take), so you have to play a card.", nine=_NINE)
        return tr("none", context="cards to take"), say
    fewest, most = number(allowed[0]), count(allowed[-1])
    if len(allowed) == 1 and allowed[0] == above:
        say = tr("Take [all that there is](take): {cards}. Leave {nine}.", cards=most, nine=_NINE)
        return most, say
    if len(allowed) == 1:
        say = tr("At this table [a take is exactly {cards}](take), from the top.", cards=most)
        return tr("exactly {cards}", cards=most), say
    if or_more:
        amount = tr_noun("{fewest} or more cards", fewest=fewest)
    elif len(allowed) == 2:
        amount = tr_noun("{fewest} or {cards}", fewest=fewest, cards=most)
    else:
        amount = tr_noun("{fewest} to {cards}", fewest=fewest, cards=most)
    return amount, tr(
        "Take {cards} from the top, [as you choose](take), but never {nine}.",
        cards=amount,
        nine=_NINE,
    )


def _take(case: Case) -> Ruling | str:
    if "above" not in case.values:
        return tr("How many cards lie on {nine}?", nine=_NINE)
    above, or_more = count_of(case.values["above"]), case.values["above"].endswith("up")
    pile = (OPENER, *without(PACK, [OPENER])[:above])
    allowed = rules.takes(pile, HouseRules.of(case.house))
    amount, say = _how_many(allowed, above, or_more=or_more)
    if allowed:
        say = sentences(say, tr("You may take even if you could play, and it ends your turn."))
    most = max(allowed, default=0)
    shown = Group(tr("The pile"), (OPENER, *[UNNAMED] * above), lit=most, layout="fan")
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
        return replace(ruling, id="yes", tone="yes", headline=tr("Yes"), picture=picture, ours=more)
    passing = tr("There is no passing.") if wanted == "0" else ""
    return replace(
        ruling, id="no", tone="no", headline=tr("No"), say=sentences(passing, say), ours=False
    )


def _played_out(state: State, moves: list[Move]) -> State:
    """The position after these moves, or at the end of the deal if that comes first."""
    for move in moves:
        state = state if state.ended else rules.apply(state, move)
    return state


def _result(case: Case) -> Ruling | str:
    holding = case.values.get("holding")
    if holding is None:
        return tr("How many players still hold cards?")
    if holding == "2up":
        return _still_playing(case)
    if holding == "1" and "since" not in case.values:
        return tr("Has that player had a turn since the last of the others went out?")
    queen, king = CARDS["Qc"], CARDS["Kc"]
    moves: list[Move] = [Play((queen,))]
    if holding == "0":
        moves.append(Play((king,)))
    elif case.values["since"] == "yes":
        moves.append(Take(1))
    end = _played_out(rules.start(((queen,), (king,)), (OPENER,), 0, case.house), moves)
    last = Group(tr("The last player"), [BACK] * (3 if holding == "1" else 0), layout="fan")
    picture = (Group(tr("The others")), last)
    if not end.ended:
        say = tr(
            "The last player gets [one last turn](last-turn). Playing every card left, in one go,"
            " ties the deal. Anything else loses it."
        )
        proviso = tr("there is a last turn.")
        return Ruling("goes-on", "plain", tr("Nobody yet"), say, ("last-turn",), picture, proviso)
    if end.ended.loser is None:
        say = tr("The last player had [one last turn](last-turn) and emptied their hand with it.")
        return _tie(say, "last-turn", picture)
    if end.house.last_turn:
        why = tr("They have had their [one last turn](last-turn), and still hold cards.")
    else:
        why = tr(
            "This table allows [no last turn](last-turn), so they lost as soon as everyone else"
            " was out."
        )
    say, headline = sentences(why, _letter(case)), tr("The last player loses")
    return Ruling("loses", "plain", headline, say, ("last-turn", "letters"), picture)


def _tie(say: str, rule: str, picture: tuple[Group, ...]) -> Ruling:
    return Ruling(
        "tie", "plain", tr("It is a tie"), say, (rule,), picture, tr("nobody gets a letter.")
    )


def _letter(case: Case) -> str:
    if "letters" not in case.values:
        return tr("They [get a letter](letters), and everyone else is safe.")
    now = int(case.values["letters"]) + 1
    lost = rules.match_outcome([now, 0])
    return sentences(
        tr("They [get a letter](letters), and now have {letters}.", letters="-".join(WORD[:now])),
        tr("That loses the whole game.") if lost else tr("The game goes on."),
    )


def _still_playing(case: Case) -> Ruling:
    # Each round of these moves brings the same position back.
    hands = (read_cards("10c Ac"), read_cards("10d 10h Ad"))
    state = rules.start(hands, (OPENER,), 0, case.house)
    for _ in range(int(case.values.get("times", "1")) - 1):
        first, second = (hand[:-1] for hand in state.hands)
        there: list[Move] = [Play(first), Play(second[:1]), Take(2)]
        state = _played_out(state, [*there, Play(second[1:]), Play(first), Take(2)])
    players = (tr("One player"), tr("Another", context="player"))
    picture = tuple(Group(who, [BACK] * 3, layout="fan") for who in players)
    if state.ended:
        say = tr("The same position has come up three times, and [that ties](repetition).")
        return replace(_tie(say, "repetition", picture), ours=True)
    say = tr(
        "Anyone with no cards is [out, and safe](out). The others play on until only one of them"
        " holds any."
    )
    cited = ("out", "repetition") if case.values.get("times", "1") != "1" else ("out",)
    return Ruling(
        "goes-on", "plain", tr("Nobody yet"), say, cited, picture, tr("the deal goes on.")
    )


DISPUTES = (
    Dispute(
        "play",
        tr_lazy("May I play this on that?"),
        (
            Field(
                "top",
                tr_lazy("On top"),
                "ranks",
                example=tr_lazy("10", context="cards as typed"),
                none=tr_lazy("No pile"),
            ),
            Field(
                "cards",
                tr_lazy("Played"),
                "ranks",
                most=6,
                example=tr_lazy("K K K", context="cards as typed"),
            ),
        ),
        _play,
    ),
    Dispute(
        "take",
        tr_lazy("How many may I take?"),
        (
            Field("above", tr_lazy("Cards lying on {nine}", nine=_NINE), options=counts(0, 6)),
            Field(
                "wants",
                tr_lazy("Wants to take (optional)"),
                options={
                    "0": tr_lazy("Pass", context="cards to take"),
                    **{str(n): str(n) for n in range(1, 6)},
                    "all": tr_lazy("All", context="cards to take"),
                },
            ),
        ),
        _take,
    ),
    NEXT_PLAYER,
    Dispute(
        "result",
        tr_lazy("Who has won, or lost?"),
        (
            Field(
                "holding",
                tr_lazy("Players who still hold cards"),
                options=HOW_MANY_PLAYERS,
            ),
            Field(
                "since",
                tr_lazy("Has that player had a turn since the others were all out?"),
                options={"no": tr_lazy("Not yet"), "yes": tr_lazy("Yes")},
                when={"holding": "1"},
            ),
            Field(
                "letters",
                tr_lazy("Their letters so far (optional)"),
                options={
                    str(n): "-".join(WORD[:n]) or tr_lazy("None", context="letters")
                    for n in range(LETTERS)
                },
                when={"holding": "1"},
            ),
            Field(
                "times",
                tr_lazy("Times that this very position has come up (optional)"),
                options={"1": tr_lazy("Once"), "2": tr_lazy("Twice"), "3": tr_lazy("Three times")},
                when={"holding": "2up"},
            ),
        ),
        _result,
    ),
)
