"""An author's words, in which each claim is checked before it is printed."""

import re

from pangames._engine.cards import the_cards
from pangames._engine.errors import PangamesError, UnreadableError, quote
from pangames._engine.fields import place
from pangames._engine.game import GameMove, GameState
from pangames._games import GAMES
from pangames._teaching.claim_reading import read_claim
from pangames._teaching.claims import ClaimContext

Context = ClaimContext[GameState, GameMove]


def claim_markup() -> re.Pattern[str]:
    """Finds a claim in a text, as its game's id and its sentence."""
    return re.compile(rf"\{{({'|'.join(GAMES)})\}}`([^`]*)`")


def require_true(claim: str, at: Context) -> str:
    """The claim as it is printed."""
    with place(f"In the claim {quote(claim)}"):
        statement = read_claim(claim, at)
        if at.judge(statement.claim):
            return statement.words
    hands = zip(at.names, at.state.hands, strict=True) if at.states else ()
    held = [f" {name} holds {the_cards(hand) if hand else 'nothing'}." for name, hand in hands]
    raise PangamesError(f"The claim {quote(claim)} is false.{''.join(held)}")


def remark(text: str, at: Context) -> str:
    def checked(found: re.Match[str]) -> str:
        game = at.game
        if found[1] != game.id:
            raise UnreadableError(f"In a deal of {game.name}, write a claim as {{{game.id}}}`...`.")
        return require_true(found[2], at)

    return claim_markup().sub(checked, text)
