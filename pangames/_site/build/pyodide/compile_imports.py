"""Runs inside Pyodide, since bytecode suits only the Python that made it.

It imports the engine from ``/mounted/source``, and compiles every module that is then loaded into
``/mounted/stdlib`` and ``/mounted/engine``.
"""

import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from marshal import dumps
from pathlib import Path
from zipimport import zipimporter

WORK = Path("/mounted")
# What the standard library imports only when the need comes.
LATE_IMPORTS = (
    "_pylong",  # very long numbers
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "struct",  # for gettext
    "tomllib._re",  # a deal file's numbers and dates
    "traceback",
    "warnings",
)
_NO_SOURCE_TO_CHECK = bytes(12)  # the rest of a .pyc's header


def _compile(source: bytes, name: Path, folder: Path) -> None:
    # The engine runs as it is tested, and Pyodide reads its own docstrings. The rest can lose them.
    is_whole = name.parts[0] in {"pangames", "pyodide", "_pyodide"}
    code = compile(source, str(name), "exec", dont_inherit=True, optimize=0 if is_whole else 2)
    target = folder / name.with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + _NO_SOURCE_TO_CHECK + dumps(code))


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(WORK / "source"))
    for name in ("pangames._live", *LATE_IMPORTS):
        import_module(name)
    for _, module in sorted(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            top, folder = Path(spec.loader.archive), WORK / "stdlib"
        elif spec and isinstance(spec.loader, SourceFileLoader):
            top, folder = WORK / "source", WORK / "engine"
        else:
            continue  # it is built into Pyodide
        _compile(spec.loader.get_data(spec.origin), Path(spec.origin).relative_to(top), folder)


if __name__ == "__main__":
    main()
