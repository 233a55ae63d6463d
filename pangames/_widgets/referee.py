"""The referee's forms."""

from pangames._engine.cards import INDICES
from pangames._language import tr
from pangames._live.referee import disputes
from pangames._teaching.disputes import Dispute
from pangames._teaching.game import AnyGame
from pangames._teaching.text import parts

from .base import Widget
from .data import DisputeForm, RefereeData
from .edition import edition_games
from .house_rules import game_data
from .markup import needs_script


def referee() -> Widget:
    """The referee, who settles a dispute in any of the games."""
    offered = edition_games()
    forms = [
        _form(id_, game, dispute) for id_, (game, dispute) in disputes().items() if game in offered
    ]
    return Widget(
        "referee",
        RefereeData(forms=forms),
        html=needs_script(tr("The referee"), tr("The short answers and the cribs do not.")),
        transcript="\n".join(f"{form['name']}: {form['question']}" for form in forms),
    )


def _form(id_: str, game: AnyGame, dispute: Dispute) -> DisputeForm:
    return {
        **game_data(game),
        "id": id_,
        "question": str(dispute.question),
        "ranks": list(dict.fromkeys(INDICES[card.rank] for card in game.pack)),
        "fields": [
            {
                "id": field.id,
                "label": parts(str(field.label)),
                "kind": field.kind,
                "options": [[key, str(label)] for key, label in field.options.items()],
                "most": field.most,
                "example": str(field.example),
                "none": str(field.none),
                "when": dict(field.when),
            }
            for field in dispute.fields
        ],
    }
