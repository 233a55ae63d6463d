"""A table that is joined to a Python `Deal`: a move made on either is made on both."""

import asyncio
from collections.abc import Callable, Mapping
from random import Random
from traceback import format_exception_only
from typing import TYPE_CHECKING, Any

import traitlets

from pangames._dealfile import Record
from pangames._language import tr
from pangames._live import play
from pangames._live.local_game import LocalGame
from pangames._live.match import Match
from pangames._live.match_settings import PERSON
from pangames._live.messages import ErrorReply, PlayReply

from .base import Widget
from .play import play_data
from .position import position_still

if TYPE_CHECKING:
    from pangames._api.deals import Deal


class TableWidget(Widget):
    """With no bot, the table turns to whoever is to move."""

    def __init__(self, deal: "Deal", bot: Callable[..., Any] | None, seat: int) -> None:
        self._deal, self._bot, self._seat = deal, bot, seat
        self._behind = False  # whether the deal has moves that `state` has yet to be given
        super().__init__("play", play_data(deal._game), html="", transcript="")
        self._catch_up()
        deal._watchers.append(self._deal_changed)

    def close(self) -> None:
        if self._deal_changed in self._deal._watchers:
            self._deal._watchers.remove(self._deal_changed)
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Where there is no kernel, the position stands in for the table."""
        shown, metadata = super()._repr_mimebundle_(**kwargs)
        return shown | position_still(*self._deal.view(self._viewer())._picture()), metadata

    def _viewer(self) -> int:
        return self._seat if self._bot or self._deal.turn is None else self._deal.turn

    def _deal_changed(self) -> None:
        """A cell may make hundreds of moves, so the table hears of them once it has finished."""
        if not self._behind:
            self._behind = True
            try:
                asyncio.get_running_loop().call_soon(self._catch_up)
            except RuntimeError:
                self._catch_up()

    def _catch_up(self) -> None:
        self._behind = False
        if self.state and self._is_level_with(self._match_shown().record):
            return
        record = self._deal._as_record()
        levels = tuple(
            play.DEFAULT_LEVEL if self._bot and seat != self._seat else PERSON
            for seat in range(len(record.players))
        )
        bare = record.upto(len(record.entries)).given_up(record.given_up_by)
        match = Match.of_one_deal(bare, levels)
        seed = self.state["save"]["seed"] if self.state else Random().getrandbits(48)
        self.state = {"save": LocalGame(match, seed, self._viewer()).write()}

    def _is_level_with(self, shown: Record) -> bool:
        return (shown.moves, shown.given_up_by) == (self._deal._made, self._deal._base.given_up_by)

    def _match_shown(self) -> Match:
        return LocalGame.read(self.state["save"]).match

    @traitlets.observe("state")
    def _follow_the_table(self, change: Any) -> None:
        record = self._match_shown().record
        if not self._behind and not self._is_level_with(record):
            self._deal._follow(record)

    def _answer(self, message: Any) -> Mapping[str, Any]:
        action = message.get("do") if message.get("to") == "play" else None
        if action in ("new", "give-up"):
            why = tr("This table shows one deal. For another, call pangames.table again.")
            return ErrorReply(id="one-deal", error=why)
        if action == "computer" and self._bot:
            return self._bots_move(self._bot, LocalGame.read(message["save"]))
        reply = super()._answer(message)
        if reply.get("handover"):  # the whole deal is open to Python, so no hand needs covering
            return super()._answer({"to": "play", "do": "reveal", "save": reply["save"]})
        return reply

    def _bots_move(self, bot: Callable[..., Any], local: LocalGame) -> PlayReply | ErrorReply:
        copy = type(self._deal)(local.match.record)
        try:
            copy.play(bot(copy.view(local.match.turn or 0), local.rng))
        except Exception as error:  # no cell is running, so only the table can show it
            why = tr("The bot failed. {error}", error=format_exception_only(error)[0].strip())
            return {"id": "bot-failed", "error": why}
        return play.after(local.covered(), local.match.play(copy._made[-1]))
