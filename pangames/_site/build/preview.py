"""Builds a few pages, whatever state the other pages are in.

python -m pangames._site.build.preview --out DIR panjpar/attack book/pan/take.md

With ``--lang pl`` they are Polish, and go to ``DIR/pl``.
"""

import argparse
import json
import os
import shutil
import sys
from pathlib import Path

from jupyter_book.sphinx import build_sphinx

from pangames._language import Language, add_language, language, languages
from pangames._language.languages import ENGLISH

from .editions import check_catalogues, editions, environment, folder_of, has_page
from .errors import BuildError
from .sources import BOOK, resolved


def _page_name(typed: str) -> str:
    path = Path(typed).resolve()
    name = path.relative_to(BOOK) if path.is_relative_to(BOOK) and path.is_file() else Path(typed)
    return name.as_posix().removesuffix(".md")


def _language(typed: str) -> Language:
    if typed in languages():
        return language(typed)
    if not Path(typed, "grammar.py").is_file():
        raise argparse.ArgumentTypeError(f"give one of {', '.join(languages())}, or its folder")
    return add_language(Path(typed).resolve())


def main() -> int:
    parser = argparse.ArgumentParser(description="Build some pages of the book.")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--lang", type=_language, default=ENGLISH, metavar="CODE")
    parser.add_argument("pages", nargs="+", type=_page_name, metavar="PAGE")
    args = parser.parse_args()
    for page in args.pages:
        if not (BOOK / f"{page}.md").is_file():
            parser.error(f"there is no {BOOK / page}.md")
        if not has_page(args.lang, page):
            parser.error(f"the edition {args.lang.code} has no page {page}")
    try:
        out = resolved(args.out) / folder_of(args.lang)
        if args.lang is not ENGLISH:
            check_catalogues(args.lang)
    except BuildError as error:
        parser.error(str(error))
    work = out / ".preview"
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    first, *rest = dict.fromkeys(args.pages)
    chapters = {"chapters": [{"file": page} for page in rest]} if rest else {}
    (work / "toc.yml").write_text(json.dumps({"format": "jb-book", "root": first, **chapters}))
    os.environ.update(environment(args.lang, editions(BOOK)))
    failed = build_sphinx(
        BOOK,
        work / "html",
        noconfig=True,
        path_config=BOOK / "_config.yml",
        confoverrides={
            "external_toc_path": (work / "toc.yml").as_posix(),
            "latex_individualpages": False,
            "suppress_warnings": ["myst.domains", "myst.xref_missing", "ref"],
        },
        quiet=True,
        warningiserror=True,
        keep_going=True,
    )
    if failed:
        return 1
    shutil.copytree(work / "html", out, dirs_exist_ok=True)
    for page in args.pages:
        print(out / f"{page}.html")
    return 0


if __name__ == "__main__":
    sys.exit(main())
