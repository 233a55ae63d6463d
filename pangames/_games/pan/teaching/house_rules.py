"""Pan's house rules in the book's words. `rules.HouseRules` is what they do."""

from pangames._teaching.rulebook import HouseOption, HouseRule, HouseSet
from pangames._teaching.text import the

from ..rules import OPENER

_NINE = the(OPENER)

HOUSE_RULES = (
    HouseRule(
        "take",
        "take",
        "How many cards is a take?",
        (
            HouseOption(
                "three-or-more",
                "Take three or more",
                f"Take three cards, or as many more as you like, but never {_NINE}.",
                "Found in Gamefarm, and in at least one of our twelve sources.",
            ),
            HouseOption(
                "exactly-three",
                "Take exactly three",
                f"A take is three cards and never more. If fewer lie on {_NINE}, take just those.",
                "Found in at least ten of our twelve sources.",
            ),
        ),
    ),
    HouseRule(
        "triples",
        "triple",
        "Where may three of a kind go?",
        (
            HouseOption(
                "same-rank",
                "Triples on their own rank",
                "Three of a kind goes only on the fourth card of its rank.",
                "Found in at least two of our twelve sources.",
            ),
            HouseOption(
                "any",
                "Triples on lower cards too",
                "Three of a kind goes on its own rank or on any lower card.",
                "Found in at least three of our twelve sources.",
            ),
            HouseOption(
                "nines-only",
                "Triples of nines only",
                f"Only nines go down three at a time, straight on to {_NINE}.",
                "Found in at least four of our twelve sources.",
            ),
        ),
    ),
    HouseRule(
        "last_turn",
        "last-turn",
        "Does the last player get a last turn?",
        (
            HouseOption(
                True,
                "One last turn",
                "The last player with cards has one turn in which to play them all and tie.",
                "Found in at least two of our twelve sources.",
            ),
            HouseOption(
                False,
                "No last turn",
                "The last player with cards loses at once, with no turn in which to tie.",
                "Found in at least five of our twelve sources.",
            ),
        ),
    ),
    HouseRule(
        "repetition",
        "repetition",
        "What if a deal goes round in circles?",
        (
            HouseOption(
                True,
                "Repeats tie the deal",
                "The deal is a tie when the same position comes up for the third time.",
                "Our own ruling.",
            ),
            HouseOption(
                False,
                "Repeats do not count",
                "Play goes on however often a position comes back.",
                "As at a real table. Three programs set a limit on moves instead.",
            ),
        ),
    ),
    HouseRule(
        "spades",
        "turn",
        "Does a spade send the turn back?",
        (
            HouseOption(
                "plain",
                "Spades change nothing",
                "The turn always goes clockwise, whatever is on top of the pile.",
                "We have no count of the sources that play this way.",
            ),
            HouseOption(
                "back",
                "A spade on top sends the turn back",
                "When a play or a take leaves a spade on top, the next turn goes anticlockwise, to"
                " the nearest player with cards. That is for one turn only. Whoever plays a set"
                " chooses its top card.",
                "Found in at least two of our twelve sources, both of them programs.",
            ),
            HouseOption(
                "back-after-play",
                "Only a played spade sends the turn back",
                "When a play leaves a spade on top, the next turn goes anticlockwise, to the"
                " nearest player with cards. That is for one turn only, and a take never does it."
                " Whoever plays a set chooses its top card.",
                "Found in at least one of our twelve sources, a program.",
            ),
        ),
    ),
)

HOUSE_SETS = (
    HouseSet(
        "Take exactly three",
        "As in the leaflet of a Polish pack. Nothing else changes.",
        {"take": "exactly-three"},
    ),
    HouseSet(
        "Take exactly three, triples of nines only, no last turn",
        "As in three of the seven programs that we compared.",
        {"take": "exactly-three", "triples": "nines-only", "last_turn": False},
    ),
)
