"""The one reader of a move as a person types it: "3. Ola plays the king of diamonds."

It finds the clean form, "play Kd", for the game's notation to read. The words that are
particular to a game are in its `teaching/move_words.py`.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher

from pangames._engine.cards import read_cards, respelled
from pangames._engine.errors import IllegalMoveError, UnreadableError, is_unknown, quote, unknown
from pangames._engine.game import GameMove, GameState
from pangames._language import listed, tr

from .card_words import cards_in
from .game import AnyGame
from .local_moves import Translations, as_typed, in_english, in_own_words
from .text import shown_name, translated_name

_NUMBER = re.compile(
    r"(?:move |turn |[#(])?\d+ ?[.):] ?|(?:move |turn |#)\d+ |[-–—*•] ", re.IGNORECASE
)
_BARE_NUMBER = re.compile(r"\d+ (?:[-–—] )?")  # which may be the rank of "9 kier"
_AFTER_A_WORD = " :,-–—"
_LONGEST_NAME = 30  # of a stranger's: more than this before a verb is not taken for one
_LIKE_A_CARD = re.compile(r"\b(?:\d++|[jqk])[a-z]\b", re.IGNORECASE)
_LIKE_A_VERB = 0.6  # how alike a word must be, from 0 to 1, to be taken for a slip


class _NoVerbError(UnreadableError):
    """The text does not start as any move does."""


def read_typed_move(game: AnyGame, state: GameState, names: Sequence[str], text: str) -> GameMove:
    """The move that is meant in this position. It may be illegal, but not another player's."""
    with suppress(UnreadableError):
        return game.notation.read_move(text)
    words = _without_number(game, names, respelled(text).rstrip(" .!;,"))
    seats, after_name = _named(names, words)
    try:
        return _read(game, state, words)
    except UnreadableError as error:
        if not seats:
            raise _explained(error, game, state, names, words) from None
    turn = game.rules.to_move(state)
    if turn is not None and turn not in seats:
        mover, named = (shown_name(names[seat]) for seat in (turn, seats[0]))
        why = tr("It is {mover}'s turn, not {named}'s.", mover=mover, named=named)
        raise IllegalMoveError(why, "turn")
    try:
        return _read(game, state, after_name)
    except UnreadableError as error:
        raise _explained(error, game, state, names, after_name) from None


def _without_number(game: AnyGame, names: Sequence[str], words: str) -> str:
    if found := _NUMBER.match(words):
        return words[found.end() :]
    if found := _BARE_NUMBER.match(words):
        rest = words[found.end() :]
        if _verb(game, rest)[0] or _named(names, rest)[0]:
            return rest
    return words


def _named(names: Sequence[str], words: str) -> tuple[list[int], str]:
    """The seats with the longest name that the words start with, and the words after it."""
    lengths = [_starts_with(words, name, translated_name(name)) for name in names]
    longest = max(lengths)
    seats = [seat for seat, length in enumerate(lengths) if length == longest > 0]
    # Translators: the pronoun with which a typed move may start, as in "I take 3".
    if not seats and (length := _starts_with(words, "I", tr("I", context="typed"))):
        return list(range(len(names))), words[length:].lstrip(_AFTER_A_WORD)
    return seats, words[longest:].lstrip(_AFTER_A_WORD)


def _starts_with(words: str, *starts: str) -> int:
    """The length of the start with which the text begins, as whole words, and otherwise 0."""
    either = "|".join(re.escape(respelled(start)) for start in starts)
    found = re.match(rf"(?:{either})(?!\w)", words, re.IGNORECASE)
    return found.end() if found else 0


def _translations(game: AnyGame) -> Translations:
    return game.move_words.translations if game.move_words else {}


def _verb(game: AnyGame, words: str) -> tuple[str, str]:
    """The clean verb, or "" if the words start with none, and what follows it, in English."""
    words = in_english(words, _translations(game))
    for verb, spellings in game.move_words.verbs.items() if game.move_words else ():
        if found := re.match(rf"(?:{spellings})(?!\w)", words, re.IGNORECASE):
            return verb, words[found.end() :].lstrip(_AFTER_A_WORD)
    return "", words


def _read(game: AnyGame, state: GameState, words: str) -> GameMove:
    if not game.move_words:
        return game.notation.read_move(words)
    clean = game.move_words.clean(state, *_verb(game, words))
    if clean is None:
        examples = listed(map(quote, game.move_words.examples), "or")
        if not words:
            raise UnreadableError(
                tr("The move is missing. Write one such as {moves}.", moves=examples)
            )
        help_ = tr("Write a move such as {moves}.", moves=examples)
        raise _NoVerbError(f"{is_unknown('move', words)} {help_}")
    try:
        return game.notation.read_move(clean.strip())
    except UnreadableError as error:
        if not (typed := as_typed(words, _translations(game))):
            raise
        why = str(error)
        for english, own in {**typed, clean.strip(): words}.items():
            why = why.replace(quote(english), quote(own))
        raise UnreadableError(why, error.rule) from None


def _explained(
    error: UnreadableError, game: AnyGame, state: GameState, names: Sequence[str], words: str
) -> UnreadableError:
    """The error, or a better one that is made from what was typed."""
    if not isinstance(error, _NoVerbError):
        return error
    for space in re.finditer(" ", words[:_LONGEST_NAME]):
        name = words[: space.start()].rstrip(_AFTER_A_WORD)
        if _verb(game, words[space.end() :])[0] and not cards_in(name):
            return unknown("player", name, map(translated_name, names))
    if move := _nearest(game, state, words):
        meant = quote(in_own_words(game.notation.write_move(move), _translations(game)))
        help_ = tr("Did you mean {word}?", word=meant)
        return UnreadableError(f"{is_unknown('move', words)} {help_}")
    for like_a_card in _LIKE_A_CARD.findall(words):
        read_cards(like_a_card)  # raises the error that quotes it
    return UnreadableError(str(error))


def _nearest(game: AnyGame, state: GameState, words: str) -> GameMove | None:
    """The words with a misspelt verb mended, or else a legal move with the cards that they name."""
    first, _, rest = words.partition(" ")

    def likeness(verb: str) -> float:
        usual = (one.partition(" ")[0] for one in (verb, in_own_words(verb, _translations(game))))
        return max(SequenceMatcher(None, first[:80].lower(), one).ratio() for one in usual)

    verbs = sorted(game.move_words.verbs if game.move_words else (), key=likeness, reverse=True)
    for verb in verbs:
        if likeness(verb) >= _LIKE_A_VERB:
            with suppress(UnreadableError):
                return _read(game, state, f"{verb} {rest.removeprefix(verb.partition(' ')[2])}")
    for verb in verbs:
        for tail in (words, rest):
            with suppress(UnreadableError):
                move = _read(game, state, f"{verb} {tail}")
                if game.cards_of(move) and not game.check(state, move):
                    return move
    return None
