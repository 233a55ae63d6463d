"""Finds the messages in the package's Python and JavaScript, and sorts them into catalogues."""

import ast
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from babel.messages import Message

from pangames._widgets.script_messages import messages_in

from ..build.sources import PACKAGE, package_files

# The first pattern that fits a file names its catalogue, and {game} is the folder that it lies in.
# They are cut so that an edition with only pages to read needs few of them.
CATALOGUES = {
    "python/{game}-computer": ["_games/*/computer/*"],
    "python/{game}-tools": [
        f"_games/*/{name}.py"
        for name in ("arranging", "disputes*", "drills*", "move_words", "next_player", "notation")
    ],
    "python/{game}": ["_games/*/*"],
    "python/reading": [
        *(f"_teaching/{name}.py" for name in ("claim_words", "phrases", "rulebook", "scenes")),
        *(f"_teaching/{name}.py" for name in ("steps", "text")),
        *(f"_lessons/{name}.py" for name in ("marking", "move_prompts", "question_spec", "quiz")),
        *(f"_lessons/{name}.py" for name in ("rule_notes", "stakes", "story", "telling")),
        *(f"_widgets/{name}.py" for name in ("markup", "position", "quiz", "story")),
        *("_cli.py", "_live/deal_page.py", "_live/long_deal.py", "_site/*"),
    ],
    "python/errors": ["_engine/*", "_dealfile/*", "_teaching/*"],
    "python/shared-tables": ["_server/*"],
    "python/playing": ["*.py"],
    "javascript/playing": [
        *(f"_frontend/js/{name}/*" for name in ("live", "play", "history", "python", "record")),
        *(f"_frontend/js/{name}/*" for name in ("analyse", "your-deal")),
    ],
    "javascript/shared-tables": ["_frontend/js/friends/*"],
    "javascript/tools": [
        f"_frontend/js/{name}/*" for name in ("practice", "referee", "score", "worksheets")
    ],
    "javascript/reading": ["_frontend/js/*"],
}
_FUNCTIONS = {"tr", "tr_lazy", "tr_noun", "tr_plural", "says"}
_NOTE = "# Translators:"


def code_messages() -> dict[str, list[Message]]:
    """By catalogue. A message that several need stands once, in ``reading``."""
    found: dict[object, Message] = {}
    homes: dict[object, str] = {}
    for path in package_files(without=["locales"]):
        name = path.relative_to(PACKAGE).as_posix()
        home = catalogue_of(name)
        for message in messages_of(path) if home else ():
            kind = home.split("/")[0]
            key: object = (kind, message.context, message.id)
            first = found.setdefault(key, message)
            first.locations = list(dict.fromkeys([*first.locations, (name, 0)]))
            first.auto_comments = list(dict.fromkeys(first.auto_comments + message.auto_comments))
            homes[key] = home if homes.get(key, home) == home else f"{kind}/reading"
    catalogues: dict[str, list[Message]] = {}
    for key, message in found.items():
        catalogues.setdefault(homes[key], []).append(message)
    return catalogues


def catalogue_of(name: str) -> str:
    kind = {".py": "python/", ".js": "javascript/"}.get(Path(name).suffix)
    for catalogue, patterns in CATALOGUES.items():
        if kind and catalogue.startswith(kind) and any(fnmatch(name, one) for one in patterns):
            return catalogue.format(game=name.split("/")[1]) if "{" in catalogue else catalogue
    return ""


def messages_of(path: Path) -> Iterator[Message]:
    source = path.read_text("utf-8")
    if path.suffix == ".js":
        yield from (Message(one.id, context=one.context) for one in messages_in(source))
    elif path.parent.name != "_language":
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        lines = source.split("\n")
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            yield from _messages_in_call(call, lines[call.lineno - 2].strip())


def function_name(call: ast.Call) -> str:
    """That of a call whose arguments are messages, or else ""."""
    function = call.func
    name = function.attr if isinstance(function, ast.Attribute) else ast.unparse(function)
    return name if name in _FUNCTIONS else ""


def _messages_in_call(call: ast.Call, line_above: str) -> Iterator[Message]:
    name = function_name(call)
    texts = [str(one.value) for one in call.args[:2] if isinstance(one, ast.Constant)]
    if not name or not texts:
        return
    contexts = [one.value for one in call.keywords if one.arg == "context"]
    context = ast.literal_eval(contexts[0]) if contexts else None
    notes = [line_above.removeprefix(_NOTE).strip()] if line_above.startswith(_NOTE) else []
    for id_ in [tuple(texts)] if name == "tr_plural" else texts:
        yield Message(id_, context=context, auto_comments=notes)
