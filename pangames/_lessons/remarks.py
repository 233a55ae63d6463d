"""An author's words: each claim is checked before it is printed, and the deal's cards are drawn."""

import re
from collections.abc import Callable

from pangames._engine.cards import RANKS, SUITS, Card, read_card, the_cards
from pangames._engine.errors import PangamesError, UnreadableError, quote
from pangames._engine.fields import as_text, place
from pangames._engine.game import GameMove, GameState
from pangames._games import GAMES
from pangames._language import tr
from pangames._teaching.card_words import INDEX
from pangames._teaching.claim_reading import read_claim
from pangames._teaching.claims import ClaimContext
from pangames._teaching.text import face, shown_name

from .deal_texts import deal_text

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


def in_the_claim(claim: str) -> str:
    """Where a fault lies."""
    return tr("In the claim {claim}", claim=quote(claim))


def require_true(claim: str, at: Context) -> str:
    """The claim as it is printed."""
    with place(in_the_claim(claim)):
        statement = read_claim(claim, at)
        if at.judge(statement.claim):
            return statement.words
    hands = zip(map(shown_name, at.names), at.state.hands, strict=True) if at.states else ()
    held = [
        tr("{player} holds {cards}.", player=name, cards=the_cards(hand))
        if hand
        else tr("{player} holds nothing.", player=name)
        for name, hand in hands
    ]
    raise PangamesError(" ".join([tr("The claim {claim} is false.", claim=quote(claim)), *held]))


def checked_claim(game_id: str, claim: str, at: Context) -> str:
    if game_id != at.game.id:
        markup = f"{{{at.game.id}}}`...`"
        raise UnreadableError(
            tr(
                "In a deal of {game}, write a claim as {markup}.",
                game=at.game.shown_name,
                markup=markup,
            )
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


def cards_named(text: str) -> set[Card]:
    """Those that a text with no claims in it names, whether or not they are in its deal."""
    return {read_card(found[0]) for found in _CARD.finditer(text)}


def with_cards_as(mark: str, text: str) -> str:
    return _CARD.sub(mark, text)


def remark(text: str, at: Context) -> str:
    """As it is printed. A card that is not in the deal stays as it was typed."""
    first, *rest = claim_markup().split(deal_text(text))
    printed = [replace_cards(first, at, face)]
    for game_id, claim, words in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        printed += [checked_claim(game_id, claim, at), replace_cards(words, at, face)]
    return "".join(printed)


def printed_at(at: Context) -> Callable[[object], str]:
    """The reader of a key whose value is a remark."""
    return lambda value: remark(as_text(value), at)
