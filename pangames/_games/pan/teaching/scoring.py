"""How a game of Pan stands, in words."""

from pangames._language import tr, tr_lazy
from pangames._teaching.game import UNFILLED, MatchScore
from pangames._teaching.letters import letters_of
from pangames._teaching.text import People, listed, sentences

WORD, MATCH, TIE = "PAN", tr_lazy("game", context="run of deals"), tr_lazy("tie")
PAD = {
    "scores": "loser",
    "goal": tr_lazy("Whoever spells {word} loses.", **UNFILLED),
    "ask": tr_lazy("Who lost this deal? Tap their name."),
    "tie": tr_lazy("Nobody: a tie"),
    "scored": tr_lazy("{name} lost deal {number}.", **UNFILLED),
    "tied": tr_lazy("Deal {number} was a tie.", **UNFILLED),
    "first": tr_lazy("First to deal"),
    "next": tr_lazy("{name} deals", **UNFILLED),
    "badge": tr_lazy("Dealer"),
    "over": tr_lazy("{name} loses the game", **UNFILLED),
    "matches": tr_lazy("Games lost"),
    "deals": tr_lazy("Deals lost"),
}


def mark(letters: int, word: str) -> str:
    return "".join(letters_of(word)[:letters])


def status(score: MatchScore, people: People) -> str:
    spelled = letters_of(score.word)
    word = "-".join(spelled)
    if score.outcome and score.outcome.loser is not None:
        return people[score.outcome.loser].says(
            "You have spelled {word}, and lose the game.",
            "{player} has spelled {word}, and loses the game.",
            word=word,
        )
    letters = [
        player.says("you have {letters}", "{player} has {letters}", letters="-".join(spelled[:n]))
        for player, n in zip(people, score.points, strict=True)
        if n
    ]
    return sentences(
        tr("Deal {number}.", number=score.deals),
        f"{listed(letters)}." if letters else "",
        tr("Whoever [spells {word}](letters) loses.", word=word),
    )
