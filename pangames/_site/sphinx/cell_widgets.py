"""What becomes of a cell's widgets in a site that has no kernel.

A widget of ours is also HTML, which the site's script brings to life. ``_config.yml`` has myst-nb
choose that form. Any other widget would be dead, and so gets a warning.
"""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from .executed import Notebook, cell_place, executed_notebook, page_path

_VIEW = "application/vnd.jupyter.widget-view+json"
_STATE = "application/vnd.jupyter.widget-state+json"
_DEAD = (
    "This cell shows a widget that would be dead in the site, where no Python kernel answers it. "
    "Use one from pangames, or tag the cell remove-output."
)
_logger = logging.getLogger(__name__)


def _check_widgets(app: Sphinx, doctree: nodes.document) -> None:
    if not (notebook := executed_notebook(app.env)):
        return
    hidden = _hidden_widgets(notebook)
    for cell in _elements(doctree, "cell_code"):
        for output in _elements(cell, "mime_bundle"):
            forms = {form.get("mime_type"): form for form in output.findall(nodes.container)}
            if _VIEW not in forms or "text/html" in forms:
                continue
            if any(model_id in forms[_VIEW].astext() for model_id in hidden):
                _remove(output)
            else:
                place = cell_place(notebook, page_path(app.env), cell["cell_index"])
                _logger.warning(_DEAD, location=place, type="pangames", subtype="dead_widget")


def _elements(within: nodes.Element, kind: str) -> list[nodes.container]:
    return [node for node in within.findall(nodes.container) if node.get("nb_element") == kind]


def _hidden_widgets(notebook: Notebook) -> list[str]:
    """The ids of those that were out of sight by the end, as a finished progress bar is."""
    models = notebook.metadata.get("widgets", {}).get(_STATE, {}).get("state", {})
    hiding_layouts = {
        f"IPY_MODEL_{model_id}"
        for model_id, model in models.items()
        if model.state.get("visibility") == "hidden" or model.state.get("display") == "none"
    }
    return [
        model_id
        for model_id, model in models.items()
        if str(model.state.get("layout")) in hiding_layouts
    ]


def _remove(output: nodes.Element) -> None:
    box = output.parent
    box.remove(output)
    if not box.children:
        box.parent.remove(box)


def _leave_out_state(
    _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    """myst-nb adds the state of every widget, and each of ours holds the whole front end."""
    scripts = context["script_files"]
    context["script_files"] = [each for each in scripts if each.attributes.get("type") != _STATE]


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _check_widgets)
    app.connect("html-page-context", _leave_out_state, priority=900)  # after myst-nb's
