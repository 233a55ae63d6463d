"""Break the engine one rule at a time, and see that some example in the book catches each break.

Each break is a change to the source of a game's rules, which is then run in place of the original.
"""

import inspect

import pytest

from pangames._games import GAMES
from tests.support.book_faults import faults_in
from tests.support.paths import BOOK

# The rule, then the source as it is and as it is broken.
PANJPAR = [
    ("pack", "cards = shuffled(PACK, rng)", "cards = shuffled(PACK[4:], rng)"),
    ("pack", "answer.rank > card.rank if", "answer.rank % 14 > card.rank % 14 if"),
    ("guess", "move.colour == COLOURS", "move.colour != COLOURS"),
    ("guess", "state.attacker if right else 1 - state.attacker", "state.attacker"),
    ("deal", "HAND = 5", "HAND = 6"),
    ("deal", "turned.suit, caller", "rest[0].suit, caller"),
    ("own-cards", "yield from own_cards(move.cards, state.hands[state.attacker])", "pass"),
    ("own-cards", "yield from own_cards(move.answers, state.hands[1 - state.attacker])", "pass"),
    ("turn", 'yield Violation("turn")', "pass"),
    ("turn", 'yield Violation("turn", way="over")', "pass"),
    ("attack-size", "{1: 0, 3: 1, 5: 2}", "{1: 0, 2: 1, 3: 1, 5: 2}"),
    ("attack-size", "{1: 0, 3: 1, 5: 2}", "{1: 0, 3: 1, 4: 2, 5: 2}"),
    ("attack-size", "{1: 0, 3: 1, 5: 2}", "{1: 0, 3: 1}"),
    ("attack-shape", "{1: 0, 3: 1, 5: 2}", "{1: 0, 3: 0, 5: 2}"),
    ("attack-shape", "{1: 0, 3: 1, 5: 2}", "{1: 0, 3: 1, 5: 1}"),
    ("attack-shape", "len(group) // 2", "len(group) > 1"),
    ("attack-shape", "len(group) // 2", "len(group) // 2 * (len(group) != 3)"),
    ("attack-limit", "len(cards) > defender_holds", "False"),
    ("attack-limit", "len(cards) > defender_holds", "len(cards) >= defender_holds"),
    ("beat", "answer.rank > card.rank if", "answer.rank < card.rank if"),
    ("beat", "else answer.suit == trump", "else answer.suit == trump or answer.rank > card.rank"),
    ("beat", "else answer.suit == trump", "else answer.suit == trump or answer.rank == card.rank"),
    ("beat", "else answer.suit == trump", "else answer.suit == trump and answer.rank > card.rank"),
    ("beat", "if answer.suit == card.suit else", "if answer.suit == card.suit != trump else"),
    (
        "pick-up",
        "    hands[defender] = ",
        "    picked_up = picked_up and state.attack; hands[defender] = ",
    ),
    ("pick-up", "move.answers) + picked_up)", "move.answers))"),
    ("next-attacker", "attacker if picked_up else defender", "defender"),
    ("next-attacker", "attacker if picked_up else defender", "attacker"),
    (
        "next-attacker",
        "attacker if picked_up else defender",
        "defender if move.pairs else attacker",
    ),
    ("draw-up", "in (attacker, defender):", "in (defender, attacker):"),
    ("draw-up", "in (attacker, defender):", "in (attacker,):"),
    ("draw-up", "stock[:short]), stock[short:]", "stock[:1]), stock[1:]"),
    ("draw-up", "move.answers) + picked_up)", "move.answers) + picked_up)[:HAND]"),
    ("win", "state.attack or state.stock or all", "state.stock or all"),
    ("win", "if not any(state.hands):", "if False:"),
    ("win", 'Outcome("win", winner, 1 - winner)', 'Outcome("win", 1 - winner, winner)'),
    ("match", "ended.winner == seat", "ended.loser != seat"),
    ("match", "max(points) < length", "max(points) <= length"),
    ("match", "(3, 1, 5)", "(5, 1, 3)"),
    ("knowledge", "c in state.picked_up or ", ""),
    ("knowledge", "c in state.picked_up", "c in state.seen"),
    (
        "knowledge",
        "sum(sizes) + len(state.stock) + len(state.attack) < len(PACK)",
        "len(state.stock)",
    ),
]
PAN = [
    ("pack", "card.rank >= 9)", "card.rank >= 8)"),
    ("deal", "(seat - dealer - 1) % players", "(dealer - seat) % players"),
    ("opening", "if OPENER in hand)", "if hand)"),
    ("opening", "OPENER not in cards or", "cards[0].rank != 9 or"),
    ("opening", " or len(cards) == 3:", ":"),
    ("opening", " or len(cards) == 3:", " or len(cards) > 1:"),
    ("own-cards", "yield from own_cards(move.cards, state.hands[state.turn])", "pass"),
    ("turn", 'yield Violation("turn", way="over")', "pass"),
    ("turn", "turn = (mover + step) %", "turn = (mover + step * isinstance(move, Play)) %"),
    ("set", "SET_SIZES = (1, 3, 4)", "SET_SIZES = (1, 2, 3, 4)"),
    ("set", "SET_SIZES = (1, 3, 4)", "SET_SIZES = (1, 3)"),
    ("set", "if mixed or len(cards)", "if len(cards)"),
    ("rank", "card.rank < pile[-1].rank", "card.rank <= pile[-1].rank"),
    ("rank", "card.rank < pile[-1].rank", "False"),
    ("rank", "card.rank < pile[-1].rank", "card.rank < pile[-1].rank and len(cards) < 4"),
    ("triple", 'triples == "any" or rank == top.rank', "True"),
    ("triple", 'triples == "any" or rank == top.rank', "rank == top.rank"),
    ("triple", 'triples == "any" or rank == top.rank', 'triples == "any"'),
    ("triple", "return rank == OPENER.rank", "return rank == top.rank"),
    ("take", "above = len(pile) - 1", "above = len(pile)"),
    ("take", "min(3, above)", "1"),
    ("take", "min(3, above)", "3"),
    ("take", 'house.take == "exactly-three"', "True"),
    ("take", 'house.take == "exactly-three"', "False"),
    ("out", "not hands[turn] and turn != mover", "False"),
    ("out", "holders == 1 and (", "holders < len(hands) and (holders > 1 or "),
    ("last-turn", "turn == mover or not state.house.last_turn", "True"),
    ("last-turn", "turn == mover or not state.house.last_turn", "turn == mover"),
    ("last-turn", "turn == mover or not state.house.last_turn", "not state.house.last_turn"),
    ("last-turn", 'Outcome("last-turn")', 'Outcome("last-turn", None, mover)'),
    ("letters", "ended.loser == seat", "ended.loser in (seat, None)"),
    ("letters", "LETTERS = 3", "LETTERS = 4"),
    ("letters", "max(letters) < length", "max(letters) < length - 1"),
    ("repetition", "times == 3", "times == 4"),
    ("repetition", "times == 3", "times == 2"),
    ("repetition", " and state.house.repetition", ""),
]
BREAKS = [("panjpar", *row) for row in PANJPAR] + [("pan", *row) for row in PAN]


