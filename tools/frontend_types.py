"""Prints the front end's types, made from Python's. ``make format`` writes them to frames.d.ts."""

from collections.abc import Iterator
from inspect import cleandoc
from json import dumps
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pangames._live import editor_messages, messages
from pangames._server import messages as socket_messages
from pangames._site.build import file_list, manifest
from pangames._site.sphinx.search import data as search_data
from pangames._teaching import frames
from pangames._widgets import data

MODULES = (
    frames,
    messages,
    editor_messages,
    socket_messages,
    data,
    manifest,
    file_list,
    search_data,
)
SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}
DECLARED = {
    name: value
    for module in MODULES
    for name, value in vars(module).items()
    if is_typeddict(value) or get_args(value)
}


def spelled(kind: Any, *, by_name: bool = True) -> str:
    """A Python type in TypeScript."""
    if by_name and (names := [name for name, value in DECLARED.items() if value == kind]):
        return names[0]
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(map(spelled, arguments))
    if origin is list:
        return f"Array<{spelled(arguments[0])}>"
    if origin is dict:
        return f"Record<string, {spelled(arguments[1])}>"
    return SIMPLE[kind]


def declaration(name: str, kind: Any) -> Iterator[str]:
    if not is_typeddict(kind):
        yield f"export type {name} = {spelled(kind, by_name=False)};"
        return
    if kind.__doc__:
        yield f"/** {cleandoc(kind.__doc__).splitlines()[0]} */"
    yield f"export interface {name} {{"
    for key, value in get_type_hints(kind).items():
        optional = "" if key in kind.__required_keys__ else "?"
        yield f"  {key if key.isidentifier() else dumps(key)}{optional}: {spelled(value)};"
    yield "}"


def main() -> None:
    print("// Made by `make format`. Edit the Python, which also has a comment on each key:")
    for module in MODULES:
        print(f"//   {module.__name__}")
    for name, kind in DECLARED.items():
        print("", *declaration(name, kind), sep="\n")


if __name__ == "__main__":
    main()
