"""Holding the book's text to the engine. docs/authors.md says what authors may write."""

import re
from collections.abc import Iterator
from pathlib import Path

from pangames._dealfile import Record, load, located
from pangames._engine.cards import INDICES, RANKS, SUITS
from pangames._engine.errors import PangamesError, quote
from pangames._games import GAMES
from pangames._teaching.claims import ClaimContext
from pangames._teaching.game import AnyGame
from pangames._teaching.text import listed, plural

from .checking import load_checked
from .remarks import claim_markup, require_true

CHECKED = "\ufffc"  # stands for a checked claim, so that the words around it do not join up

_INDEX = f"(?:{'|'.join(INDICES.values())})"
_RANK = f"(?:{'|'.join(RANKS.values())})"
_RANKS = f"(?:{'|'.join(map(plural, RANKS))})"
_SUIT = f"(?:{'|'.join(name[:-1] for name in SUITS.values())}|trump)"
_A_RANK = rf"(?:(?:an?|the|any|your|their) (?:\w+ )?(?:{_RANK}|{_INDEX})(?! cards?\b)|{_RANKS})\b"
_SORT = "(?:other |more |red |black )"
_A_TRUMP = r"(?:an?|the|any) (?:\w+ )?trump\b"
_COURT = "(?:ten|jack|queen|king|ace)"  # the others are also numbers
_COMPARISON = (
    "(?:beats?|beaten by|kills?|outranks?|(?:go(?:es)?|played|laid) on|loses? to"
    "|(?:higher|lower) than|(?:is|are|ranks?) (?:above|below))"
)
_LOOSE = re.compile(
    "|".join(
        [
            r"\w*[♣♦♥♠♧♢♡♤❤]\w*",
            r"(?-i:\b(?:(?:10|[2-9])[cdhsCDHS]|[TJQK][cdhs]|[JQKA][CDHS]|A[cd])\b)",
            rf"(?-i:(?<=[a-z] )A[hs]\b|\bA[hs](?= {_COMPARISON}))",
            rf"\b(?P<again>{_RANK}|(?-i:{_INDEX}))(?:, ?|[ /–-])(?P=again)\b(?![.,]?\d)",
            rf"(?-i:\b{_INDEX}(?:(?:-{_INDEX})+|(?:[–‑]{_INDEX}){{2,}})\b)",
            rf"\b(?:{_RANK}|{_INDEX})[ -]of[ -]{_SUIT}s\b",
            rf"\b(?:the|an?) {_SUIT} (?:{_RANK}|{_INDEX})\b",
            rf"\b(?:two|three|four|[234]|both|pair of|triple of) {_SORT}?{_RANKS}\b",
            rf"\ban? {_RANK}, an? {_RANK},? (?:and )?an? {_RANK}\b",
            rf"\b{_A_RANK} (?:\w+ ){{0,3}}{_COMPARISON} (?:{_A_RANK}|{_A_TRUMP})",
            rf"\b{_COURT} {_COMPARISON} {_COURT}\b",
        ]
    ),
    re.IGNORECASE,
)
_CONTEXT = re.compile(r"(.*?)(?: <([^<>]+)>)?")


def refuse_loose_cards(text: str) -> None:
    if found := _LOOSE.search(" ".join(text.split())):
        raise PangamesError(
            f"{quote(found[0])} names cards outside a check. "
            f"Say it in a {listed((f'{{{game}}}' for game in GAMES), 'or')} claim, "
            "or leave the cards out."
        )


def check_role(game: AnyGame, content: str, book: Path) -> tuple[str, Path | None]:
    """A claim in a chapter as it is printed, and the deal file that it depends on.

    It may end in ``<file>``, ``<file after N>`` (moves), or ``<house_rule = value, ...>``.
    """
    claim, context = re.findall(_CONTEXT.pattern + "$", " ".join(content.split()))[0]
    if not context:
        return require_true(claim, ClaimContext(game, game.read_house({}))), None
    if "=" in context:
        pairs = [pair.partition("=")[::2] for pair in context.replace(" ", "").split(",")]
        house = {key: {"true": True, "false": False}.get(value, value) for key, value in pairs}
        return require_true(claim, ClaimContext(game, game.read_house(house))), None
    name, _, moves = context.partition(" after ")
    path = book / "deals" / game.id / f"{name}.toml"
    record = load(path)
    made = int(moves) + record.unlisted if moves.isdecimal() else None
    if record.game is not game or (moves and (made is None or made > len(record.entries))):
        raise PangamesError(f"{path} has no position {quote(context)} of {game.name}.")
    try:
        return require_true(claim, record.context(made)), path
    except PangamesError as error:
        raise PangamesError(f"{error} (Judged on {path}.)") from None


def check_deal(path: Path) -> Record:
    """A deal file of the book: it must hold, and name cards only in claims."""
    record = load_checked(path)
    for move, text in _author_words(record):
        with located(record.source, move):
            refuse_loose_cards(claim_markup().sub(CHECKED, text))
    return record


def _author_words(record: Record) -> Iterator[tuple[int | None, str]]:
    for text in (record.title, record.about, *(tried.remark for tried in record.refused)):
        yield None, text
    for index, entry in enumerate(record.entries):
        for text in (entry.remark, entry.ask or "", *(tried.remark for tried in entry.refused)):
            yield record.number(index), text
    for data in record.extras.values():
        for key in ("prompt", "explain", "lesson"):
            yield None, data.get(key, "")


def problems(paths: list[Path], book: Path) -> Iterator[str]:
    """What is wrong with these deal files, and with the claims in these chapters."""
    for path in paths:
        text = "" if path.suffix == ".toml" else path.read_text("utf-8")
        try:
            if path.suffix == ".toml":
                check_deal(path)
            with located(str(path)):
                for game, content in claim_markup().findall(text):
                    check_role(GAMES[game], content, book)
        except PangamesError as error:
            yield str(error)