def test_every_rule_is_broken():
    wanted = {(game.id, rule) for game in GAMES.values() for rule in game.rulebook}
    assert {(game, rule) for game, rule, _, _ in BREAKS} == wanted


@pytest.fixture
def rewrite(monkeypatch):
    """Gives a module's functions and constants those of another source, until the test ends."""

    def rewrite(module, source):
        changed = {"__name__": module.__name__, "__package__": module.__package__}
        exec(compile(source, module.__file__, "exec"), changed)
        for name, old in vars(module).items():
            if inspect.isfunction(old) and old.__module__ == module.__name__:
                monkeypatch.setattr(old, "__code__", changed[name].__code__)
                monkeypatch.setattr(old, "__defaults__", changed[name].__defaults__)
            elif name.isupper():
                monkeypatch.setattr(module, name, changed[name])

    return rewrite


def first_problem(game):
    """Among the examples and claims that teach the rules; the strategy pages have no part in it."""
    deals = [*BOOK.glob(f"deals/{game}/*.toml"), *BOOK.glob(f"deals/{game}/quiz/*/*.toml")]
    chapters = [path for path in BOOK.glob(f"{game}/*.md") if path.stem != "strategy"]
    for path in sorted(path for path in deals if "strategy" not in path.parts) + sorted(chapters):
        try:
            for problem in faults_in(path):
                return problem
        except (LookupError, StopIteration, RuntimeError):
            continue  # a broken engine may crash, and that is not an example's doing
    return None


@pytest.mark.parametrize("game", GAMES)
def test_the_same_source_breaks_nothing(game, rewrite):
    module = GAMES[game].rules
    rewrite(module, inspect.getsource(module))
    assert first_problem(game) is None


@pytest.mark.parametrize(("game", "rule", "right", "wrong"), BREAKS)
def test_the_book_catches_a_broken_rule(game, rule, right, wrong, rewrite):
    module = GAMES[game].knowledge if rule == "knowledge" else GAMES[game].rules
    source = inspect.getsource(module)
    assert right in source
    rewrite(module, source.replace(right, wrong, 1))
    assert first_problem(game)
