"""The position editor: from cards laid out by hand to a deal file, or to why there is none."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pangames._dealfile import dumps, from_data, loads
from pangames._dealfile.reading import check_players, read_names
from pangames._dealfile.record import default_name
from pangames._engine.cards import CARDS, SUITS, Cards, ordered, shuffled, without
from pangames._engine.errors import PangamesError, UnreadableError, quote
from pangames._engine.fields import House, as_text, each_once, fold
from pangames._engine.game import GameState
from pangames._games import game_named
from pangames._language import tr
from pangames._lessons.rule_notes import rule_notes
from pangames._teaching.arrangements import Arrangement, Obstacle, Place, Shortcut
from pangames._teaching.frames import Notice
from pangames._teaching.game import AnyGame
from pangames._teaching.notices import notice
from pangames._teaching.scenes import codes, hand_id
from pangames._teaching.text import isolated, people, sentences, shown_name, translated_name

from .editor_messages import ArrangementData, EditorReply, EditorRequest, PlaceFrame, ShortcutFrame

_FIRST_SUIT = "s"


def answer(request: EditorRequest) -> EditorReply:
    game, rng = game_named(request["game"]), Random(request["seed"])
    laid, typed = _starting_point(game, request)
    laid = _settled(game, laid)
    editor = _Editor(game, laid, typed)
    said, mend, file = editor.verdict()
    notes, label = rule_notes(game, laid.house), str(game.arranging.suit_label)
    dealt = game.rules.deal(rng, len(typed), 0, laid.house)
    return {
        "arrangement": editor.data(laid),
        "pack": codes(game.pack),
        "seats": list(game.players),
        "places": editor.places(shuffled(without(game.pack, laid.cards), rng)),
        "suit": {"label": label, "fixed": bool(game.arranging.fixed_suit(laid))} if label else None,
        "cleared": editor.data(_cleared(game, len(typed), laid.house)),
        "dealt": editor.data(_arranged(game, dealt)),
        "notice": said,
        "rules": {rule: notes[rule] for rule in said["rules"]},
        "mend": editor.shortcut(mend),
        "file": file,
    }


def _places(game: AnyGame) -> Sequence[Place]:
    if game.arranging.places:
        return game.arranging.places
    state = game.rules.deal(Random(0), game.players[0], 0, game.read_house({}))
    return [
        Place(key, key.capitalize(), tr("Tap the cards that lie here, in order."))
        for key in game.notation.cards_outside_hands(state)
    ]


def _arranged(game: AnyGame, state: GameState) -> Arrangement:
    if game.arranging.arrange:
        return game.arranging.arrange(state)
    places, turn = game.notation.cards_outside_hands(state), game.rules.to_move(state) or 0
    return Arrangement(state.hands, places, turn, house=game.rules.house_of(state))


def _cleared(game: AnyGame, players: int, house: House) -> Arrangement:
    places = {place.id: place.start for place in _places(game)}
    return Arrangement(((),) * players, places, house=house)


def _settled(game: AnyGame, laid: Arrangement) -> Arrangement:
    """With what follows from the cards filled in."""
    suit = game.arranging.fixed_suit(laid) or laid.suit or _FIRST_SUIT
    return replace(
        laid,
        hands=tuple(map(ordered, laid.hands)),
        suit=suit if game.arranging.suit_label else "",
        seen=ordered(card for hand in laid.hands for card in hand if card in laid.seen),
    )


def _starting_point(game: AnyGame, request: EditorRequest) -> tuple[Arrangement, list[str]]:
    """The arrangement that a request is about, and the names as they stand in their boxes."""
    if "arrangement" in request:
        return _read(game, request["arrangement"]), request["arrangement"]["names"]
    if "file" not in request:
        house = game.read_house(request.get("house_rules", {}))
        return _cleared(game, game.players[0], house), [""] * game.players[0]
    record = loads(request["file"])
    if record.game is not game:
        raise UnreadableError(
            tr(
                "This is a deal of {other}, not of {game}.",
                other=record.game.shown_name,
                game=game.shown_name,
            )
        )
    names = [
        "" if name == default_name(seat) else translated_name(name)
        for seat, name in enumerate(record.players)
    ]
    return _arranged(game, record.states[-1]), names


def _read(game: AnyGame, data: ArrangementData) -> Arrangement:
    """The cards of a player who has left the table go back to the pack."""

    def cards(listed: Sequence[str]) -> Cards:
        for code in listed:
            if CARDS.get(code) not in game.pack:
                raise UnreadableError(
                    tr("{game} has no card {typed}.", game=game.shown_name, typed=quote(code))
                )
        return tuple(CARDS[code] for code in listed)

    players = len(data["names"])
    check_players(game, players)
    if data["suit"] not in ("", *SUITS):
        raise UnreadableError(tr("There is no suit {typed}.", typed=quote(data["suit"])))
    hands = tuple(cards(data["cards"].get(hand_id(seat), [])) for seat in range(players))
    places = {place.id: cards(data["cards"].get(place.id, [])) for place in _places(game)}
    each_once(cards=[*hands, *places.values()])
    for place in _places(game):
        if place.single and len(places[place.id]) > 1:
            raise UnreadableError(
                tr("There is room for only one card as {place}.", place=quote(place.label))
            )
    turn = data["turn"] if data["turn"] in range(players) else 0
    house = game.read_house(data["house_rules"])
    return Arrangement(hands, places, turn, data["suit"], house, cards(data["seen"]))


class _Editor:
    """What is said of one arrangement, and what can be done to it."""

    def __init__(self, game: AnyGame, laid: Arrangement, typed: list[str]) -> None:
        self._game, self._laid, self._typed = game, laid, typed
        self._names = [
            name if fold(name) else default_name(seat)
            for seat, name in enumerate(map(as_text, typed))
        ]

    def data(self, laid: Arrangement) -> ArrangementData:
        laid = _settled(self._game, laid)
        hands = {hand_id(seat): hand for seat, hand in enumerate(laid.hands)}
        return {
            "names": self._typed,
            "cards": {key: codes(cards) for key, cards in {**hands, **laid.places}.items()},
            "turn": laid.turn,
            "suit": laid.suit,
            "house_rules": dict(laid.house),
            "seen": codes(laid.seen),
        }

    def shortcut(self, shortcut: Shortcut | None) -> ShortcutFrame | None:
        return {"label": shortcut.label, "result": self.data(shortcut.result)} if shortcut else None

    def places(self, rest: Cards) -> list[PlaceFrame]:
        hands = [self._hand(seat, rest) for seat in range(len(self._names))]
        return hands + [
            {
                "id": place.id,
                "label": str(place.label),
                "prompt": str(place.prompt),
                "seat": None,
                "single": place.single,
                "rest": self.shortcut(place.take_rest and place.take_rest(self._laid, rest)),
            }
            for place in _places(self._game)
        ]

    def _hand(self, seat: int, rest: Cards) -> PlaceFrame:
        name, hands = shown_name(self._names[seat]), [*self._laid.hands]
        hands[seat] += rest
        filled = Shortcut(tr("The rest to this hand"), replace(self._laid, hands=tuple(hands)))
        return {
            "id": hand_id(seat),
            "label": name,
            "prompt": tr("Tap the cards that {player} holds.", player=isolated(name)),
            "seat": seat,
            "single": False,
            "rest": self.shortcut(filled),
        }

    def verdict(self) -> tuple[Notice, Shortcut | None, str | None]:
        """What the reader is told, a way to mend what is wrong, and the deal file."""
        try:
            found = self._file()
        except PangamesError as error:
            found = Obstacle("unreadable", error._reason)
        if isinstance(found, Obstacle):
            say = sentences(found.say)
            said = notice(found.id, "fine" if found.unfinished else "wrong", say, found.faulty)
            return said, found.mend, None
        describe, players = self._game.arranging.describe, people(self._names, None)
        turn = tr("It is {player}'s turn.", player=players[self._laid.turn])
        say = describe(self._laid, players) if describe else turn
        return notice("position", "right", say), None, found

    def _file(self) -> str | Obstacle:
        game, laid, names = self._game, self._laid, read_names(self._names)
        if obstacle := next(game.arranging.obstacles(laid, people(names, None)), None):
            return obstacle
        keys = game.arranging.file_keys(laid, names)
        record = from_data({"game": game.id, "players": list(names), **keys}, tr("This position"))
        if record.outcome:
            return Obstacle("over", tr("With these cards the deal would be over."), unfinished=True)
        return dumps(record)
