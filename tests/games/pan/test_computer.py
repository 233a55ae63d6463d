"""Pan's computer player: legal, honest, and right where it says that it is."""

from dataclasses import asdict, replace
from functools import cache
from random import Random

import pytest

from pangames._engine.cards import CARDS, ordered, pick, read_cards, shuffled, without
from pangames._engine.errors import UnreadableError
from pangames._games.pan import computer, knowledge, rules
from pangames._games.pan.computer import counts, exact, sampling, tablebase
from pangames._games.pan.computer.distances import best_distance, value_of
from pangames._games.pan.computer.encoding import decode_move, encode_move, known_state, rank_counts
from pangames._games.pan.computer.endgame import solve_nearby
from pangames._games.pan.rules import OPENER, PACK, HouseRules, Play, Take
from pangames._teaching.advice import LEVELS
from pangames._teaching.text import parts, plain

DEFAULT = HouseRules()
HOUSE_RULES = [
    DEFAULT,
    HouseRules(take="exactly-three", repetition=False),
    HouseRules(triples="any", last_turn=False),
    HouseRules(take="exactly-three", triples="nines-only"),
]
OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win"}


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(sampling, "WORK", 600)
    monkeypatch.setattr(exact, "MOST_POSITIONS", 100)


def memory_of(state):
    return knowledge.memory(state, state.turn)


def advised(state, level="hard", seed=0):
    return computer.advise(memory_of(state), level, Random(seed))


def dealt(rng, players, dealer, house):
    return rules.deal(rng, players, dealer, asdict(house))


def state_with(*hands, pile=None):
    """Unless a pile is given, it is the rest of the pack."""
    held = tuple(ordered(read_cards(hand)) for hand in hands)
    rest = (OPENER, *without(PACK, [OPENER, *sum(held, ())]))
    return rules.start(held, rest if pile is None else read_cards(pile), 0, asdict(DEFAULT))


def careless_deal(players, house, seed):
    """The positions of a deal that is played carelessly."""
    rng = Random(seed)
    state = dealt(rng, players, seed % players, house)
    for _ in range(120):
        if state.ended:
            return
        yield state
        at_random = rng.random() < 0.1
        move = (
            pick(rules.moves(state), rng)
            if at_random
            else advised(state, "easy", rng.random()).move
        )
        state = rules.apply(state, move)


def play_out(state, levels, rng, most):
    for _ in range(most):
        if state.ended:
            break
        state = rules.apply(state, computer.advise(memory_of(state), levels[state.turn], rng).move)
    return state.ended


@pytest.mark.parametrize("house", HOUSE_RULES)
@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_fast_moves_are_those_of_the_rules(house, players):
    for state in (state for seed in range(4) for state in careless_deal(players, house, seed)):
        counted = known_state(memory_of(state))
        legal = {encode_move(move, state.pile) for move in rules.moves(state)}
        assert sorted(counts.moves(counted, house)) == sorted(legal)
        for move in legal:
            real = decode_move(move, state.hands[state.turn], state.pile)
            assert not list(rules.violations(state, real))
            assert counts.after(counted, move).pile == rank_counts(rules.apply(state, real).pile)


@pytest.mark.parametrize("house", HOUSE_RULES)
@pytest.mark.parametrize("players", rules.PLAYERS)
def test_advice_is_legal_and_names_no_unseen_card(little_work, house, players):
    states = list(careless_deal(players, house, players))
    for state in states[::3] + states[-2:]:
        for level in LEVELS:
            advice = advised(state, level)
            assert not list(rules.violations(state, advice.move))
            assert plain(advice.reason).endswith(".")
            named = {CARDS[part["card"]] for part in parts(advice.reason) if isinstance(part, dict)}
            assert named.isdisjoint(memory_of(state).unseen)


@pytest.mark.parametrize("level", LEVELS)
def test_shuffling_the_unseen_cards_changes_no_move(little_work, level):
    changed = 0
    for seed, state in enumerate(list(careless_deal(4, DEFAULT, 1))[:25]):
        memory = memory_of(state)
        cards, hands = iter(shuffled(memory.unseen, Random(seed))), []
        for known, size in zip(memory.known, memory.sizes, strict=True):
            hands.append(ordered([*known, *(next(cards) for _ in range(size - len(known)))]))
        changed += tuple(hands) != state.hands
        assert advised(replace(state, hands=tuple(hands)), level, seed) == advised(
            state, level, seed
        )
    assert changed > 10


def forced(state, depth):
    """A win or loss that the player to move cannot miss or avoid in so many moves, by `rules`."""

    @cache
    def loses(hands, pile, turn, victim, left):
        at = rules.start(hands, pile, turn, rules.house_of(state))
        lines = (
            after.ended.loser == victim
            if after.ended
            else left > 1 and loses(after.hands, after.pile, after.turn, victim, left - 1)
            for after in (rules.apply(at, move) for move in rules.moves(at))
        )
        return all(lines) if turn == victim else any(lines)

    for victim, value in ((state.turn, "loss"), (1 - state.turn, "win")):
        if loses(state.hands, state.pile, state.turn, victim, depth):
            return value
    return None


