"""Each rule's wording and address, for the links in a widget's sentences."""

from urllib.parse import urlencode

from pangames._dealfile import Record
from pangames._engine.fields import House
from pangames._language import tr
from pangames._teaching.frames import RuleNote
from pangames._teaching.game import AnyGame
from pangames._teaching.text import parts

from .ids import lies_in_book


def rule_notes(game: AnyGame, house: House | None = None) -> dict[str, RuleNote]:
    """With ``house``, the notes and the page that they lead to follow it, and not the reader's."""
    changed = [] if house is None else game.changed_house_rules(house)
    # js/house/carried.js reads this query.
    pairs = {"game": game.id} | {rule.key: str(option.value).lower() for rule, option in changed}
    query = f"?{urlencode(pairs)}" if house is not None and game.house_rules else ""
    notes: dict[str, RuleNote] = {}
    for key, rule in game.rulebook.items():
        instead = [
            tr("At this table: {rule}", rule=way.text)
            for varied, way in changed
            if varied.rule == key
        ]
        notes[key] = {
            "title": str(rule.title),
            "text": parts(" ".join([str(rule.text), *instead])),
            "href": game.rule_address(key).replace("#", f"{query}#"),
        }
    return notes


def story_rule_notes(record: Record) -> dict[str, RuleNote]:
    """A book's example of the default rules leads to them with the reader's house rules noted."""
    plain_example = lies_in_book(record.source) and not record.game.changed_house_rules(
        record.house
    )
    return rule_notes(record.game, None if plain_example else record.house)
