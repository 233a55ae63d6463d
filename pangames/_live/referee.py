"""The referee's ruling on a dispute, or what it needs to be told first."""

from collections.abc import Iterator
from dataclasses import replace

from pangames._engine.cards import INDICES, Card, Cards, read_suit, without
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import Fields, House, choose, place
from pangames._games import GAMES
from pangames._lessons.story import rule_notes
from pangames._teaching.card_words import Named, read_named, with_suits, write_named
from pangames._teaching.disputes import NONE, Case, Dispute, Field, Group, Ruling
from pangames._teaching.frames import Text
from pangames._teaching.game import AnyGame
from pangames._teaching.text import count, parts, plain, plural, sentences

from .messages import (
    CitedRule,
    OtherRuling,
    PicturedCard,
    PicturedGroup,
    RefereeQuestion,
    RefereeRequest,
    RulingFrame,
    RulingReply,
)

MAX_TYPED = 200


def disputes() -> dict[str, tuple[AnyGame, Dispute]]:
    return {
        f"{game.id}.{dispute.id}": (game, dispute)
        for game in GAMES.values()
        for dispute in game.disputes
    }


def answer(request: RefereeRequest) -> RulingReply | RefereeQuestion:
    known = disputes()
    game, dispute = list(known.values())[choose("dispute", request["dispute"], list(known))]
    house = game.read_house(request.get("house_rules", {}) if game.house_options else {})
    case = _read_case(game, dispute, request.get("values", {}), house)
    ruling = dispute.judge(case)
    if isinstance(ruling, str):
        return {"values": dict(case.told), "needs": parts(ruling)}
    vague = without(case.vague, game.special_cards)
    frame: RulingFrame = {
        "id": ruling.id,
        "tone": ruling.tone,
        "headline": ruling.headline,
        "proviso": _text(sentences(ruling.proviso), vague),
        "say": _text(ruling.say, vague),
        "picture": [_group(group, vague) for group in ruling.picture],
        "rules": [_rule(game, rule, ruling, house) for rule in ruling.rules],
        "otherwise": list(_otherwise(game, dispute, case, ruling)),
    }
    return {"values": dict(case.told), "ruling": frame, "notes": rule_notes(game)}


def _read_case(game: AnyGame, dispute: Dispute, values: object, house: House) -> Case:
    given = Fields(values, [field.id for field in dispute.fields])
    told: dict[str, str] = {}
    named: dict[str, Named] = {}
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
    every = tuple(item for items in reversed(named.values()) for item in items)
    filled = with_suits(every)
    rest = iter(filled)
    real = {key: tuple(next(rest) for _ in named[key]) for key in reversed(named)}
    vague = without(filled, [item for item in every if isinstance(item, Card)])
    return Case(told, real, vague, house)


def _read_cards(game: AnyGame, field: Field, typed: str) -> Named:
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


def _text(marked: str, vague: Cards) -> Text:
    """A sentence in which a card whose suit was made up shows only its rank."""
    text = parts(marked)
    for card in vague:
        text = [
            {"rank": INDICES[card.rank]} if part == {"card": str(card)} else part for part in text
        ]
    return text


def _group(group: Group, vague: Cards) -> PicturedGroup:
    cards: list[PicturedCard] = [
        {
            "card": INDICES[card.rank] if isinstance(card, Card) and card in vague else str(card),
            "lit": index >= len(group.cards) - group.lit,
            "faulty": card in group.faulty,
        }
        for index, card in enumerate(group.cards)
    ]
    return {"label": group.label, "cards": cards, "layout": group.layout, "suit": group.suit}


def _rule(game: AnyGame, rule: str, ruling: Ruling, house: House) -> CitedRule:
    changed = game.changed_house_rules(house)
    standing = game.rulebook[rule].standing
    applies = standing is not None and (ruling.ours or not standing.corner_case)
    return {
        "id": rule,
        "number": game.rule_number(rule),
        "source": game.rulebook[rule].source,
        "standing": parts(f"{standing.label} {standing.text}") if standing and applies else [],
        "instead": parts("".join(option.text for varied, option in changed if varied.rule == rule)),
    }


def _otherwise(
    game: AnyGame, dispute: Dispute, case: Case, ruling: Ruling
) -> Iterator[OtherRuling]:
    for varied in game.house_rules:
        for option in varied.options:
            try:
                other = dispute.judge(replace(case, house={**case.house, varied.key: option.value}))
            except UnreadableError:  # under that rule these cards could not be where they are
                continue
            if isinstance(other, Ruling) and other.id != ruling.id:
                yield {
                    "headline": other.headline,
                    "label": option.label,
                    "text": parts(option.text),
                    "default": option is varied.options[0],
                }
