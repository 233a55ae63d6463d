"""A match as one seat may see it, on one device or at a shared table."""

from dataclasses import replace

from pangames._dealfile import dumps
from pangames._dealfile.record import default_name
from pangames._language import tr
from pangames._lessons.story import step_frame
from pangames._lessons.telling import AnyStep, giving_up, steps_in_turn
from pangames._teaching.frames import StepFrame
from pangames._teaching.game import MatchScore
from pangames._teaching.scenes import hand_id
from pangames._teaching.text import People, parts, people, plain, sentences

from .ending import deal_ending
from .match import Match
from .match_settings import ONE_DEAL, PERSON
from .messages import MatchFrame, Phase

NOBODY = -1  # the seat of someone who holds no cards, and sees only what everyone does
LOG = 30  # moves


def match_frame(
    match: Match,
    seat: int,
    since: int | None = None,
    *,
    open_hands: bool = False,
    whole_log: bool = True,
    by_name: bool = False,
) -> MatchFrame:
    """``since`` is how many of this deal's moves the seat has seen. None: only the last step.

    Without ``whole_log``, the log leaves out what the seat has been sent already.
    With ``by_name``, the seat is spoken of as the others are, and not as "you".
    """
    game, record = match.game, match.record.seated(seat)
    players = people(match.settings.names, None) if by_name else _people(match, seat)
    made = len(record.entries)
    earliest = max(game.knowledge.first_in_log(record.moves), made - LOG)
    oldest = earliest + bool(earliest)
    first = oldest if whole_log or since is None else min(max(oldest, since + 1), made)
    by_move = steps_in_turn(record, range(first, made + 1), players, open_hands=open_hands)
    if ending := giving_up(record, players, open_hands=open_hands):
        by_move[made + 1] = ending
    fresh = [
        step for n, group in by_move.items() if since is not None and n > since for step in group
    ]
    *before, last = fresh or [replace(by_move[max(by_move)][-1], flows=())]
    score = match.score
    # The score of a deal that has just ended is shown with its last step, not before.
    so_far = replace(match, deals=match.deals[:-1]).score if match.turn is None else score
    steps = [_with_score(match, step, players, so_far) for step in before]
    phase: Phase = "move" if match.turn == seat else "wait"
    if match.turn is None:
        phase = "match-over" if match.outcome else "deal-over"
    to_move = game.knowledge.view(match.state, seat) if phase == "move" else None
    frame: MatchFrame = {
        "game": game.id,
        "serial": match.serial,
        "steps": [*steps, _with_score(match, last, players, score)],
        "log": [
            {"move": n, "heading": step.heading, "say": parts(step.say)}
            for n, group in by_move.items()
            for step in group
        ],
        "oldest": oldest,
        "status": parts(sentences(_status(match, players), _house_rules(match))),
        "headline": plain(sentences(_headline(match, players))),
        "phase": phase,
        "turn": match.turn,
        "controls": game.choices.controls(to_move) if to_move else None,
        "file": None if match.turn is not None else dumps(record.seated(max(seat, 0))),
    }
    if outcome := match.record.outcome:
        frame["ending"] = deal_ending(match, outcome)
    return frame


def _people(match: Match, seat: int) -> People:
    """A reader who gave no name, and plays only the computer, is plain "you"."""
    names, alone = list(match.settings.names), match.settings.levels.count(PERSON) == 1
    if alone and names[seat] == default_name(seat):
        names[seat] = "You"
    return people(names, seat)


def _with_score(match: Match, step: AnyStep, players: People, score: list[int]) -> StepFrame:
    frame, settings = step_frame(match.game, step, players), match.settings
    points = {hand_id(seat): n for seat, n in enumerate(score)}
    for hand in frame["scene"]["hands"] if settings.length != ONE_DEAL else ():
        hand["score"] = match.game.scoring.mark(points[hand["id"]], settings.word)
    return frame


def _headline(match: Match, players: People) -> str:
    ended = match.outcome or match.deals[-1].outcome
    if not ended:
        return players[match.turn or 0].says("Your turn", "{player}'s turn")
    if ended.loser is None:
        return tr("A {tie}", tie=match.game.scoring.TIE)
    whole = match.outcome and match.settings.length != ONE_DEAL
    loser, name = players[ended.loser], match.game.scoring.MATCH
    if len(players) == 2 and not loser.you:
        winner = players[1 - ended.loser]
        if whole:
            return winner.says("You win the {match}", "{player} wins the {match}", match=name)
        return winner.says("You win the deal", "{player} wins the deal")
    if whole:
        return loser.says("You lose the {match}", "{player} loses the {match}", match=name)
    return loser.says("You lose the deal", "{player} loses the deal")


def _status(match: Match, players: People) -> str:
    settings = match.settings
    if settings.length == ONE_DEAL:
        return ""
    score = MatchScore(match.score, settings.length, settings.word, len(match.deals), match.outcome)
    return match.game.scoring.status(score, players)


def _house_rules(match: Match) -> str:
    changed = match.game.changed_house_rules(match.settings.house)
    labels = "; ".join(str(option.label).lower() for _, option in changed)
    return tr("House rules: {rules}.", rules=labels) if changed else ""
