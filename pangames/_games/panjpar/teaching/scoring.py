"""How a match of Panjpar stands, in words."""

from pangames._teaching.game import MatchScore, PadWords
from pangames._teaching.text import People, count, link, number, sentences

WORD, MATCH, TIE = "", "match", "draw"
PAD = PadWords(
    scores="winner",
    goal="First to {number} wins.",
    ask="Who won this deal? Tap their name.",
    tie="Nobody: a draw",
    scored="{name} won deal {number}.",
    tied="Deal {number} was a draw.",
    first="First to call",
    next="{name} calls red or black",
    badge="Caller",
    over="{name} wins the match",
    matches="Matches won",
    deals="Deals won",
)


def mark(points: int, word: str) -> str:
    return str(points)


def status(score: MatchScore, people: People) -> str:
    high, low = sorted(score.points, reverse=True)
    leader = people[score.points.index(high)]
    if score.outcome:
        margin = f"{count(high, 'deal')} to {number(low) if low else 'none'}"
        return sentences(f"{leader.does('win')} the match, {margin}.")
    lead = f"{leader.does('lead')} by" if high > low else "level at"
    target = link("match", f"First to {score.length}")
    return sentences(f"Deal {score.deals}.", f"{target}.", f"{lead} {high}–{low}.")
