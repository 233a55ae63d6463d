"""The referee's ruling on a dispute, or what it needs to be told first."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from pangames._engine.cards import INDICES, Card, Cards, read_suit, without
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import Fields, House, choose, place
from pangames._games import GAMES
from pangames._language import tr
from pangames._lessons.rule_notes import rule_notes
from pangames._teaching.card_words import (
    TOO_MANY_READINGS,
    Named,
    ObjectionError,
    rank_of,
    read_spelled,
    readings,
    with_suits,
    write_named,
)
from pangames._teaching.disputes import NONE, Case, Dispute, Field, Group, Ruling
from pangames._teaching.game import AnyGame
from pangames._teaching.local_words import in_english, unaccented
from pangames._teaching.text import count, parts, plain, plural, sentences

from .messages import (
    CitedRule,
    OtherRuling,
    PicturedCard,
    PicturedGroup,
    RefereeChoice,
    RefereeObjection,
    RefereeQuestion,
    RefereeRequest,
    RulingFrame,
    RulingReply,
)

MAX_TYPED = 200
MOST_OFFERED = 4  # readings of one text
MOST_SHOWN = 12  # cards


def disputes() -> dict[str, tuple[AnyGame, Dispute]]:
    return {
        f"{game.id}.{dispute.id}": (game, dispute)
        for game in GAMES.values()
        for dispute in game.disputes
    }


def answer(
    request: RefereeRequest,
) -> RulingReply | RefereeQuestion | RefereeChoice | RefereeObjection:
    known = disputes()
    game, dispute = list(known.values())[choose("dispute", request["dispute"], list(known))]
    house = game.read_house(request.get("house_rules", {}) if game.house_options else {})
    form = _Form(game, dispute, request)
    if form.objections:
        return {"values": form.values, "objection": parts(form.objections[0])}
    if form.undecided:
        return _choice(form)
    try:
        case = _case(form.values, form.named, house)
        ruling = dispute.judge(case)
    except ObjectionError as error:
        return {"values": form.values, "objection": parts(str(error))}
    if isinstance(ruling, str):
        return {"values": form.values, "needs": parts(ruling)}
    vague = without(case.vague, game.special_cards)
    frame: RulingFrame = {
        "id": ruling.id,
        "tone": ruling.tone,
        "headline": ruling.headline,
        "proviso": parts(sentences(ruling.proviso), vague),
        "say": parts(ruling.say, vague),
        "picture": [_group(group, vague) for group in ruling.picture],
        "rules": [_rule(game, rule, ruling, house) for rule in ruling.rules],
        "otherwise": list(_otherwise(game, dispute, case, ruling)),
    }
    return {"values": form.values, "ruling": frame, "notes": rule_notes(game)}


class _Form:
    """A dispute's fields, as far as they could be understood. An unknown word raises an error."""

    def __init__(self, game: AnyGame, dispute: Dispute, request: RefereeRequest) -> None:
        self.game = game
        self.values: dict[str, str] = {}
        self.named: dict[str, Named] = {}
        self.objections: list[str] = []
        self.undecided: list[tuple[Field, str, list[Named]]] = []  # with its text and readings
        given = Fields(request.get("values", {}), [field.id for field in dispute.fields])
        for field in dispute.fields:
            text = given.text(field.id)
            if text and all(self.values.get(key) == value for key, value in field.when.items()):
                try:
                    with place(plain(str(field.label))):
                        self._read(field, text, tapped=field.id in request.get("tapped", ()))
                except ObjectionError as error:
                    self.objections.append(str(error))

    def _read(self, field: Field, text: str, *, tapped: bool) -> None:
        if field.kind == "suit":
            self.values[field.id] = read_suit(in_english(text))
        elif field.options:
            self.values[field.id] = [*field.options][choose("answer", text, [*field.options])]
        elif field.none and _says_none(field, text):
            self.values[field.id] = NONE
        elif len(text) > MAX_TYPED:
            raise UnreadableError(
                tr("That is longer than the limit of {most} characters.", most=MAX_TYPED)
            )
        else:
            self._take(field, text, _readings(text, tapped=tapped))

    def _take(self, field: Field, text: str, found: list[Named]) -> None:
        """A reading that cannot be meant here is dropped: Pan has no threes for "3 Ks"."""
        meant = [named for named in found if not self._misfit(field, named)] or found[:1]
        if len(meant) > MOST_OFFERED:
            raise ObjectionError(str(TOO_MANY_READINGS))
        if len(meant) > 1:
            self.undecided.append((field, text, meant))
        elif named := meant[0]:
            if len(named) <= MOST_SHOWN:
                self.named[field.id], self.values[field.id] = named, write_named(named)
            if why := self._misfit(field, named):
                raise ObjectionError(why)

    def _misfit(self, field: Field, named: Named) -> str:
        if len(named) > field.most:
            return tr(
                "Give {cards} at most, not {given}.", cards=count(field.most), given=len(named)
            )
        if field.kind == "cards" and not all(isinstance(item, Card) for item in named):
            return tr(
                "{typed} needs a suit too, as in {example}.",
                typed=quote(write_named(named)),
                example=field.example,
            )
        ranks = {card.rank for card in self.game.pack}
        if stray := [rank for rank in map(rank_of, named) if rank not in ranks]:
            return tr(
                "{game}'s pack has no {ranks}.", game=self.game.shown_name, ranks=plural(stray[0])
            )
        return ""


def _says_none(field: Field, text: str) -> bool:
    return in_english(text).lower() == NONE or unaccented(text) == unaccented(str(field.none))


def _readings(text: str, *, tapped: bool) -> list[Named]:
    """The keypad's text, or a link's, means what it does in English if it means anything there."""
    if tapped:
        with suppress(UnreadableError):
            return [spelled] if (spelled := read_spelled(text)) else readings(text)
    return readings(text, in_english)


def _choice(form: _Form) -> RefereeChoice:
    field, text, meant = form.undecided[0]
    return {
        "values": form.values,
        "needs": [tr("Which do you mean by “{typed}”?", typed=text)],
        "field": field.id,
        "readings": [write_named(named) for named in meant],
    }


def _case(values: Mapping[str, str], named: dict[str, Named], house: House) -> Case:
    # Later fields choose their suits first, so that a card already on the table gets what is left.
    every = tuple(item for items in reversed(named.values()) for item in items)
    filled = with_suits(every)
    rest = iter(filled)
    real = {key: tuple(next(rest) for _ in named[key]) for key in reversed(named)}
    vague = without(filled, [item for item in every if isinstance(item, Card)])
    return Case(values, real, vague, house)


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
        "source": str(game.rulebook[rule].source),
        "standing": parts(f"{standing.label} {standing.text}") if standing and applies else [],
        "instead": parts(
            "".join(str(option.text) for varied, option in changed if varied.rule == rule)
        ),
    }


def _otherwise(
    game: AnyGame, dispute: Dispute, case: Case, ruling: Ruling
) -> Iterator[OtherRuling]:
    for varied in game.house_rules:
        for option in varied.options:
            try:
                other = dispute.judge(replace(case, house={**case.house, varied.key: option.value}))
            except ObjectionError:  # under that rule these cards could not be where they are
                continue
            if isinstance(other, Ruling) and other.id != ruling.id:
                yield {
                    "headline": other.headline,
                    "label": str(option.label),
                    "text": parts(str(option.text)),
                    "default": option is varied.options[0],
                }
