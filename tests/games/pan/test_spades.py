"""The house rule `spades`, from the rules to the words, the API and the computer."""

import pickle
from random import Random

import pytest

import pangames
from pangames._dealfile import dumps, load, loads
from pangames._engine.errors import UnreadableError
from pangames._games.pan import GAME, computer, knowledge, rules
from pangames._games.pan.computer import spades
from pangames._games.pan.computer.counts import moves as count_moves
from pangames._games.pan.computer.encoding import holders, known_state, rank_counts
from pangames._lessons.story import story, transcript
from pangames._live import hints
from pangames._site.build.sources import BOOK
from pangames._teaching.text import plain
from tests.support.deals import written
from tests.support.oracle import pan as oracle

QUEENS = ("Qc Qd Qh Qs Ad", "9s Kc Ks", "9d Kd Kh")
BACK = ("back", "back-after-play")


def position(*hands, rule="back", pile="9h 10s 10c Jc Jd", **keys):
    return written("pan", *hands, pile=pile, house_rules={"spades": rule}, **keys)


def listed(record):
    return [GAME.notation.write_move(move) for move in rules.moves(record.states[-1])]


@pytest.mark.parametrize(
    ("move", "plain_", "back", "after_play"),
    [
        ("play Qs", 1, 2, 2),
        ("play Qc", 1, 1, 1),
        ("play Qc Qd Qh Qs", 1, 2, 2),
        ("play Qs Qc Qd Qh", 1, 1, 1),
        ("take 3", 1, 2, 1),
        ("take 4", 1, 1, 1),
    ],
)
def test_who_plays_next(move, plain_, back, after_play):
    turns = [position(*QUEENS, rule=rule, moves=[move]).turn for rule in ("plain", *BACK)]
    assert turns == [plain_, back, after_play]


def test_the_turn_goes_back_past_a_player_who_is_out_and_then_on_clockwise():
    record = position("Qs Ad", "Kc Ac", "Kd Ah", "", moves=["play Qs", "play Kd"])
    assert [state.turn for state in record.states] == [0, 2, 0]
    told = transcript(story(record))[1]
    assert "the turn goes back to Cem" in told
    assert "The turn skips Dot." in told


@pytest.mark.parametrize("seed", range(54))
def test_the_rules_agree_with_the_oracle_and_list_every_choice_of_who_plays_next(seed):
    rng = Random(seed)
    deal = oracle.Deal(rng, seed)
    hands, keys = deal.file["hands"], {k: deal.file[k] for k in ("pile", "house_rules")}
    record = written("pan", *hands, **keys)
    while not deal.over and len(record.entries) < 15:
        state = record.states[-1]
        ours = [rules.apply(state, move) for move in rules.moves(state)]
        theirs = [deal.after(move) for move in deal.moves()]
        assert {(rules.to_move(s), frozenset(map(str, s.pile))) for s in ours} == {
            (then.turn, frozenset(then.pile)) for then in theirs
        }
        deal = rng.choice(theirs)
        record = record.then(GAME.notation.read_move(deal.file["moves"][-1]))
        assert record.turn == deal.turn


def test_a_set_is_listed_twice_only_where_its_top_card_matters():
    both = {"play Qc Qd Qh Qs", "play Qc Qd Qs Qh"}
    assert both <= {*listed(position(*QUEENS))}
    for record in (position(*QUEENS, rule="plain"), position(*QUEENS[:2], "")):
        assert both & {*listed(record)} == {"play Qc Qd Qh Qs"}
        assert "top_choices" not in GAME.choices.controls(knowledge.view(record.start, 0))


def test_the_opening_four_nines_choose_among_three():
    cards = [str(card) for card in rules.PACK]
    record = position(*(" ".join(cards[n : n + 8]) for n in (0, 8, 16)), pile="")
    assert listed(record) == ["play 9h", "play 9c 9d 9h 9s", "play 9c 9h 9s 9d"]
    assert [record.then(move).turn for move in rules.moves(record.start)] == [1, 2, 1]
    assert record.then(record.read_move("play 9c 9d 9s 9h")).turn == 2
    [choice] = GAME.choices.controls(knowledge.view(record.start, 0))["top_choices"]
    assert list(choice["tops"]) == ["9c", "9d", "9s"]
    with pytest.raises(UnreadableError, match="bottom"):
        record.read_move("play 9c 9d 9s with 9h on top")


