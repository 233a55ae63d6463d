"""How a match of Panjpar stands, in words."""

from pangames._language import current, tr, tr_lazy, tr_plural
from pangames._teaching.game import UNFILLED, MatchScore
from pangames._teaching.text import People, number, sentences

WORD = ""
MATCH = tr_lazy("match", context="Panjpar")
TIE = tr_lazy("draw", context="result")
PAD = {
    "scores": "winner",
    "goal": tr_lazy("First to {number} wins.", **UNFILLED),
    "ask": tr_lazy("Who won this deal? Tap their name."),
    "tie": tr_lazy("Nobody: a draw"),
    "scored": tr_lazy("{name} won deal {number}.", **UNFILLED),
    "tied": tr_lazy("Deal {number} was a draw.", **UNFILLED),
    "first": tr_lazy("First to call"),
    "next": tr_lazy("{name} calls red or black", **UNFILLED),
    "badge": tr_lazy("Caller"),
    "over": tr_lazy("{name} wins the match", **UNFILLED),
    "matches": tr_lazy("Matches won", context="Panjpar"),
    "deals": tr_lazy("Deals won"),
}


def mark(points: int, word: str) -> str:
    return current().grammar.in_digits(points)


def status(score: MatchScore, people: People) -> str:
    high, low = sorted(score.points, reverse=True)
    leader = people[score.points.index(high)]
    if score.outcome:
        return leader.says(
            "You win the match, {deals} to {n}.",
            "{player} wins the match, {deals} to {n}.",
            deals=tr_plural("{n} deal", "{n} deals", high, n=number(high)),
            n=number(low) if low else tr("none", context="deals won"),
        )
    if high > low:
        lead = leader.says(
            "You lead by {high}–{low}.", "{player} leads by {high}–{low}.", high=high, low=low
        )
    else:
        lead = tr("Level at {high}–{low}.", high=high, low=low)
    target = tr("[First to {n}](match).", n=score.length)
    return sentences(tr("Deal {n}.", n=score.deals), target, lead)
