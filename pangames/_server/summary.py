"""How a shared table stands, for the list of someone's tables. Asking is not being at the table."""

from .loaded_table import LoadedTable
from .messages import SummaryMessage, TableProgress, TableSummary
from .seat import seat_key
from .table_manager import TableManager


async def table_summary(manager: TableManager, message: SummaryMessage) -> TableSummary:
    """Without the secret of one of its seats, the answer is that for a table which is not there."""
    id_, key = message["table"], seat_key(message["secret"])
    async with manager.using(id_) as loaded, loaded.lock:
        await manager.load(loaded)
        return {"kind": "summary", "id": id_, "progress": _progress(loaded, key)}


def _progress(loaded: LoadedTable, key: str) -> TableProgress | None:
    table = loaded.table
    if not table or (seat := table.seat_of(key)) is None:
        return None
    progress: TableProgress = {
        "game": table.settings.game.id,
        "seat": seat,
        "seats": loaded.seat_frames(table),
        "stage": "lobby",
        "turn": None,
        "loser": None,
        "loser_name": "",
    }
    if not (match := table.match):
        return progress
    if any(other.empty for other in table.seats):
        return {**progress, "stage": "seat-free"}
    # A newcomer has come for the rematch, and has no part in the result.
    if match.outcome and not any(other.newcomer for other in table.seats):
        loser = match.outcome.loser
        name = "" if loser is None else match.settings.names[loser]
        return {**progress, "stage": "match-over", "loser": loser, "loser_name": name}
    return {**progress, "stage": "deal-over" if match.turn is None else "deal", "turn": match.turn}
