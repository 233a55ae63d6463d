"""The public API, which must never break."""

import copy
import doctest
import inspect
import io
import pickle
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
from ipywidgets.widgets.widget import _instances as open_widgets

import pangames
from pangames import Card, IllegalMoveError, PangamesError, UnreadableError, widgets
from tests.support.paths import BOOK, ROOT

REFERENCE = ROOT / "docs/api.md"
PAN = 'game = "pan"\nhands = ["10d Qc Ac", "Kd Ks"]\npile = "9h 10c Jd"'
PANJPAR = 'game = "panjpar"\nhands = ["7h 7d 4c", "9h 2s 3d"]\nstock = "5c 6c As"'
FUNCTIONS = {
    "compete": "(game, bots, *, deals=100, seed=None, house_rules=None, progress=True)",
    "computer": "(level='hard')",
    "deal": "(game, players=2, *, seed=None, house_rules=None)",
    "load": "(path)",
    "loads": "(text)",
    "quiz": "(folder, title='Check yourself')",
    "show": "(deal)",
    "table": "(deal, bot=None, *, seat=0)",
}
WIDGETS = {
    "analyse": "(example)",
    "friends": "()",
    "house_rules": "(game)",
    "play": "(game)",
    "practice": "(game)",
    "progress": "(game, puzzles=None)",
    "puzzles": "(folder)",
    "referee": "()",
    "score_pad": "()",
    "worksheets": "()",
    "your_deal": "(example)",
}
CLASSES = {
    "Card": "name rank suit",
    "Deal": "copy() dumps() game history loser moves() play(move) players result save(path) turn "
    "undo() view(seat) why_not(move) winner",
    "Move": "beaten cards kind takes",
    "Standings": "deals losses margins names ties",
    "View": "face_up game hand hand_sizes hands history house_rules moves() sample(rng) seat "
    "table trump turn values()",
    "PangamesError": "rule",
    "UnreadableError": "rule",
    "IllegalMoveError": "rule",
    "DealFileError": "move rule",
}


def dice(view, rng):
    return rng.choice(view.moves())


def shape(function):
    signature = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    return str(inspect.Signature(bare))


def test_the_public_names_are_pinned():
    assert sorted(pangames.__all__) == sorted([*FUNCTIONS, *CLASSES])
    assert {name: shape(getattr(pangames, name)) for name in FUNCTIONS} == FUNCTIONS
    deal = pangames.loads(PAN)
    errors = [getattr(pangames, name)("") for name in CLASSES if name.endswith("Error")]
    contest = pangames.compete("panjpar", [dice, dice], deals=1)
    found = {}
    for thing in [Card("9h"), deal, deal.moves()[0], contest, deal.view(0), *errors]:
        public = {name for name in dir(thing) if name[0] != "_"} - {*dir(int), *dir(ValueError)}
        found[type(thing).__name__] = " ".join(
            name + (shape(value) if callable(value := getattr(thing, name)) else "")
            for name in sorted(public)
        )
    assert found == CLASSES


def test_the_books_widgets_are_pinned_and_are_all_that_its_chapters_import():
    assert {name: shape(getattr(widgets, name)) for name in widgets.__all__} == WIDGETS
    text = "".join(path.read_text("utf-8") for path in BOOK.rglob("*.md"))
    for module, names in re.findall(r"^from (pangames\S*) import (.*)", text, re.MULTILINE):
        assert (
            set(names.split(", "))
            <= {"pangames": FUNCTIONS, "pangames.widgets": WIDGETS}[module].keys()
        )
    assert "pangames._" not in text


def test_the_reference_runs_and_names_everything():
    failed, tried = doctest.testfile(str(REFERENCE), module_relative=False, encoding="utf-8")
    assert tried and not failed
    text = REFERENCE.read_text("utf-8").replace('"', "'")
    assert all(f"`{name}{signature}`" in text for name, signature in (FUNCTIONS | WIDGETS).items())
    assert all(f"{name}`" in text for names in CLASSES.values() for name in names.split())


