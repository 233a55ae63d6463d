"""What each move is worth in the last position of a deal file, for the board."""

from pangames._dealfile import loads
from pangames._language import tr
from pangames._lessons.move_values import basis, move_values, verdict
from pangames._teaching.text import parts, plain, sentences

from .messages import WorthReply, WorthRequest


def answer(request: WorthRequest) -> WorthReply:
    record = loads(request["file"])
    game, state = record.game, record.states[-1]
    found = move_values(game, state)
    view = game.knowledge.view(state, game.rules.to_move(state) or 0)
    notes = (
        basis(game, state, found),
        tr("Moves that differ only in suit are listed once.")
        * any(one.alike for one in found.moves),
        tr("Only the best are listed. Any other can be played on the table.") * found.more,
    )
    return {
        "moves": [
            {
                "move": game.notation.write_move(one.move),
                "say": parts(sentences(game.reasons.action(view, one.move).order)),
                "value": "win" if one.safe else one.value,
                "verdict": verdict(game, state, one),
                "reason": parts(one.reason),
            }
            for one in found.moves
        ],
        "note": plain(sentences(*notes)),
    }
