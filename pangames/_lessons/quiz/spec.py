"""The ``question`` table of a deal file."""

from dataclasses import dataclass
from functools import partial

from pangames._dealfile import Record
from pangames._dealfile.reading import read_rule
from pangames._engine.cards import Cards
from pangames._engine.errors import UnreadableError
from pangames._engine.fields import Fields, as_text, choose
from pangames._teaching.game import Move

_COMMON = ("kind", "rule", "prompt", "explain", "mistakes", "answers")
KINDS = {
    "legal": ("move",),  # yes or no
    "why": ("move", "options"),  # which rule refuses the move
    "pick": ("cards", "size", "every"),  # select cards on the table
    "who": ("move", "options"),  # which claim about a player is true
    "which": ("move", "options"),  # which claim of any other sort is true
}


@dataclass(frozen=True)
class Setting:
    """A question as its author set it. It is asked after the file's moves."""

    kind: str
    rule: str
    answers: tuple[str, ...] = ()  # what the author expects; the engine works out its own
    prompt: str = ""
    explain: str = ""
    mistakes: tuple[str, ...] = ()
    move: Move | None = None
    options: tuple[str, ...] = ()
    cards: Cards = ()
    size: int = 0
    every: bool = False


def read_setting(record: Record) -> Setting:
    game, table = record.game, record.extras["question"]
    kinds, mistakes = list(KINDS), list(game.mistakes)
    every_key = [*_COMMON, *(key for keys in KINDS.values() for key in keys)]
    kind = kinds[Fields(table, every_key).one_of("kind", "kind of question", kinds)]
    fields = Fields(table, (*_COMMON, *KINDS[kind]))
    move = None
    if "move" in fields or kind in ("legal", "why"):
        move = fields.read("move", lambda text: game.notation.read_move(as_text(text)))
    options = fields.each("options", partial(read_rule, game) if kind == "why" else as_text)
    if "options" in KINDS[kind] and (len(options) < 2 or len(set(options)) < len(options)):
        raise UnreadableError("options: Give two or more, all different.")
    return Setting(
        kind,
        fields.read("rule", partial(read_rule, game)),
        fields.each("answers", as_text),
        fields.text("prompt", None if kind in ("who", "which") else ""),
        fields.text("explain"),
        fields.each("mistakes", lambda name: mistakes[choose("mistake", as_text(name), mistakes)]),
        move,
        options,
        fields.cards("cards"),
        fields.get("size", int, 0),
        fields.get("every", bool, False),
    )
