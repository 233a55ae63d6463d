"""The one widget class: live in Jupyter, and data with a readable fallback everywhere else."""

from collections.abc import Mapping
from html import escape
from typing import Any

import anywidget
import traitlets

from pangames._language import cache_by_language
from pangames._live import answer
from pangames._live.deal_page import script_data

from . import bundle


@cache_by_language()
def _front_end() -> tuple[str, str]:
    return bundle.module(), bundle.stylesheet()


def opening_tag(kind: str, game: object) -> str:
    """By this the build knows a widget of a kind, and the game that it is about."""
    about = f' data-pg-about="{escape(str(game))}"' if game else ""
    return f'<div class="pg" data-pg="{escape(kind)}"{about}>'


def markup(kind: str, data: Mapping[str, object], html: str) -> str:
    """What the site's script mounts. ``html`` is trusted, and shows where no script runs."""
    return (
        f"{opening_tag(kind, data.get('game'))}"
        f"{script_data(data)}"
        f'<div class="pg-fallback">{html}</div></div>'
    )


class Widget(anywidget.AnyWidget):
    """Shows ``data`` with the front end's view named ``kind``. Either side may set ``state``."""

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    kind = traitlets.Unicode().tag(sync=True)
    data = traitlets.Dict().tag(sync=True)
    state = traitlets.Dict().tag(sync=True)

    def __init__(
        self, kind: str, data: Mapping[str, object], *, html: str, transcript: str
    ) -> None:
        script, style = _front_end()
        super().__init__(kind=kind, data=dict(data), _esm=script, _css=style)
        self._html = html
        self._transcript = transcript
        self.on_msg(self._receive)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        shown, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        shown["text/plain"] = self._transcript
        shown["text/html"] = markup(self.kind, self.data, self._html)
        return shown, metadata

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        if isinstance(content, dict) and "id" in content and "message" in content:
            self.send({"id": content["id"], "reply": self._answer(content["message"])})

    def _answer(self, message: Any) -> Mapping[str, Any]:
        """The reply to a message from the front end."""
        return answer(message)
