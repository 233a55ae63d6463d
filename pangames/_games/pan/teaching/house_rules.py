"""Pan's house rules in the book's words. `rules.HouseRules` is what they do."""

from pangames._language import tr_lazy
from pangames._teaching.rulebook import HouseOption, HouseRule, HouseSet
from pangames._teaching.text import the

from ..rules import OPENER

_NINE = the(OPENER)

HOUSE_RULES = (
    HouseRule(
        "take",
        "take",
        tr_lazy("How many cards is a take?"),
        (
            HouseOption(
                "three-or-more",
                tr_lazy("Take three or more"),
                tr_lazy(
                    "Take three cards, or as many more as you like, but never {nine}.", nine=_NINE
                ),
                tr_lazy("Found in Gamefarm, and in at least one of our twelve sources."),
            ),
            HouseOption(
                "exactly-three",
                tr_lazy("Take exactly three"),
                tr_lazy(
                    "A take is three cards and never more. If fewer lie on {nine}, take just"
                    " those.",
                    nine=_NINE,
                ),
                tr_lazy("Found in at least ten of our twelve sources."),
            ),
        ),
    ),
    HouseRule(
        "triples",
        "triple",
        tr_lazy("Where may three of a kind go?"),
        (
            HouseOption(
                "same-rank",
                tr_lazy("Triples on their own rank"),
                tr_lazy("Three of a kind goes only on the fourth card of its rank."),
                tr_lazy("Found in at least two of our twelve sources."),
            ),
            HouseOption(
                "any",
                tr_lazy("Triples on lower cards too"),
                tr_lazy("Three of a kind goes on its own rank or on any lower card."),
                tr_lazy("Found in at least three of our twelve sources."),
            ),
            HouseOption(
                "nines-only",
                tr_lazy("Triples of nines only"),
                tr_lazy("Only nines go down three at a time, straight on to {nine}.", nine=_NINE),
                tr_lazy("Found in at least four of our twelve sources."),
            ),
        ),
    ),
    HouseRule(
        "last_turn",
        "last-turn",
        tr_lazy("Does the last player get a last turn?"),
        (
            HouseOption(
                True,
                tr_lazy("One last turn"),
                tr_lazy(
                    "The last player with cards has one turn in which to play them all and tie."
                ),
                tr_lazy("Found in at least two of our twelve sources."),
            ),
            HouseOption(
                False,
                tr_lazy("No last turn"),
                tr_lazy("The last player with cards loses at once, with no turn in which to tie."),
                tr_lazy("Found in at least five of our twelve sources."),
            ),
        ),
    ),
    HouseRule(
        "repetition",
        "repetition",
        tr_lazy("What if a deal goes round in circles?"),
        (
            HouseOption(
                True,
                tr_lazy("Repeats tie the deal"),
                tr_lazy("The deal is a tie when the same position comes up for the third time."),
                tr_lazy("Our own ruling."),
            ),
            HouseOption(
                False,
                tr_lazy("Repeats do not count"),
                tr_lazy("Play goes on however often a position comes back."),
                tr_lazy("As at a real table. Three programs set a limit on moves instead."),
            ),
        ),
    ),
    HouseRule(
        "spades",
        "turn",
        tr_lazy("Does a spade send the turn back?"),
        (
            HouseOption(
                "plain",
                tr_lazy("Spades change nothing"),
                tr_lazy("The turn always goes clockwise, whatever is on top of the pile."),
                tr_lazy("We have no count of the sources that play this way."),
            ),
            HouseOption(
                "back",
                tr_lazy("A spade on top sends the turn back"),
                tr_lazy(
                    "When a play or a take leaves a spade on top, the next turn goes "
                    "anticlockwise, to the nearest player with cards. That is for one turn only."
                    " Whoever plays a set chooses its top card."
                ),
                tr_lazy("Found in at least two of our twelve sources, both of them programs."),
            ),
            HouseOption(
                "back-after-play",
                tr_lazy("Only a played spade sends the turn back"),
                tr_lazy(
                    "When a play leaves a spade on top, the next turn goes anticlockwise, to the"
                    " nearest player with cards. That is for one turn only, and a take never does"
                    " it. Whoever plays a set chooses its top card."
                ),
                tr_lazy("Found in at least one of our twelve sources, a program."),
            ),
        ),
    ),
)

HOUSE_SETS = (
    HouseSet(
        tr_lazy("Take exactly three"),
        tr_lazy("As in the leaflet of a Polish pack. Nothing else changes."),
        {"take": "exactly-three"},
    ),
    HouseSet(
        tr_lazy("Take exactly three, triples of nines only, no last turn"),
        tr_lazy("As in three of the seven programs that we compared."),
        {"take": "exactly-three", "triples": "nines-only", "last_turn": False},
    ),
)