def test_the_readme_runs():
    readme = REFERENCE.parents[1] / "README.md"
    failed, tried = doctest.testfile(str(readme), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_engine_loads_no_widget_library():
    code = (
        "import sys, pangames; pangames.deal('pan').moves()\n"
        "assert not {'ipywidgets', 'tqdm'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_card_is_made_from_text_and_cannot_be_changed():
    card = Card("10♥")
    assert card is Card("ten of hearts") is Card(card) is pickle.loads(pickle.dumps(card))
    assert (f"{card}", card.rank, card.suit) == ("10h", 10, "h")
    with pytest.raises(AttributeError):
        card.rank = 3


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Card(5), TypeError, "text"),
        (lambda: Card("1x"), UnreadableError, "1x"),
        (lambda: pangames.Deal("pan"), TypeError, "pangames.deal"),
        (lambda: pangames.deal("pam"), UnreadableError, 'mean "pan"'),
        (lambda: pangames.deal("pan", 7), UnreadableError, "2 to 6"),
        (lambda: pangames.deal("pan", "Ola"), TypeError, "list of names"),
        (lambda: pangames.deal("pan", [1, 2]), TypeError, "list of names"),
        (lambda: pangames.deal("pan", house_rules=[1]), TypeError, "dictionary"),
        (lambda: pangames.loads(PAN).view("Ola"), TypeError, "is a number"),
        (lambda: pangames.deal("pan", ["Ola", "ola"]), UnreadableError, "must differ"),
        (lambda: pangames.deal("pan", house_rules={"tak": 1}), UnreadableError, 'mean "take"'),
        (lambda: pangames.loads(PAN).play(3), TypeError, "not int"),
        (lambda: pangames.loads(PAN).undo(), PangamesError, "none to take back"),
        (lambda: pangames.loads(PAN).view(2), PangamesError, "no seat 2"),
        (lambda: pangames.computer("herd"), UnreadableError, 'mean "hard"'),
        (lambda: pangames.compete("pan", []), UnreadableError, "not 0"),
        (lambda: pangames.compete("pan", ["easy", dice]), TypeError, "A bot is a function"),
        (lambda: pangames.compete("pan", [dice, dice], deals=0), PangamesError, "at least one"),
        (lambda: pangames.table("deal.toml"), TypeError, "needs a Deal"),
    ],
)
def test_bad_input_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_name_with_a_zero_width_space_survives_saving():
    names = ("สม\u200bชาย", "สม ชาย")
    assert pangames.loads(pangames.deal("pan", names).dumps()).players == names


def test_a_move_offered_earlier_is_checked_again_and_a_refusal_changes_nothing():
    deal = pangames.loads(PAN)
    move = deal.moves()[0]
    deal.play(move)
    before = deal.dumps()
    with pytest.raises(IllegalMoveError) as refused:
        deal.play(move)
    assert refused.value.rule == deal.why_not(move).rule == "own-cards"
    assert deal.dumps() == before
    assert deal.why_not("play Kd") is None


def test_a_move_may_be_written_as_people_write_it():
    deal = pangames.loads(PAN + '\nplayers = ["Ola", "Jan"]')
    assert "take all" in deal.moves() and "Jan plays Qc" not in deal.moves()
    assert deal.why_not("Jan plays Qc").rule == "turn"
    deal.play("1. Ola plays Qc.")
    assert str(deal.history[0][1]) == "play Qc"


def test_moves_describe_themselves_whatever_the_order_of_their_cards():
    deal = pangames.loads(PANJPAR)
    offered = deal.moves()
    assert "attack 4c 7h 7d" in offered
    assert "attack 7h 7d" not in offered and "nonsense" not in offered
    deal.play("attack 4c 7h 7d")
    assert deal.history[0][1] in set(offered)
    deal.play("beat 7h with 9h")
    move = copy.deepcopy(deal.history[1][1])
    assert (move.kind, move.cards, move.beaten) == ("beat", (Card("9h"),), (Card("7h"),))
    assert deal.view(0).hands[1] == (Card("4c"), Card("7d"))
    assert [move.takes for move in pangames.loads(PAN).moves()] == [0, 0, 2]


