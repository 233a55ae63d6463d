"""Panjpar."""

from .._cards import PACK
from .._game import Game
from . import choices, knowledge, notation, reasons, rules, table, words
from .claims import CLAIMS
from .rulebook import MISTAKES, RULES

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
