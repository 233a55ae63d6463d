"""The score pad. It runs no Python, so the rules are asked here and their answers sent as data."""

from itertools import count
from typing import cast

from pangames._engine.game import Outcome
from pangames._language import tr
from pangames._live.match import whose_deal
from pangames._teaching.game import AnyGame, PadWords

from .base import Widget
from .data import PadGame, PadTable, ScorePadData
from .edition import edition_games
from .markup import needs_script
from .play import play_data


def score_pad() -> Widget:
    """Keeps the score of any of the edition's games, for people who play with real cards."""
    games = list(map(_pad_game, edition_games()))
    return Widget(
        "score-pad",
        ScorePadData(games=games),
        html=needs_script(
            tr("The score pad"), tr("Each crib has a score grid when it is printed.")
        ),
        transcript="\n".join(f"{game['name']}: {game['words']['ask']}" for game in games),
    )


def _pad_game(game: AnyGame) -> PadGame:
    return {
        **play_data(game),
        "seats": list(game.players),
        "words": cast("PadWords", {key: str(words) for key, words in game.scoring.PAD.items()}),
        "tables": {str(players): _table(game, players) for players in game.players},
    }


def _table(game: AnyGame, players: int) -> PadTable:
    rules, seats = game.rules, range(players)

    def tapped(seat: int) -> Outcome:
        if game.scoring.PAD["scores"] == "loser":
            return Outcome("", loser=seat)
        return Outcome("", winner=seat)

    def ends_at(length: int) -> int:
        others = [0] * (players - 1)
        return next(n for n in count() if rules.match_outcome([n, *others], length))

    return {
        "scored": [rules.score([tapped(seat)], players) for seat in seats],
        "tied": rules.score([Outcome("")], players),
        "next": [whose_deal(seat, 1, players) for seat in seats],
        "ends_at": {str(length): ends_at(length) for length in game.match_lengths},
    }
