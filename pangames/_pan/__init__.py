"""Pan."""

from .._game import Game
from . import choices, knowledge, notation, reasons, rules, table, words
from .claims import CLAIMS
from .rulebook import MISTAKES, RULES

GAME = Game(
    id="pan",
    name="Pan",
    pack=rules.PACK,
    players=rules.PLAYERS,
    match_lengths=(rules.LETTERS,),
    deal=rules.deal,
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
