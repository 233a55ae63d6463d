"""How often the book's search has a right answer among its first three results.

    python -m bench.search [--site DIR] FILE...
    python -m bench.search [--site DIR] --list

A file has a ``[[question]]`` table for each question: its ``text``, and as ``answers`` the address
of every result that answers it. ``--list`` prints the addresses to choose from.
"""

import argparse
import sys
from pathlib import Path

from pangames._site.build import cached_site
from pangames._teaching.text import plain
from tests.support.search import FIRST, entries, misses, read_questions


def print_entries(site: Path) -> None:
    for entry in entries(site):
        if entry["kind"] != "section":
            print(f"{entry['address']} ({entry['game'] or 'any game'}) {plain(entry['title'])}")
            print(f"    {' '.join(map(plain, entry['paragraphs']))}")


def print_score(site: Path, path: Path) -> None:
    questions = read_questions(path)
    missed = misses(site, questions)
    for question, found in missed:
        print(question["text"])
        print(f"    wanted: {' '.join(question['answers']) or 'nothing in the book answers it'}")
        print(f"    found:  {' '.join(found)}")
    right, total = len(questions) - len(missed), len(questions)
    print(f"{path}: {right} of {total} ({right / total:.0%}) are answered in the first {FIRST}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the book's search.")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is already built")
    parser.add_argument("--list", action="store_true", help="print each answer, rule and term")
    args = parser.parse_args()
    if not args.files and not args.list:
        parser.error("name a file of questions, or ask for --list")
    site = args.site or cached_site(need_runtime=False)
    try:
        if args.list:
            print_entries(site)
        for path in args.files:
            print_score(site, path)
    except (OSError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