def test_views_and_copies_keep_their_moment(tmp_path):
    deal = pangames.loads(PAN)
    deal.play("play Qc")
    view = deal.view(1)
    copies = [deal.copy(), copy.copy(deal), copy.deepcopy(deal), pickle.loads(pickle.dumps(deal))]
    deal.save(tmp_path / "deal.toml")
    deal.undo()
    deal.play("play Ac")
    assert [str(move) for _, move in view.history] == ["play Qc"]
    for other in [*copies, pangames.load(tmp_path / "deal.toml")]:
        assert (other.history, other.moves()) == (view.history, view.moves())


def test_a_finished_deal_has_a_result_and_no_moves():
    deal = pangames.loads('game = "panjpar"\nhands = ["7h", "9h 4c"]\ntrump = "spades"')
    deal.play("attack 7h")
    deal.play("pick up")
    assert (deal.result, deal.winner, deal.loser, deal.turn) == ("Player 1 wins", 0, 1, None)
    assert deal.moves() == []


def test_a_view_is_the_same_whatever_the_hidden_cards():
    def seen(text):
        view = pangames.loads(text).view(0)
        values = [getattr(view, name) for name in CLASSES["View"].split() if "(" not in name]
        return values, view.moves(), repr(view), view._repr_mimebundle_()

    assert seen(PANJPAR) == seen(PANJPAR.replace("9h", "Kc").replace("5c", "Jd"))


def test_a_contest_repeats_with_its_seed_and_counts_for_the_right_bot():
    def contest(*bots):
        return pangames.compete("panjpar", bots, deals=20, seed=3)

    medium = pangames.computer("medium")
    assert contest(dice, medium) == contest(dice, medium)
    assert contest(dice, medium).losses[0] > 14 < contest(medium, dice).losses[1]
    assert contest(dice, dice).names == ("dice 1", "dice 2")


@pytest.mark.parametrize(("terminal", "progress"), [(True, True), (True, False), (False, True)])
def test_a_progress_bar_shows_in_a_terminal(monkeypatch, terminal, progress):
    monkeypatch.setattr(sys, "stderr", screen := io.StringIO())
    screen.isatty = lambda: terminal
    pangames.compete("panjpar", [dice, dice], deals=4, progress=progress)
    assert ("0/4" in screen.getvalue()) == (terminal and progress)


def test_pictures_go_when_their_cell_is_run_again_or_deleted(monkeypatch):
    def run(name, pictures, **about):
        request = {"header": {"msg_id": name}, "metadata": about}
        shell = SimpleNamespace(kernel=None, get_parent=lambda: request)
        monkeypatch.setattr("pangames._widgets.position.get_ipython", lambda: shell)
        for _ in range(pictures):
            pangames.loads(PAN)._repr_mimebundle_()
        return sum(getattr(w, "kind", "") == "position" for w in open_widgets.values())

    assert run("first", 3, cellId="a") == 3
    assert run("second", 2, cellId="a") == 2
    assert run("third", 60, cellId="b") == 52
    assert run("fourth", 1, cellId="a", deletedCells=["b"]) == 1


def test_a_table_plays_its_bot_and_says_when_it_fails():
    def bots_reply(bot):
        table = pangames.table(deal, bot, seat=1)
        return table, table._answer({"to": "play", "do": "computer", **table.state})

    deal = pangames.loads(PAN)
    failure = bots_reply(lambda view, rng: 1 / 0)[1]
    assert failure["id"] == "bot-failed" and "ZeroDivisionError" in failure["error"]
    table, reply = bots_reply(lambda view, rng: "play Ac")
    table.state = {"save": reply["save"]}
    assert [str(move) for _, move in deal.history] == ["play Ac"]
    table.close()
    deal.undo()
    assert table.state == {"save": reply["save"]}
