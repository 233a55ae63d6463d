"""Panjpar. `rules` is the place to start."""

from pangames._engine.cards import PACK, read_cards
from pangames._language import tr_lazy
from pangames._teaching.game import Game

from . import computer, knowledge, notation, rules
from .computer.lazy_moves import lazy_moves
from .teaching import choices, endings, layout, narration, reasons, scoring
from .teaching.arranging import ARRANGING
from .teaching.claims import CLAIMS
from .teaching.disputes import DISPUTES
from .teaching.drills import DRILLS
from .teaching.move_words import MOVE_WORDS
from .teaching.rulebook import MISTAKES, RULES

GAME = Game[rules.State, rules.Move, knowledge.View, knowledge.Memory](
    id="panjpar",
    name="Panjpar",
    name_message=tr_lazy("Panjpar"),
    pack=PACK,
    players=range(2, 3),
    match_lengths=rules.MATCH_LENGTHS,
    house_options={},
    rules=rules,
    knowledge=knowledge,
    notation=notation,
    cover=read_cards("7c 7h Jd Js Ah"),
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
    lazy_moves=lazy_moves,
    ending=endings.ending,
    move_words=MOVE_WORDS,
)
