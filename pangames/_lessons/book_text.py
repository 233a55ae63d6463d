"""Holding the book's text to the engine. docs/authors.md says what authors may write."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pangames._dealfile import Record, from_data, load, located
from pangames._dealfile.decoding import decode, read_bytes
from pangames._dealfile.lines import line_of
from pangames._dealfile.parsing import parse
from pangames._engine.errors import DealFileError, PangamesError, quote
from pangames._teaching.claims import ClaimContext
from pangames._teaching.game import AnyGame

from .checking import faults
from .deal_texts import author_words, context_of
from .loose_cards import CHECKED, NAMED, loose_cards
from .remarks import Context, claim_markup, replace_cards, require_true

_CONTEXT = re.compile(r"(.*?)(?: <([^<>]+)>)?")


@dataclass
class DealReport:
    """All that is wrong with a deal file."""

    record: Record | None = None  # if it could be read
    false: list[DealFileError] = field(default_factory=list)  # any of these stops it from opening
    loose: list[DealFileError] = field(default_factory=list)  # these stop only a book's build
    text: str = ""

    def line(self, fault: DealFileError) -> int:
        return fault._line or line_of(self.text, fault._keys)


def find_position(game: AnyGame, context: str, book: Path) -> tuple[Record, int | None, Path]:
    """From ``file`` or ``file after N``: the deal, the moves made (None for all), and its path."""
    name, _, moves = context.partition(" after ")
    path = book / "deals" / game.id / f"{name}.toml"
    record = load(path)
    made = int(moves) + record.unlisted if moves.isdecimal() else None
    if record.game is not game or (moves and (made is None or made > len(record.entries))):
        raise PangamesError(f"{path} has no position {quote(context)} of {game.name}.")
    return record, made, path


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
    record, made, path = find_position(game, context, book)
    try:
        return require_true(claim, context_of(record, made)), path
    except PangamesError as error:
        raise PangamesError(f"{error} (Judged on {path}.)") from None


def check_deal(source: str) -> DealReport:
    report = DealReport()
    try:
        with located(source):
            report.text = decode(read_bytes(Path(source)))
            report.record = record = from_data(parse(report.text), source)
        report.loose = list(_loose_in(record))
        record.states  # noqa: B018 (an illegal move raises its error here)
        report.false = list(faults(record))
    except DealFileError as error:
        report.false = [error]
    return report


def _loose_in(record: Record) -> Iterator[DealFileError]:
    start = ClaimContext(record.game, record.house, record.players, states=[record.start])
    for move, keys, text in author_words(record):
        where = f"{record.source}, move {move}" if move else record.source
        # A title is plain text, in which no card can be drawn.
        for why in loose_cards(text) if keys == ("title",) else _loose_in_remark(text, start):
            fault = DealFileError(f"{where}: {why}", move=move or None)
            fault._keys = keys
            yield fault


def _loose_in_remark(text: str, start: Context) -> list[str]:
    strays: list[str] = []

    def stray(typed: str) -> str:
        strays.append(f"{quote(typed)} names a card that is not in this deal.")
        return CHECKED

    words = replace_cards(claim_markup().sub(CHECKED, text), start, lambda _: NAMED, stray)
    return strays + loose_cards(words)
