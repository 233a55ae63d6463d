"""Puts questions to a built site's search, in Node, with the scripts that its page runs."""

import json
import subprocess
import tomllib
from pathlib import Path
from typing import Any, TypedDict

from pangames._site.sphinx.search.data import SearchEntry
from pangames._widgets import bundle

FIRST = 3  # a question is answered if a right result is among this many

_PROGRAM = """
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
const { scripts, finder, questions } = JSON.parse(readFileSync(0, "utf8"));
for (const script of scripts) runInThisContext(readFileSync(script, "utf8"));
const search = new (await import(finder)).Finder(MiniSearch, searchData);
const found = questions.map((text) => search.find(text).map(({ entry }) => entry.address));
console.log(JSON.stringify({ entries: searchData.entries, found }));
"""


class Question(TypedDict):
    text: str
    answers: list[str]


def _run(site: Path, questions: list[str]) -> Any:
    scripts = [site / "_static" / name for name in ("minisearch.js", "search-data.js")]
    if not all(script.is_file() for script in scripts):
        raise ValueError(f"{site} is not a built site with this search.")
    finder = (bundle.JS / "search" / "finder.js").as_uri()
    given = json.dumps(
        {"scripts": list(map(str, scripts)), "finder": finder, "questions": questions}
    )
    command = ["node", "--input-type=module", "--eval", _PROGRAM]
    return json.loads(subprocess.check_output(command, input=given, encoding="utf-8"))


def entries(site: Path) -> list[SearchEntry]:
    return list(_run(site, [])["entries"])


def results(site: Path, questions: list[str]) -> list[list[str]]:
    """For each question, the addresses that it finds, the best first."""
    return list(_run(site, questions)["found"])


def read_questions(path: Path) -> list[Question]:
    questions: list[Question] = tomllib.loads(path.read_text("utf-8")).get("question", [])
    if not questions or not all({"text", "answers"} <= set(question) for question in questions):
        raise ValueError(f"{path} needs [[question]] tables, each with text and answers.")
    return questions


def misses(site: Path, questions: list[Question]) -> list[tuple[Question, list[str]]]:
    """Each question that is not answered, with what was found first instead."""
    labels = {address for question in questions for address in question["answers"]}
    if unknown := labels - {entry["address"] for entry in entries(site)}:
        raise ValueError(f"The search has no result at {', '.join(sorted(unknown))}")
    found = results(site, [question["text"] for question in questions])
    return [
        (question, addresses[:FIRST])
        for question, addresses in zip(questions, found, strict=True)
        if not set(addresses[:FIRST]) & set(question["answers"])
    ]