@pytest.mark.slow
@pytest.mark.parametrize("house", HOUSE_RULES)
def test_short_endings_agree_with_brute_force(house):
    depth, found = 3 + house.last_turn, set()
    for state in (state for seed in range(8) for state in list(careless_deal(2, house, seed))[-5:]):
        counted = known_state(memory_of(state))
        distance = best_distance(exact.distance_lookup(counted, house)(counted))
        value = forced(state, depth)
        assert value == (value_of(distance) if distance and distance <= 4 else None)
        assert value is None or computer.prove(memory_of(state)) == value
        found.add(value)
    assert found == {"win", "loss", None}


def test_solving_on_the_spot_agrees_with_the_tablebase():
    proved = 0
    for state in (
        state for seed in range(8) for state in list(careless_deal(2, DEFAULT, seed))[-8:]
    ):
        counted = known_state(memory_of(state))
        truth = tablebase.move_distances(counted, DEFAULT)
        for move, distance in solve_nearby(counted, DEFAULT, 600)(counted).items():
            assert distance in (None, truth[move])
            proved += distance is not None
    assert proved > 100


def test_a_teaching_position_is_solved_outright():
    for hands, value in [(("Kd As", "Ac Ad"), "draw"), (("Kd", "Ac Ad"), "win")]:
        state = state_with(*hands, pile="9h Kc")
        assert computer.prove(memory_of(state)) == value
        assert OPPOSITE[computer.prove(memory_of(rules.apply(state, advised(state).move)))] == value


def test_what_is_proved_with_more_players():
    assert computer.prove(memory_of(state_with("Kd As", "", "Ac Ad Ah", ""))) == "win"
    assert computer.prove(memory_of(state_with("Kd As", "Qc", "Ac Ad Ah"))) is None


@pytest.mark.parametrize(("hand", "value"), [("Ac Ad Ah", "draw"), ("Kc Ac", "loss")])
def test_the_last_turn(hand, value):
    state = rules.apply(state_with("As", hand, ""), Play(read_cards("As")))
    assert computer.prove(memory_of(state)) == value
    for level in LEVELS:
        ended = rules.apply(state, advised(state, level).move).ended
        assert ended.loser == (None if value == "draw" else 1)


@pytest.mark.parametrize("take", ["three-or-more", "exactly-three"])
def test_won_deals_are_converted_against_the_best_defence(take):
    results = set()
    for seed in range(12):
        state = dealt(Random(seed), 2, 0, HouseRules(take=take, repetition=seed % 2 == 0))
        value = computer.prove(memory_of(state))
        loser = {"win": 1 - state.turn, "draw": None, "loss": state.turn}[value]
        assert play_out(state, ["hard", "hard"], Random(seed), 500).loser == loser
        results.add(value)
    assert results == {"win", "draw", "loss"}


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("take", ["three-or-more", "exactly-three"])
def test_deals_end_without_the_repetition_rule(level, take):
    for players in rules.PLAYERS:
        state = dealt(Random(players), players, 0, HouseRules(take=take, repetition=False))
        assert play_out(state, [level] * players, Random(0), 400)


def test_in_a_draw_the_perfect_player_sets_problems():
    deals = [dealt(Random(seed), 2, 0, DEFAULT) for seed in range(60)]
    drawn = [state for state in deals if computer.prove(memory_of(state)) == "draw"]
    won = 0
    for state in drawn:
        levels = ["hard" if seat == state.turn else "medium" for seat in range(2)]
        loser = play_out(state, levels, Random(0), 500).loser
        assert loser != state.turn
        won += loser is not None
    assert won > 0.75 * len(drawn) > 0


def test_a_proved_mistake_is_evaluated_exactly():
    memory = memory_of(state_with("Kd As", "Ac Ad Ah"))
    bad = computer.evaluate(memory, Play(read_cards("As")), Random(0))
    assert (bad.chance, bad.best_chance, bad.proved) == (0, 1, True)
    assert bad.best.move == Play(read_cards("Kd"))
    good = computer.evaluate(memory, bad.best.move, Random(0))
    assert (good.chance, good.best_chance, good.proved) == (1, 1, True)


def test_with_more_players_only_a_clear_mistake_is_called_one():
    memory = memory_of(state_with("As", "Kc Ac", "Kd Ad Ah"))
    bad = computer.evaluate(memory, Take(17), Random(0))
    assert bad.chance < bad.best_chance == 1
    assert not bad.proved
    for state in list(careless_deal(4, DEFAULT, 2))[1:5]:
        fine = computer.evaluate(memory_of(state), advised(state).move, Random(1))
        assert fine.chance == fine.best_chance


def test_an_unknown_level_is_refused():
    with pytest.raises(UnreadableError, match='Did you mean "hard"'):
        advised(state_with("As", "Kc"), "hrad")
