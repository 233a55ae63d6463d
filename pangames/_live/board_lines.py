"""What is on a board: lines of play from one start, and the position on show.

Each line is saved as a whole deal file, so that a saved board opens wherever deal files do.
"""

from dataclasses import dataclass, replace

from pangames._dealfile import Record, RecordedMove, dumps, loads
from pangames._engine.errors import RefusedError, UnreadableError
from pangames._engine.game import GameMove
from pangames._language import cache_by_language, tr, tr_lazy, tr_plural
from pangames._lessons.checking import checked
from pangames._lessons.remarks import remark

from .messages import BoardSave

MOST_LINES = 30
SOURCE = tr_lazy("The deal")  # as an error names it


@cache_by_language(maxsize=2 * MOST_LINES)  # most requests bring the lines of the last
def _read_line(file: str) -> Record:
    return checked(loads(file, str(SOURCE)))


def _cut(record: Record, made: int) -> Record:
    """Its first moves with their remarks, and nothing that is said of the deal's end."""
    kept = record.bare(*record.entries[:made])
    return replace(kept, title=record.title, about=record.about)


def moves_in_common(one: Record, other: Record) -> int:
    pairs = enumerate(zip(one.moves, other.moves, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one.entries), len(other.entries)))


@dataclass(frozen=True)
class Board:
    """It never changes: each method returns a new board, or raises and so changes nothing."""

    files: tuple[str, ...]
    line: int
    made: int  # moves of that line

    @classmethod
    def of_file(cls, file: str, made: int | None = None) -> "Board":
        """Open after so many of its moves, or all."""
        record = loads(file, str(SOURCE))
        last = len(record.entries)
        return cls((dumps(_cut(record, last)),), 0, 0).at(0, last if made is None else made)

    @classmethod
    def read(cls, save: BoardSave) -> "Board":
        if len(save["lines"]) > MOST_LINES:
            raise UnreadableError(
                tr_plural(
                    "A board holds at most {n} line.",
                    "A board holds at most {n} lines.",
                    MOST_LINES,
                )
            )
        board = cls(tuple(save["lines"]), 0, 0).at(save["line"], save["made"])
        if any(line.start != board.record.start for line in board.lines):
            raise UnreadableError(tr("These lines do not start from the same position."))
        return board

    def write(self) -> BoardSave:
        return {"lines": list(self.files), "line": self.line, "made": self.made}

    @property
    def lines(self) -> list[Record]:
        return list(map(_read_line, self.files))

    @property
    def record(self) -> Record:
        """The line on show, to its end."""
        return _read_line(self.files[self.line])

    @property
    def so_far(self) -> Record:
        """The line on show, as far as the position on show."""
        return _cut(self.record, self.made)

    @property
    def remark(self) -> str:
        """As it was typed. That of the start is the file's ``about``."""
        record = self.record
        return record.entries[self.made - 1].remark if self.made > record.unlisted else record.about

    def at(self, line: int, made: int) -> "Board":
        """Moves that a file writes outside its list are part of the start."""
        if not 0 <= line < len(self.files):
            raise UnreadableError(tr("The board has no such line."))
        record = _read_line(self.files[line])
        if not 0 <= made <= len(record.entries):
            raise UnreadableError(tr("The deal does not have so many moves."))
        return replace(self, line=line, made=max(made, record.unlisted))

    def play(self, move: GameMove) -> "Board":
        """Follow a line that has the move, or add it to this one's end, or start another."""
        here = self.so_far
        longer = replace(here, entries=(*here.entries, RecordedMove(move)))
        lines = self.lines
        for line in (self.line, *range(len(lines))):
            if moves_in_common(lines[line], longer) > self.made:
                return self.at(line, self.made + 1)
        line = self.line if self.made == len(self.record.entries) else len(lines)
        if line == MOST_LINES:
            raise RefusedError(
                "too-many-lines",
                tr_plural(
                    "A board holds {n} line. Delete one to try another.",
                    "A board holds {n} lines. Delete one to try another.",
                    MOST_LINES,
                ),
            )
        files = (*self.files[:line], dumps(longer), *self.files[line + 1 :])
        return replace(self, files=files).at(line, self.made + 1)

    def with_remark(self, words: str) -> "Board":
        """On the position on show, in every line that passes through it."""
        remark(words, self.record.context(self.made))  # a false claim raises its error here

        def written(line: Record) -> str:
            if self.made <= line.unlisted:
                return dumps(replace(line, about=words))
            entries = list(line.entries)
            entries[self.made - 1] = replace(entries[self.made - 1], remark=words)
            return dumps(replace(line, entries=tuple(entries)))

        files = tuple(
            written(line) if moves_in_common(line, self.record) >= self.made else file
            for file, line in zip(self.files, self.lines, strict=True)
        )
        return replace(self, files=files)

    def without_later_moves(self) -> "Board":
        """The line ends at the position on show, and gives way to any other that passes it."""
        here, before, after = self.so_far, self.files[: self.line], self.files[self.line + 1 :]
        for line, file in enumerate((*before, *after)):
            if moves_in_common(_read_line(file), here) == self.made:
                return Board((*before, *after), line, self.made)
        return replace(self, files=(*before, dumps(here), *after))

    def without_line(self) -> "Board":
        """It goes back to where the nearest other line leaves this one."""
        others = (*self.files[: self.line], *self.files[self.line + 1 :])
        if not others:
            raise RefusedError("only-line", tr("This is the only line."))
        shared = [moves_in_common(_read_line(file), self.record) for file in others]
        return Board(others, 0, 0).at(shared.index(max(shared)), min(self.made, max(shared)))
