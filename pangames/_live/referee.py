"""The referee: the forms that it offers, and its ruling on one that has been filled in."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from importlib import import_module
from typing import Any, Protocol, cast

from pangames._engine.cards import INDICES, Card, Cards, read_suit
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import Fields, as_text, choose, place
from pangames._games import GAMES
from pangames._lessons.story import rule_notes
from pangames._teaching.disputes import (
    NONE,
    Case,
    Dispute,
    Field,
    Group,
    HouseRule,
    Ruling,
    read_named,
    with_suits,
    write_named,
)
from pangames._teaching.game import Game
from pangames._teaching.text import count, parts, plain, plural, sentences

MAX_TYPED = 200


class Referee(Protocol):
    DISPUTES: tuple[Dispute, ...]
    HOUSE: tuple[HouseRule, ...]


def referee_of(game: Game) -> Referee:
    return cast("Referee", import_module(f"pangames._games.{game.id}.teaching.disputes"))


def disputes() -> dict[str, tuple[Game, Dispute]]:
    return {
        f"{game.id}.{dispute.id}": (game, dispute)
        for game in GAMES.values()
        for dispute in referee_of(game).DISPUTES
    }


def forms() -> list[dict[str, Any]]:
    """All that the front end needs to ask about each dispute."""
    return [
        {
            "id": name,
            "game": game.name,
            "question": dispute.question,
            "ranks": list(dict.fromkeys(INDICES[card.rank] for card in game.pack)),
            "house": bool(referee_of(game).HOUSE),
            "fields": [
                asdict(field) | {"label": parts(field.label), "options": [*field.options.items()]}
                for field in dispute.fields
            ],
        }
        for name, (game, dispute) in disputes().items()
    ]


def referee(message: Mapping[str, Any]) -> dict[str, Any]:
    """The ``ruling`` on a ``dispute``, or what the referee ``needs`` to be told first.

    The reply's ``values`` are the message's, as a link should spell them.
    """
    known = disputes()
    name = as_text(message.get("dispute"))
    game, dispute = list(known.values())[choose("dispute", name, list(known))]
    house_rules = referee_of(game).HOUSE
    house = game.notation.read_house(message.get("house_rules", {}) if house_rules else {})
    case = _read_case(game, dispute, message.get("values", {}), house)
    ruling = dispute.judge(case)
    if isinstance(ruling, str):
        return {"values": case.told, "needs": parts(ruling)}
    vague = tuple(card for card in case.vague if not _is_named(game, card))
    shown = {
        "tone": ruling.tone,
        "headline": ruling.headline,
        "proviso": _text(sentences(ruling.proviso), vague),
        "say": _text(ruling.say, vague),
        "picture": [_group(group, vague) for group in ruling.picture],
        "rules": [_rule(game, rule, ruling, house) for rule in ruling.rules],
        "otherwise": list(_otherwise(game, dispute, case, ruling)),
    }
    return {"values": case.told, "ruling": shown, "notes": rule_notes(game)}


def _is_named(game: Game, card: Card) -> bool:
    """Whether the rules single this card out, so that its suit is never left unsaid."""
    return any({"card": str(card)} in parts(rule.text) for rule in game.rulebook.values())


def _read_case(game: Game, dispute: Dispute, values: object, house: Any) -> Case:
    given = Fields(values, [field.id for field in dispute.fields])
    told: dict[str, str] = {}
    named: dict[str, list[Card | int]] = {}
    for field in dispute.fields:
        typed = given.text(field.id)
        if not typed or any(told.get(key) != value for key, value in field.when.items()):
            continue
        with place(plain(field.label)):
            if field.kind == "suit":
                told[field.id] = read_suit(typed)
            elif field.options:
                told[field.id] = [*field.options][choose("answer", typed, [*field.options])]
            elif field.none and typed.lower() in (NONE, field.none.lower()):
                told[field.id] = NONE
            elif cards := _read_cards(game, field, typed):
                named[field.id], told[field.id] = cards, write_named(cards)
    # Later fields choose their suits first, so that a card already on the table gets what is left.
    real, vague = with_suits(dict(reversed(named.items())))
    return Case(told, real, vague, house)


def _read_cards(game: Game, field: Field, typed: str) -> list[Card | int]:
    if len(typed) > MAX_TYPED:
        raise UnreadableError(f"That is longer than the limit of {MAX_TYPED} characters.")
    named = read_named(typed)
    if len(named) > field.most:
        raise UnreadableError(f"Give {count(field.most)} at most, not {len(named)}.")
    if field.kind == "cards" and not all(isinstance(item, Card) for item in named):
        raise UnreadableError(f"{quote(typed)} needs a suit too, as in {field.example}.")
    ranks = [item.rank if isinstance(item, Card) else item for item in named]
    if stray := [rank for rank in ranks if all(card.rank != rank for card in game.pack)]:
        raise UnreadableError(f"{game.name}'s pack has no {plural(stray[0])}.")
    return named


def _text(marked: str, vague: Cards) -> list[Any]:
    """A sentence in which a card whose suit was made up shows only its rank."""
    ranks = {str(card): {"rank": INDICES[card.rank]} for card in vague}
    return [
        part if isinstance(part, str) else ranks.get(str(part.get("card")), part)
        for part in parts(marked)
    ]


def _group(group: Group, vague: Cards) -> dict[str, Any]:
    cards = [
        {
            "card": INDICES[card.rank] if isinstance(card, Card) and card in vague else str(card),
            "lit": index >= len(group.cards) - group.lit,
            "faulty": card in group.faulty,
        }
        for index, card in enumerate(group.cards)
    ]
    return {"label": group.label, "cards": cards, "layout": group.layout, "suit": group.suit}


def _rule(game: Game, rule: str, ruling: Ruling, house: Any) -> dict[str, Any]:
    entry, chosen = game.rulebook[rule], game.notation.write_house(house)
    instead = [
        setting.text
        for varied in referee_of(game).HOUSE
        for setting in varied.settings[1:]
        if varied.rule == rule and chosen[varied.key] == setting.value
    ]
    # Where only a corner of a rule is ours, that is said only if the answer rests on it.
    beside_the_point = entry.standing.startswith("Ours") and not ruling.ours
    whole_rule = entry.source.startswith("This book")
    return {
        "id": rule,
        "number": list(game.rulebook).index(rule) + 1,
        "source": entry.source,
        "standing": parts("" if beside_the_point and not whole_rule else entry.standing),
        "instead": parts("".join(instead)),
    }


def _otherwise(game: Game, dispute: Dispute, case: Case, ruling: Ruling) -> Iterator[Any]:
    """Each other way to play a house rule under which the answer would be different."""
    chosen = game.notation.write_house(case.house)
    for varied in referee_of(game).HOUSE:
        for setting in varied.settings:
            house = game.notation.read_house(chosen | {varied.key: setting.value})
            try:
                other = dispute.judge(replace(case, house=house))
            except UnreadableError:  # under that rule these cards could not be where they are
                continue
            if isinstance(other, Ruling) and other.headline != ruling.headline:
                yield {
                    "headline": other.headline,
                    "label": setting.label,
                    "text": parts(setting.text),
                    "usual": setting is varied.settings[0],
                }
