"""An author's words: each claim is checked before it is printed, and the deal's cards are drawn."""

import re
from collections.abc import Callable

from pangames._engine.cards import RANKS, SUITS, Card, read_card, the_cards
from pangames._engine.errors import PangamesError, UnreadableError, quote
from pangames._engine.fields import as_text, place
from pangames._engine.game import GameMove, GameState
from pangames._games import GAMES
from pangames._teaching.card_words import INDEX
from pangames._teaching.claim_reading import read_claim
from pangames._teaching.claims import ClaimContext
from pangames._teaching.text import face, shown_name

Context = ClaimContext[GameState, GameMove]

# "Ah" and "As" are also words, and "7s" a plural, so those need what comes before them.
_CARD = re.compile(
    rf"(?<![\w\x01])(?:{INDEX}(?:[♣♦♥♠]\ufe0f?|[cd])|(?!A){INDEX}h"
    rf"|(?:(?<=[Tt]he )|(?<=[0-9JQKA][cdhs♣♦♥♠], )|(?<=[0-9JQKA][cdhs♣♦♥♠] and )){INDEX}[hs]"
    rf"|(?<=[a-z] )Ah|(?:{'|'.join(RANKS.values())}) of (?:{'|'.join(SUITS.values())}))(?!\w)"
)


def claim_markup() -> re.Pattern[str]:
    """Finds a claim in a text, as its game's id and its sentence."""
    return re.compile(rf"\{{({'|'.join(GAMES)})\}}`([^`]*)`")


def require_true(claim: str, at: Context) -> str:
    """The claim as it is printed."""
    with place(f"In the claim {quote(claim)}"):
        statement = read_claim(claim, at)
        if at.judge(statement.claim):
            return statement.words
    hands = zip(map(shown_name, at.names), at.state.hands, strict=True) if at.states else ()
    held = [f" {name} holds {the_cards(hand) if hand else 'nothing'}." for name, hand in hands]
    raise PangamesError(f"The claim {quote(claim)} is false.{''.join(held)}")


def checked_claim(game_id: str, claim: str, at: Context) -> str:
    if game_id != at.game.id:
        raise UnreadableError(
            f"In a deal of {at.game.name}, write a claim as {{{at.game.id}}}`...`."
        )
    return require_true(claim, at)


def replace_cards(
    text: str, at: Context, by: Callable[[Card], str], stray: Callable[[str], str] = str
) -> str:
    """Replaces each card of the deal that a text names, and with ``stray`` any other card."""
    start = at.states[0]
    places = [*start.hands, *at.game.notation.cards_outside_hands(start).values()]

    def replaced(found: re.Match[str]) -> str:
        if found[0] in at.names:
            return found[0]
        card = read_card(found[0])
        return by(card) if any(card in cards for cards in places) else stray(found[0])

    return _CARD.sub(replaced, text)


def remark(text: str, at: Context) -> str:
    """As it is printed. A card that is not in the deal stays as it was typed."""
    first, *rest = claim_markup().split(text)
    printed = [replace_cards(first, at, face)]
    for game_id, claim, words in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        printed += [checked_claim(game_id, claim, at), replace_cards(words, at, face)]
    return "".join(printed)


def printed_at(at: Context) -> Callable[[object], str]:
    """The reader of a key whose value is a remark."""
    return lambda value: remark(as_text(value), at)
