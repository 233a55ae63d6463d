"""How a game of Pan stands, in words."""

from pangames._teaching.game import MatchScore, PadWords
from pangames._teaching.letters import letters_of
from pangames._teaching.text import People, link, listed, sentences

WORD, MATCH, TIE = "PAN", "game", "tie"
PAD = PadWords(
    scores="loser",
    goal="Whoever spells {word} loses.",
    ask="Who lost this deal? Tap their name.",
    tie="Nobody: a tie",
    scored="{name} lost deal {number}.",
    tied="Deal {number} was a tie.",
    first="First to deal",
    next="{name} deals",
    badge="Dealer",
    over="{name} loses the game",
    matches="Games lost",
    deals="Deals lost",
)


def mark(letters: int, word: str) -> str:
    return "".join(letters_of(word)[:letters])


def status(score: MatchScore, people: People) -> str:
    spelled = letters_of(score.word)
    word = "-".join(spelled)
    if score.outcome and score.outcome.loser is not None:
        loser = people[score.outcome.loser]
        return sentences(f"{loser.does('have')} spelled {word}, and {loser.verb('lose')} the game.")
    letters = [
        f"{player.does('have')} {'-'.join(spelled[:n])}"
        for player, n in zip(people, score.points, strict=True)
        if n
    ]
    return sentences(
        f"Deal {score.deals}.",
        f"{listed(letters)}." if letters else "",
        f"Whoever {link('letters', f'spells {word}')} loses.",
    )
