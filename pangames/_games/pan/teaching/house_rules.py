"""Pan's house rules in the book's words. `rules.HouseRules` is what they do."""

from pangames._teaching.rulebook import HouseOption, HouseRule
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
                "Wikipedia and Gamefarm",
            ),
            HouseOption(
                "exactly-three",
                "Take exactly three",
                f"A take is three cards and never more. If fewer lie on {_NINE}, take just those.",
                "ten of the twelve accounts that we compared",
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
                "two of the twelve accounts that we compared",
            ),
            HouseOption(
                "any",
                "Triples on lower cards too",
                "Three of a kind goes on its own rank or on any lower card.",
                "three of the twelve accounts",
            ),
            HouseOption(
                "nines-only",
                "Triples of nines only",
                f"Only nines go down three at a time, straight on to {_NINE}.",
                "four of the twelve accounts",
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
                "two of the twelve accounts that we compared",
            ),
            HouseOption(
                False,
                "No last turn",
                "The last player with cards loses at once, with no turn in which to tie.",
                "five of the twelve accounts",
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
                "this book alone",
            ),
            HouseOption(
                False,
                "Repeats do not count",
                "Play goes on however often a position comes back.",
                "everyone at a real table",
            ),
        ),
    ),
)
