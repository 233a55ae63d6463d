"""The computer player of Panjpar: it is legal, honest, and exact where it says so."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from pangames._engine.cards import PACK, SUITS, ordered, pick, read_cards, shuffled, without
from pangames._games.panjpar import rules
from pangames._games.panjpar.computer import advise, evaluate, masks, prove, sampling
from pangames._games.panjpar.computer.encoding import decode_move, encode_memory, encode_move
from pangames._games.panjpar.computer.endgame import Endgame
from pangames._games.panjpar.knowledge import memory
from pangames._games.panjpar.notation import read_move, write_move
from pangames._games.panjpar.rules import Attack, State
from pangames._teaching.advice import LEVELS
from pangames._teaching.text import plain

VALUES = {1: "win", 0: "draw", -1: "loss"}
# The slowest endgames of 14 cards that a hill-climbing search has found. Spades are trump.
SLOWEST = [
    ("2d 3d 4d 7s 8h 9c 9s Kd Kh Ks", "3h 5h 5s 8s"),
    ("2h 3c 5h 6h 6s 7h 9d Jd Qd", "2c 3s 4d 5c 9h"),
]


def state_with(first, second, stock="", *moves):
    hands = (ordered(read_cards(first)), ordered(read_cards(second)))
    state = State(hands, read_cards(stock), "s", 0)
    for move in moves:
        state = rules.apply(state, read_move(move))
    return state


def memory_of(state):
    return memory(state, rules.to_move(state))


def random_state(rng, cards, stock=0, pack=PACK):
    """Not necessarily a reachable one, and half of the time in the middle of a battle."""
    pack, split = shuffled(pack, rng), pick(range(1, cards), rng)
    hands = (ordered(pack[:split]), ordered(pack[split:cards]))
    state = State(hands, pack[cards : cards + stock], pack[cards + stock - 1].suit, 0)
    if rng.random() < 0.5:
        state = rules.apply(
            state, pick(rules.moves(replace(state, hands=(hands[0][:8], hands[1]))), rng)
        )
    return state


def small_endgames(number, most):
    rng = Random(7)
    for n in range(number):
        pack = PACK[: (12, 20, 52)[n % 3]]  # a short pack gives many pairs
        yield random_state(rng, pick(range(2, most + 1), rng), pack=pack)


def played(seed, levels=("medium", "easy")):
    rng = Random(seed)
    states = [rules.deal(rng, 2, seed % 2, {})]
    while (seat := rules.to_move(state := states[-1])) is not None:
        states.append(rules.apply(state, advise(memory_of(state), levels[seat], rng).move))
    return states


@cache
def brute_force(state):
    """The result for the first seat, by the rules alone."""
    if outcome := rules.outcome(state):
        return {0: 1, None: 0, 1: -1}[outcome.winner]
    after = [replace(rules.apply(state, m), picked_up=(), seen=()) for m in rules.moves(state)]
    return (min if rules.to_move(state) else max)(map(brute_force, after))


def for_seat(state, seat):
    return -brute_force(state) if seat else brute_force(state)


@pytest.mark.parametrize("trump", SUITS)
def test_masks_beat_as_the_rules_do(trump):
    for card in PACK:
        bit = masks.mask([card], trump).bit_length()
        beaters = tuple(c for c in PACK if rules.beats(c, card, trump))
        beaten = tuple(c for c in PACK if rules.beats(card, c, trump))
        assert masks.unmask(masks.BEATERS[bit], trump) == beaters
        assert masks.unmask(masks.BEATEN[bit], trump) == beaten


def test_masks_list_the_moves_of_the_rules():
    for state in small_endgames(300, 12):
        seen, legal = memory_of(state), rules.moves(state)
        masked = encode_memory(seen)
        moves = Endgame().moves(masked.hand, masked.known, masked.attack)
        assert sorted(moves) == sorted({encode_move(move, state.trump) for move in legal})
        assert masks.pairs_in(masked.hand) == rules.pairs_in(seen.hand)
        for move in moves:
            assert not list(rules.violations(state, decode_move(move, seen)))
            assert encode_move(decode_move(move, seen), state.trump) == move


@pytest.mark.slow
def test_endgames_agree_with_brute_force():
    rng, values = Random(0), set()
    for state in small_endgames(150, 8):
        seat, move = rules.to_move(state), pick(rules.moves(state), rng)
        value, found = for_seat(state, seat), evaluate(memory_of(state), move, rng)
        assert prove(memory_of(state)) == VALUES[value]
        assert for_seat(rules.apply(state, found.best.move), seat) == value
        assert found.proved
        assert 2 * found.best_chance - 1 == value
        assert 2 * found.chance - 1 == for_seat(rules.apply(state, move), seat)
        values.add(value)
    assert values == set(VALUES)


@pytest.mark.parametrize("opponent", ["hard", "random"])
@pytest.mark.slow
def test_won_endgames_are_converted(opponent):
    rng, won = Random(3), 0
    for cards in [*range(7, 15)] * 2:
        state = random_state(rng, cards)
        seat, value = rules.to_move(state), prove(memory_of(state))
        assert value is not None
        if value == "draw":
            continue
        winner = seat if value == "win" else 1 - seat
        while (seat := rules.to_move(state)) is not None:
            if seat == winner or opponent == "hard":
                state = rules.apply(state, advise(memory_of(state), "hard", rng).move)
            else:
                state = rules.apply(state, pick(rules.moves(state), rng))
        assert rules.outcome(state).winner == winner
        won += 1
    assert won > 10


@pytest.mark.parametrize("hands", SLOWEST)
def test_the_slowest_endgames_are_proved_with_bounded_work(hands):
    masked, search = encode_memory(memory_of(state_with(*hands))), Endgame()
    assert search.best(masked.hand, masked.known, 0)[1] == -1
    assert search.work < 800_000


def test_nothing_is_proved_while_the_stock_lasts():
    for state in played(0)[:-1]:
        if state.stock:
            assert prove(memory_of(state)) is None
            assert "proved" not in advise(memory_of(state), "medium", Random(0)).reason


def test_going_out_is_proved_against_a_hand_of_any_size():
    hand = read_cards("4c 4d 9h")
    state = State((hand, without(PACK, hand)), (), "s", 0)
    assert prove(memory_of(state)) == "win"
    assert advise(memory_of(state), "hard", Random(0)).move == Attack(hand)


def test_a_lost_position_is_defended_with_a_trap():
    traps = 0
    for state in small_endgames(150, 6):
        seat = rules.to_move(state)
        if state.attack or for_seat(state, seat) >= 0:
            continue

        def may_err(attack, state=state, seat=seat):
            after = rules.apply(state, attack)
            return any(for_seat(rules.apply(after, m), seat) >= 0 for m in rules.moves(after))

        if any(map(may_err, rules.moves(state))):
            assert may_err(advise(memory_of(state), "hard", Random(0)).move)
            traps += 1
    assert traps > 5


@pytest.mark.parametrize("level", LEVELS)
def test_every_move_is_legal_and_has_a_reason(level):
    rng = Random(1)
    sizes = [(2, 0), (3, 1), (9, 2), (16, 0), (21, 0), (52, 0), (45, 7), (30, 22), (12, 40)]
    states = [random_state(rng, *size) for size in sizes * (1 if level == "hard" else 10)]
    for state in states + played(1)[:-1]:
        advice = advise(memory_of(state), level, rng)
        assert not list(rules.violations(state, advice.move))
        reason = plain(advice.reason)
        assert reason[0].isupper() and reason.endswith(".")
        assert not (state.stock and ("stock" in reason or "proved" in reason))


@pytest.mark.parametrize("level", LEVELS)
def test_shuffling_the_unseen_cards_never_changes_the_advice(level):
    rng, changed = Random(2), 0
    for state in played(2)[1:-1:3]:
        seat = rules.to_move(state)
        other = state.hands[1 - seat]
        hidden = without(other, state.seen)
        mixed = shuffled(hidden + state.stock[:-1], rng)
        hands = list(state.hands)
        hands[1 - seat] = ordered(without(other, hidden) + mixed[: len(hidden)])
        twin = replace(state, hands=tuple(hands), stock=mixed[len(hidden) :] + state.stock[-1:])
        changed += twin != state
        assert advise(memory_of(twin), level, Random(5)) == advise(
            memory_of(state), level, Random(5)
        )
    assert changed > 5


def test_samples_fit_the_memory():
    for state in played(4)[1:-1]:
        masked = encode_memory(memory_of(state))
        other, stock = sampling.sample(masked, Random(0))
        assert (other.bit_count(), len(stock)) == (masked.other_size, len(state.stock))
        assert other & masked.known == masked.known
        assert other + sum(stock) == masked.known | masked.unseen | masked.face_up
        assert stock[:1] == masks.single_cards(masked.face_up)


def test_the_guess_may_be_either_colour_and_is_never_a_mistake():
    seen = memory_of(rules.deal(Random(0), 2, 0, {}))
    calls = {advise(seen, "hard", Random(seed)).move for seed in range(10)}
    assert set(map(write_move, calls)) == {"guess red", "guess black"}
    for call in calls:
        found = evaluate(seen, call, Random(0))
        assert found.chance == found.best_chance


def test_a_blunder_is_faulted_but_not_called_proved():
    state = state_with("4c 4d 9h Ks As", "6c 8d Jh Qd 3s", "7h 10c 2d 5h Qc 9s")
    found = evaluate(memory_of(state), read_move("attack 4c 4d As"), Random(0))
    assert found.best_chance - found.chance > 0.1
    assert not found.proved


def test_noise_is_not_called_a_mistake():
    # Clubs and diamonds mirror each other here, so the two leads are worth the same.
    state = state_with("4c 4d Qs Ks As", "8c 8d Jh", "7h 10c 10d 5h 9s")
    masked = encode_memory(memory_of(state))
    club, diamond = (masks.mask(read_cards(card), "s") for card in ("4c", "4d"))
    for seed in range(8):
        chance, best_chance = sampling.compare(masked, club, diamond, Random(seed))
        assert chance == best_chance


@pytest.mark.parametrize(
    ("state", "said"),
    [
        (state_with("6c Qh", "4c Qc"), "Your opponent has nothing that beats the Q♥"),
        (state_with("Ah 2c", "3d 4h", "5c 9s", "attack Ah"), "Nothing in your hand beats the A♥."),
        (state_with("7h", "9h", "", "attack 7h"), "this empties your hand too. A draw is proved"),
    ],
)
def test_reasons_name_the_cards(state, said):
    assert said in plain(advise(memory_of(state), "hard", Random(0)).reason)
