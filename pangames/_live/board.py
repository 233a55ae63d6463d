"""The board: both sides of any position. Each request brings the last reply's ``save``."""

from pangames._dealfile import Record, dumps
from pangames._engine.errors import RefusedError, UnreadableError
from pangames._engine.fields import as_text
from pangames._games import game_named
from pangames._language import tr
from pangames._lessons.deal_texts import deal_text
from pangames._lessons.remarks import remark
from pangames._lessons.rule_notes import rule_notes
from pangames._teaching.frames import Text
from pangames._teaching.text import listed, parts, people, sentences, shown_name

from .board_lines import Board, moves_in_common
from .match import Match
from .match_frame import match_frame
from .match_settings import PERSON
from .messages import BoardMove, BoardReply, BoardRequest, MoveInput, OpenBoardRequest
from .move_input import move_in, refusal

LISTED = 50  # moves of the line, before the position on show and after it


def answer(request: BoardRequest) -> BoardReply:
    if request["do"] == "open":
        return reply(_open(request))
    board = Board.read(request["save"])
    if request["do"] == "move":
        return _move(board, request)
    if request["do"] == "remark":
        return reply(board.with_remark(as_text(request["text"])))
    if request["do"] == "delete-moves":
        return reply(board.without_later_moves())
    return reply(board.without_line() if request["do"] == "delete-line" else board)


def reply(board: Board) -> BoardReply:
    record, match, lines = board.record, _match(board), board.lines
    seat = record.seat if match.turn is None else match.turn
    first, last = record.unlisted, len(record.entries)
    near = range(max(first, board.made - LISTED), min(last, board.made + LISTED))
    return {
        "save": board.write(),
        "title": deal_text(record.title) or listed(map(shown_name, record.players)),
        "frame": match_frame(match, seat, open_hands=True, by_name=True),
        "rules": rule_notes(record.game, record.house),
        "first": first,
        "last": last,
        "moves": [_listed_move(record, index) for index in near],
        "branches": [_branch(lines, n) for n in range(len(lines))],
        "remark": board.remark,
        "printed_remark": parts(remark(board.remark, record.context(board.made))),
        "position": dumps(board.so_far),
    }


def _open(request: OpenBoardRequest) -> Board:
    board = Board.of_file(request["file"], request.get("moves"))
    game, wanted = board.record.game, game_named(request["game"])
    if game is not wanted:
        raise UnreadableError(
            tr(
                "This is a deal of {game}, and the board is for {wanted}.",
                game=game.shown_name,
                wanted=wanted.shown_name,
            )
        )
    return board


def _match(board: Board) -> Match:
    record = board.record.upto(board.made)
    return Match.of_one_deal(record, (PERSON,) * len(record.players))


def _move(board: Board, given: MoveInput) -> BoardReply:
    match = _match(board)
    if match.turn is None:
        raise RefusedError("deal-over", tr("The deal is over."))
    move = move_in(match, given)
    if refused := refusal(match, move):
        return {**reply(board), "notice": refused}
    return reply(board.play(move))


def _move_in_words(record: Record, index: int) -> Text:
    game, state = record.game, record.states[index]
    seat = game.rules.to_move(state) or 0
    action = game.reasons.action(game.knowledge.view(state, seat), record.entries[index].move)
    return parts(sentences(action.by(people(record.players, None)[seat])))


def _listed_move(record: Record, index: int) -> BoardMove:
    return {
        "made": index + 1,
        "number": record.number(index),
        "say": _move_in_words(record, index),
        "remarked": bool(record.entries[index].remark),
    }


def _branch(lines: list[Record], number: int) -> BoardMove | None:
    """Where a line leaves the earlier ones, or where the later ones leave the first."""
    line = lines[number]
    if number:
        index = max(moves_in_common(line, other) for other in lines[:number])
    else:
        index = min((moves_in_common(line, other) for other in lines[1:]), default=line.unlisted)
    return _listed_move(line, index) if index < len(line.entries) else None
