"""A position with a caption: how a `Deal` or a `View` draws itself."""

from typing import Any

from IPython.core.getipython import get_ipython

from pangames._engine.fields import House
from pangames._lessons.rule_notes import rule_notes
from pangames._teaching.frames import Scene
from pangames._teaching.game import AnyGame
from pangames._teaching.text import parts, plain

from .base import Widget, markup
from .data import PositionData
from .markup import sentence, table_text

MOST_DRAWN = 50  # in one run of a cell; further positions are told in words
_drawn: dict[str, tuple[str | None, list[Widget]]] = {}  # for each run, its cell and its positions


def _position(
    game: AnyGame, scene: Scene, caption: str, house: House
) -> tuple[PositionData, str, str]:
    text = [*table_text(scene), *parts(caption)]
    # With the default rules, the links lead to the page as the reader has set it.
    rules = rule_notes(game, house if game.changed_house_rules(house) else None)
    data: PositionData = {"scene": scene, "say": parts(caption), "rules": rules}
    return data, f"<p>{sentence(text)}</p>", plain(text)


def position_widget(game: AnyGame, scene: Scene, caption: str, house: House) -> Widget:
    data, html, text = _position(game, scene, caption, house)
    return Widget("position", data, html=html, transcript=text)


def position_still(game: AnyGame, scene: Scene, caption: str, house: House) -> dict[str, str]:
    """A position for where there is no kernel."""
    data, html, text = _position(game, scene, caption, house)
    return {"text/plain": text, "text/html": markup("position", data, html)}


def position_bundle(game: AnyGame, scene: Scene, caption: str, house: House) -> Any:
    """What a notebook shows for a position. Its widget lasts no longer than its output does."""
    shell: Any = get_ipython()
    request = shell.get_parent() if hasattr(shell, "kernel") else {}
    if not request or not _room_for_another(request):
        return position_still(game, scene, caption, house)
    widget = position_widget(game, scene, caption, house)
    _drawn[request["header"]["msg_id"]][1].append(widget)
    return widget._repr_mimebundle_()


def _room_for_another(request: Any) -> bool:
    """First closes the positions of cells that have since been run again or deleted."""
    run, about = request["header"]["msg_id"], request.get("metadata", {})
    cell = about.get("cellId")
    for earlier, (owner, widgets) in list(_drawn.items()):
        if earlier != run and owner and owner in (cell, *about.get("deletedCells", ())):
            del _drawn[earlier]
            for widget in widgets:
                widget.close()
    return len(_drawn.setdefault(run, (cell, []))[1]) < MOST_DRAWN
