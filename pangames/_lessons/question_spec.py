"""The ``question`` of a deal file."""

from dataclasses import dataclass, replace
from functools import partial

from pangames._dealfile import Record, RecordedMove
from pangames._dealfile.reading import read_rule
from pangames._engine.cards import Cards
from pangames._engine.errors import UnreadableError
from pangames._engine.fields import Fields, as_text, choose, place
from pangames._engine.game import GameMove
from pangames._language import tr
from pangames._teaching.claim_reading import read_claim
from pangames._teaching.claims import Statement

from .deal_texts import context_of
from .remarks import in_the_claim, printed_at, remark

_COMMON = ("kind", "rule", "prompt", "explain", "mistakes", "answers")
KINDS = {
    "legal": ("move",),  # yes or no
    "why": ("move", "options"),  # which rule refuses the move
    "pick": ("cards", "size", "every"),  # select cards on the table
    "who": ("move", "options"),  # which claim about a player is true
    "which": ("move", "options"),  # which claim of any other sort is true
}
ABOUT_CLAIMS = ("who", "which")


@dataclass(frozen=True)
class QuestionSpec:
    """A question as it was set, with its words ready to print. It follows the record's moves."""

    kind: str
    rule: str
    about: str = ""
    prompt: str = ""
    explain: str = ""
    move: GameMove | None = None
    options: tuple[str, ...] = ()  # as the file writes them
    statements: tuple[Statement, ...] = ()  # what they mean, if they are claims
    cards: Cards = ()
    size: int = 0
    every: bool = False
    answers: tuple[str, ...] = ()  # what the author expects; the engine works out its own
    mistakes: tuple[str, ...] = ()

    def judged_on(self, record: Record) -> Record:
        """A question about what a move leads to is judged after it."""
        if self.move and self.kind in ABOUT_CLAIMS:
            return replace(record, entries=(*record.entries, RecordedMove(self.move)))
        return record


def read_question(record: Record) -> QuestionSpec:
    game, data = record.game, record.extras["question"]
    kinds, mistakes = list(KINDS), list(game.mistakes)
    every_key = [*_COMMON, *(key for keys in KINDS.values() for key in keys)]
    kind = kinds[Fields(data, every_key).one_of("kind", "kind of question", kinds)]
    fields = Fields(data, (*_COMMON, *KINDS[kind]))
    move = None
    if "move" in fields or kind in ("legal", "why"):
        move = fields.read("move", lambda text: record.read_move(as_text(text)))
    options = fields.each("options", partial(read_rule, game) if kind == "why" else as_text)
    if "options" in KINDS[kind] and (len(options) < 2 or len(set(options)) < len(options)):
        with place("options"):
            raise UnreadableError(tr("Give two or more, all different."))
    spec = QuestionSpec(
        kind,
        fields.read("rule", partial(read_rule, game)),
        about=remark(record.about, context_of(record)),
        prompt=fields.read(
            "prompt", printed_at(context_of(record)), None if kind in ABOUT_CLAIMS else ""
        ),
        move=move,
        options=options,
        cards=fields.cards("cards"),
        size=fields.get("size", int, 0),
        every=fields.get("every", bool, False),
        answers=fields.each("answers", as_text),
        mistakes=fields.each(
            "mistakes", lambda name: mistakes[choose("mistake", as_text(name), mistakes)]
        ),
    )
    after = context_of(spec.judged_on(record))
    statements = []
    for text in options if kind in ABOUT_CLAIMS else ():
        with place("options"), place(in_the_claim(text)):
            statements.append(read_claim(text, after))
    return replace(
        spec, explain=fields.read("explain", printed_at(after), ""), statements=tuple(statements)
    )
