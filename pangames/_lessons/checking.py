"""Everything that a deal file says, checked: its moves, claims, question and puzzle."""

from os import PathLike

from pangames._dealfile import Record, load

from .puzzle import prove_puzzle
from .quiz import question


def checked(record: Record) -> Record:
    if "question" in record.extras:
        question(record)
    if "puzzle" in record.extras:
        prove_puzzle(record)
    return record


def check_file(path: str | PathLike[str]) -> Record:
    return checked(load(path))
