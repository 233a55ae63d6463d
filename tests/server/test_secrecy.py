"""What a seat is sent does not depend on any card that it has not seen."""

from dataclasses import replace
from random import Random

import pytest

from pangames._dealfile import Record
from pangames._engine.cards import ordered
from pangames._games import GAMES
from tests.support.shared_tables import SECRETS, Client, move, server_in, store_deal

NAMES = ("Amir", "Ola", "Jan")
MOVES = 9


def recorded(folder, record, script):
    """Every message to the first seat, to the letter. An empty script is filled in by playing."""
    folder.mkdir()
    table = store_deal(folder / "data", record)
    with server_in(folder) as server:
        players = [Client(server, SECRETS[n]).join(table) for n in range(len(record.players))]
        me = players[0].catch_up()
        if script:
            for message in script:
                move(players, **message)
        else:
            script += [move(players) for _ in range(MOVES)]
        if me.frame["turn"] == 0:  # trying a card must not tell where it is
            for card in record.game.pack:
                me.refusal("move", serial=me.serial, button="play", cards=[str(card)] * 2)
        return me.received + Client(server, SECRETS[0]).join(table).received


def unseen_after(record, script):
    """The cards that the first seat never held, and that nobody showed."""
    for message in script:
        view = record.game.knowledge.view(
            record.states[-1], record.game.rules.to_move(record.states[-1])
        )
        cards = tuple(card for card in record.game.pack if str(card) in message.get("cards", []))
        record = record.then(record.game.choices.pressed(view, message["button"], cards, ()))
    shown = {card for made in record.moves for card in record.game.cards_of(made)}
    shown |= {card for state in record.states for card in state.hands[0]}
    shown |= set(getattr(record.start, "stock", ())[-1:])
    return [card for card in record.game.pack if card not in shown]


def exchanged(record, swaps):
    start = record.start
    hands = tuple(ordered(swaps.get(card, card) for card in hand) for hand in start.hands)
    start = replace(start, hands=hands)
    if hasattr(start, "stock"):
        start = replace(start, stock=tuple(swaps.get(card, card) for card in start.stock))
    return Record(record.game, record.players, start)


@pytest.mark.parametrize(("game", "players"), [("panjpar", 2), ("pan", 3)])
def test_deals_that_differ_only_in_unseen_cards_send_the_same_messages(tmp_path, game, players):
    game, script = GAMES[game], []
    one = Record(game, NAMES[:players], game.rules.deal(Random(5), players, 0, game.read_house({})))
    received = recorded(tmp_path / "one", one, script)
    unseen = unseen_after(one, script)
    other = exchanged(one, dict(zip(unseen, reversed(unseen), strict=True)))
    assert other.start.hands[1] != one.start.hands[1] and len(received) > MOVES
    assert recorded(tmp_path / "other", other, script) == received

    # The comparison bites: a card that the seat does hold makes a difference.
    mine = next(card for card in one.start.hands[0] if str(card) != "9h")
    visible = exchanged(one, {mine: unseen[0], unseen[0]: mine})
    early = players + 1  # the table, each arrival, and the first move
    assert recorded(tmp_path / "visible", visible, script[:1])[:early] != received[:early]


def test_nothing_sent_depends_on_the_size_of_the_stock(tmp_path):
    game, script, received = GAMES["panjpar"], [], []
    start = replace(game.rules.deal(Random(5), 2, 0, {}), guessing=False)
    for size in (38, 14):
        stock = start.stock[:size] + start.stock[-1:]
        record = Record(game, NAMES[:2], replace(start, stock=stock))
        received.append(recorded(tmp_path / str(size), record, script))
    assert received[0] == received[1] and len(received[0]) > MOVES
