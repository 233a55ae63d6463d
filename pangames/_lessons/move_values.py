"""What each move in a position is worth, and why, on what the player to move can know."""

from dataclasses import replace

from pangames._engine.game import GameMove, GameState
from pangames._teaching.advice import CHANCES, MoveValue, MoveValues, best_first, rough_percent
from pangames._teaching.game import AnyGame
from pangames._teaching.text import link, sentences


def move_values(
    game: AnyGame, state: GameState, most: int = 12, *, every: bool = False
) -> MoveValues[GameMove]:
    """The best ``most`` moves, and none once the deal is over. `Computer.rate` has ``every``."""
    seat = game.rules.to_move(state)
    if seat is None:
        return MoveValues((), False)
    found = game.computer.rate(game.knowledge.memory(state, seat), most, every)
    followed = [_followed(game, state, seat, one) for one in found.moves]
    return MoveValues(best_first(followed), found.more)


def _followed(
    game: AnyGame, state: GameState, seat: int, one: MoveValue[GameMove]
) -> MoveValue[GameMove]:
    """With what comes next: the end of the deal, which a memory cannot always see, or the reply."""
    after = game.rules.apply(state, one.move)
    mover = game.rules.to_move(after)
    if outcome := game.rules.outcome(after):
        value = game.value_for(after, seat)
        assert value
        reason = one.reason
        if value != one.value:
            rule = link(outcome.rule, str(game.rulebook[outcome.rule].title))
            reason = sentences(reason, f"That ends the deal, by the rule “{rule}”.")
        turns = None if value == "draw" else 1
        return replace(
            one, value=value, chance=CHANCES[value], turns=turns, reply=None, reason=reason
        )
    if one.reply is None or mover is None:
        return one
    action = game.reasons.action(game.knowledge.view(after, mover), one.reply)
    if mover == seat:
        line = f"Next you would {action}."
    elif one.value == "loss":
        line = f"To win, your opponent would {action}."
    elif one.value == "draw":
        line = f"To stay safe, your opponent would {action}."
    else:
        line = f"Your opponent's best try is to {action}."
    return replace(one, reason=sentences(one.reason, line))


def verdict(game: AnyGame, state: GameState, one: MoveValue[GameMove]) -> str:
    """What a move is worth, in a few words."""
    if one.safe:
        return "Out, and safe"
    if one.value is None:
        percent = rough_percent(one.chance)
        if len(state.hands) == 2:
            return f"{percent}% to win in ordinary play (estimate)"
        return f"{percent}% to avoid losing (estimate)"
    if one.value == "draw":
        return f"{str(game.scoring.TIE).capitalize()} with best play"
    if one.turns is None:
        return "Wins with best play" if one.value == "win" else "Loses to best play"
    if one.turns == 1:
        return "Wins with this move" if one.value == "win" else "Loses with this move"
    return f"Wins in {one.turns} turns" if one.value == "win" else f"Loses in {one.turns} turns"


def basis(game: AnyGame, state: GameState, found: MoveValues[GameMove]) -> str:
    """What the verdicts rest on, and how to read them."""
    seat, notes = game.rules.to_move(state), []
    if any(one.value for one in found.moves):
        notes.append(
            f"Wins, losses and {game.scoring.TIE}s are proved, for best play by both sides."
        )
    if any(one.turns and one.turns > 1 for one in found.moves):
        notes.append("The turns are those of the player to move, counting this one.")
    if seat is not None and any(one.value is None and not one.safe for one in found.moves):
        tie = game.scoring.TIE
        notes.append(
            f"An estimate is a rough chance among ordinary players, with a {tie} counted as half. "
            f"Against best play, a move with a high figure may only {tie}, or even lose."
        )
        if not game.knowledge.memory(state, seat).complete:
            notes.append(
                "Estimates use only what the player to move can know, and not hidden cards."
            )
    return sentences(*notes)
