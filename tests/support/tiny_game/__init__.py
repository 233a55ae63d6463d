"""Climb: a third game, which proves that `Game` is all that the shared code needs.

Of six cards, two players get two each. Each in turn lays a higher card on the pile, or clears it.
The first with no cards wins.
"""

from pangames._engine.cards import read_cards
from pangames._teaching.game import Game

from . import engine, teaching

GAME = Game(
    id="climb",
    name="Climb",
    pack=engine.PACK,
    players=range(2, 3),
    match_lengths=(2, 1),
    house_options=engine.HOUSE_OPTIONS,
    rules=engine,
    knowledge=engine,
    notation=engine,
    cover=read_cards("2c 3d 4c"),
    rulebook=teaching.RULES,
    mistakes=teaching.MISTAKES,
    narration=teaching,
    reasons=teaching,
    layout=teaching,
    choices=teaching,
    scoring=teaching,
    drills=teaching.DRILLS,
    computer=teaching,
    claims=teaching.CLAIMS,
    disputes=teaching.DISPUTES,
    house_rules=teaching.HOUSE_RULES,
)
