"""Choosing a game's house rules."""

from html import escape

from pangames._engine.errors import PangamesError
from pangames._games import game_named
from pangames._language import tr, tr_lazy
from pangames._teaching.frames import HouseRuleFrame, HouseSets
from pangames._teaching.game import AnyGame
from pangames._teaching.rulebook import HouseSet
from pangames._teaching.text import parts, plain

from .base import Widget, markup
from .data import GameData
from .markup import sentence

_BOOK_SET = HouseSet(tr_lazy("This book’s rules"), tr_lazy("The ones that its chapters teach."), {})


def game_data(game: AnyGame) -> GameData:
    house: list[HouseRuleFrame] = [
        {
            "key": rule.key,
            "question": str(rule.question),
            "options": [
                {
                    "value": one.value,
                    "label": str(one.label),
                    "text": parts(str(one.text)),
                    "who": str(one.who),
                }
                for one in rule.options
            ],
        }
        for rule in game.house_rules
    ]
    return {"game": game.id, "name": game.shown_name, "house": house}


def house_sets_markup(game: AnyGame) -> str:
    """For a page of the site: a button for the book's rules, and one for each set."""
    if not game.house_sets:
        raise PangamesError(f"{game.name} has no sets of house rules.")
    sets = [_BOOK_SET, *game.house_sets]
    data: HouseSets = {
        **game_data(game),
        "sets": [
            {"label": str(one.label), "who": str(one.who), "choice": dict(one.choice)}
            for one in sets
        ],
    }
    items = "".join(
        f"<li><b>{escape(str(one.label))}.</b> {escape(str(one.who))}</li>" for one in sets
    )
    return markup("house-sets", data, f"<ul>{items}</ul>")


def house_rules(game: str) -> Widget:
    """A form for the game's house rules, which the rest of the book then follows."""
    chosen = game_named(game)
    if not chosen.house_rules:
        raise PangamesError(f"{chosen.name} has no house rules.")
    html, lines = [], []
    for rule in chosen.house_rules:
        lines += [
            str(rule.question),
            *(f"  {one.label!s}: {plain(str(one.text))}" for one in rule.options),
        ]
        items = "".join(
            f"<li><b>{escape(str(one.label))}.</b> {sentence(parts(str(one.text)))}"
            f" {escape(str(one.who))}</li>"
            for one in rule.options
        )
        html.append(f'<p class="pg-title">{escape(str(rule.question))}</p><ul>{items}</ul>')
    choosing = tr("The first of each is this book’s rule. Choosing another needs JavaScript.")
    html.append(f"<p>{escape(choosing)} </p>")
    return Widget("house-rules", game_data(chosen), html="".join(html), transcript="\n".join(lines))
