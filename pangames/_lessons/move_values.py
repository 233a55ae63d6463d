"""What each move in a position is worth, and why, on what the player to move can know."""

from dataclasses import replace

from pangames._engine.game import GameMove, GameState
from pangames._language import tr, tr_plural
from pangames._teaching.advice import CHANCES, MoveValue, MoveValues, best_first, rough_percent
from pangames._teaching.game import AnyGame
from pangames._teaching.text import sentences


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
            ends = tr(
                "That ends the deal, by the rule “[{title}]({rule})”.",
                title=game.rulebook[outcome.rule].title,
                rule=outcome.rule,
            )
            reason = sentences(reason, ends)
        turns = None if value == "draw" else 1
        return replace(
            one, value=value, chance=CHANCES[value], turns=turns, reply=None, reason=reason
        )
    if one.reply is None or mover is None:
        return one
    action = game.reasons.action(game.knowledge.view(after, mover), one.reply)
    if mover == seat:
        line = tr("Next you would {action}.", action=action)
    elif one.value == "loss":
        line = tr("To win, your opponent would {action}.", action=action)
    elif one.value == "draw":
        line = tr("To stay safe, your opponent would {action}.", action=action)
    else:
        line = tr("Your opponent's best try is to {action}.", action=action)
    return replace(one, reason=sentences(one.reason, line))


def verdict(game: AnyGame, state: GameState, one: MoveValue[GameMove]) -> str:
    """What a move is worth, in a few words."""
    if one.safe:
        return tr("Out, and safe")
    if one.value is None:
        percent = rough_percent(one.chance)
        if len(state.hands) == 2:
            return tr("{percent}% to win in ordinary play (estimate)", percent=percent)
        return tr("{percent}% to avoid losing (estimate)", percent=percent)
    if one.value == "draw":
        return sentences(tr("{tie} with best play", tie=game.scoring.TIE))
    if one.turns is None:
        return tr("Wins with best play") if one.value == "win" else tr("Loses to best play")
    if one.turns == 1:
        return tr("Wins with this move") if one.value == "win" else tr("Loses with this move")
    if one.value == "win":
        return tr_plural("Wins in {n} turn", "Wins in {n} turns", one.turns)
    return tr_plural("Loses in {n} turn", "Loses in {n} turns", one.turns)


def basis(game: AnyGame, state: GameState, found: MoveValues[GameMove]) -> str:
    """What the verdicts rest on, and how to read them."""
    seat, tie, notes = game.rules.to_move(state), game.scoring.TIE, []
    if any(one.value for one in found.moves):
        notes.append(
            tr("Wins, losses and {tie}s are proved, for best play by both sides.", tie=tie)
        )
    if any(one.turns and one.turns > 1 for one in found.moves):
        notes.append(tr("The turns are those of the player to move, counting this one."))
    if seat is not None and any(one.value is None and not one.safe for one in found.moves):
        notes.append(
            tr(
                "An estimate is a rough chance among ordinary players, with a {tie} counted as"
                " half. Against best play, a move with a high figure may only {tie}, or even lose.",
                tie=tie,
            )
        )
        if not game.knowledge.memory(state, seat).complete:
            notes.append(
                tr("Estimates use only what the player to move can know, and not hidden cards.")
            )
    return sentences(*notes)