@pytest.mark.parametrize(
    "typed",
    [
        "Qc Qd Qh Qs, Qd on top",
        "Ada plays Qc, Qh and Qs with the queen of diamonds on top.",
        "play Qc Qh Qs Qd",
    ],
)
def test_the_top_card_can_be_typed(typed):
    assert GAME.notation.write_move(position(*QUEENS).read_move(typed)) == "play Qc Qh Qs Qd"


def test_a_file_keeps_the_rule_and_the_top_card_and_leaves_plain_unsaid():
    record = position(*QUEENS, moves=["play Qs Qc Qh Qd"])
    assert loads(dumps(record)).states == record.states
    assert "spades" not in dumps(position(*QUEENS, rule="plain"))


@pytest.mark.parametrize(("rule", "distinct"), [("plain", 1), ("back", 2)])
def test_public_moves_are_equal_unless_the_top_card_matters(rule, distinct):
    deal = pangames.loads(dumps(position(*QUEENS, rule=rule)))
    offered = list(deal.moves())
    assert len(set(offered)) == len(offered)
    assert [deal.moves().index(move) for move in offered] == list(range(len(offered)))
    made = []
    for order in ("Qh Qd Qc Qs", "Qs Qh Qd Qc", "Qc Qs Qh Qd"):
        played = pangames.loads(dumps(position(*QUEENS, rule=rule, moves=[f"play {order}"])))
        made.append(pickle.loads(pickle.dumps(played.history[-1][1])))
    assert made[1] == made[2]
    assert len(set(made)) == distinct
    assert set(made) <= set(offered)


def test_the_narrated_example_asks_for_the_set_and_then_for_its_top_card():
    told = story(load(BOOK / "deals/pan/spades-back.toml"))
    [(cards, top)] = [step["asks"] for step in told["steps"] if step["asks"]]
    assert cards["notices"]["play-cards Qc Qd Qh Qs"]["tone"] == "right"
    assert {key: n["tone"] for key, n in top["notices"].items()} == {
        "top-s": "fine",
        "top-h": "right",
    }
    assert "goes back" in plain(top["notices"]["top-s"]["say"])


def test_a_spade_does_not_stand_in_for_another_suit():
    record = position(*QUEENS, moves=[{"move": "play Qc", "ask": True}])
    notices = story(record)["steps"][0]["asks"][0]["notices"]
    assert [notices[f"play-cards Q{suit}"]["tone"] for suit in "ds"] == ["right", "fine"]


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(("rest", "next_seat"), [("Ad", 2), ("9c", 1)])
def test_the_computer_sends_the_turn_back_when_it_can_play_again(level, rest, next_seat):
    record = position(f"Qc Qd Qh Qs {rest}", *QUEENS[1:])
    memory = knowledge.memory(record.start, 0)
    made = [computer.advise(memory, level, Random(seed)).move for seed in range(20)]
    sets = [move for move in made if len(GAME.cards_of(move)) == 4]
    assert {record.then(move).turn for move in sets} == {next_seat}


def test_the_hard_level_searches_both_ways_and_the_review_tells_them_apart():
    """Sent back, the turn reaches Cem, whose only play is an ace that shuts Ada out."""
    record = position("Jc Js Kh", "Kc Ac", "10h As", pile="9h", seen="Kc Ac 10h As")
    assert hints.hint(record).move == record.read_move("play Jc")
    found, hinted = hints.evaluate(record.then(record.read_move("play Js")), 0)
    assert not hinted
    assert found.chance < found.best_chance
    assert not found.proved


@pytest.mark.parametrize("rule", BACK)
@pytest.mark.parametrize("seed", range(6))
def test_playouts_follow_the_spades_as_the_rules_do(rule, seed):
    rng = Random(seed)
    state = rules.deal(rng, 3 + seed % 4, 0, {"spades": rule, "triples": "any"})
    for _ in range(80):
        memory = knowledge.memory(state, state.turn)
        if state.ended or len(holders(memory)) < 3:
            break
        assert computer.prove(memory) is None
        counted = rng.choice(
            spades.with_contraries(memory, count_moves(known_state(memory), state.house))
        )
        move = spades.decode(memory, counted)
        assert not GAME.check(state, move)
        assert spades.encode(memory, move) == counted
        pile = [spades.counted((card,)) for card in state.pile]
        lying = spades.Spades([spades.counted(memory.hand)], pile, rule == "back")
        back = lying.follow(0, rank_counts(memory.hand), *spades.split(counted))
        state = rules.apply(state, move)
        assert lying.held == [spades.counted(state.hands[memory.seat])]
        assert lying.pile == [spades.counted((card,)) for card in state.pile]
        assert state.turn == holders(memory)[-1 if back else 1]
