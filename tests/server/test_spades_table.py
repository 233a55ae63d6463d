"""A shared table where a spade sends the turn back."""

from tests.support.deals import written
from tests.support.shared_tables import SECRETS, Client, move, server_in, store_deal


def test_only_the_player_is_offered_the_top_card_and_everyone_follows_the_choice(tmp_path):
    hands = ("Qc Qd Qh Qs Ad", "9s Kc Kd Kh Ks", "9d 10d Ac")
    record = written("pan", *hands, pile="9h", house_rules={"spades": "back"})
    table = store_deal(tmp_path / "data", record)
    with server_in(tmp_path) as server:
        clients = [Client(server, secret).join(table) for secret in SECRETS[:3]]
        ada, ben, _ = [client.catch_up() for client in clients]
        [choice] = ada.frame["controls"]["top_choices"]
        assert list(choice["tops"]) == ["Qc", "Qd", "Qh", "Qs"]
        assert not ben.frame["controls"]
        move(clients, button="play", cards=["Qs", "Qc", "Qh", "Qd"])
        assert [client.frame["turn"] for client in clients] == [1, 1, 1]
        move(clients, text="Ks Kc Kd Kh, Ks on top")
        assert [client.frame["turn"] for client in clients] == [0, 0, 0]
