"""Pan. `rules` is the place to start."""

from pangames._engine.cards import read_cards
from pangames._language import tr_lazy
from pangames._teaching.game import Game

from . import computer, knowledge, notation, rules
from .teaching import choices, endings, layout, narration, reasons, scoring, spades
from .teaching.arranging import ARRANGING
from .teaching.claims import CLAIMS
from .teaching.disputes import DISPUTES
from .teaching.drills import DRILLS
from .teaching.house_rules import HOUSE_RULES, HOUSE_SETS
from .teaching.move_words import MOVE_WORDS
from .teaching.rulebook import MISTAKES, RULES

GAME = Game[rules.State, rules.Move, knowledge.View, knowledge.Memory](
    id="pan",
    name="Pan",
    name_message=tr_lazy("Pan"),
    pack=rules.PACK,
    players=rules.PLAYERS,
    match_lengths=(rules.LETTERS,),
    house_options=rules.HOUSE_OPTIONS,
    rules=rules,
    knowledge=knowledge,
    notation=notation,
    variant=spades.variant,
    cover=read_cards("9h 10s Qd Kc Ah"),
    rulebook=RULES,
    mistakes=MISTAKES,
    narration=narration,
    reasons=reasons,
    layout=layout,
    choices=choices,
    scoring=scoring,
    drills=DRILLS,
    computer=computer,
    arranging=ARRANGING,
    claims=CLAIMS,
    disputes=DISPUTES,
    ending=endings.ending,
    move_words=MOVE_WORDS,
    house_rules=HOUSE_RULES,
    house_sets=HOUSE_SETS,
    special_cards=(rules.OPENER,),
)
