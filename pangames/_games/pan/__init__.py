"""Pan."""

from pangames._teaching.game import Game

from . import knowledge, notation, rules
from .teaching import choices, reasons
from .teaching import layout as table
from .teaching import narration as words
from .teaching.claims import CLAIMS
from .teaching.rulebook import MISTAKES, RULES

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
