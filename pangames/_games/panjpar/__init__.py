"""Panjpar."""

from pangames._engine.cards import PACK
from pangames._teaching.game import Game

from . import knowledge, notation, rules
from .teaching import choices, reasons
from .teaching import layout as table
from .teaching import narration as words
from .teaching.claims import CLAIMS
from .teaching.rulebook import MISTAKES, RULES

GAME = Game(
    id="panjpar",
    name="Panjpar",
    pack=PACK,
    players=range(2, 3),
    match_lengths=rules.MATCH_LENGTHS,
    deal=lambda rng, _players, caller, _house: rules.deal(rng, caller),
    rules=rules,
    knowledge=knowledge,
    notation=notation,
    words=words,
    reasons=reasons,
    table=table,
    choices=choices,
    rulebook=RULES,
    mistakes=MISTAKES,
    claims=CLAIMS,
)
