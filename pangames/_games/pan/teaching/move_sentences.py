"""The sentence that tells a move, written out whole for each way in which it varies."""

from pangames._language import Noun
from pangames._teaching.text import Person


def plays(player: Person, cards: Noun, *, one_left: bool) -> str:
    if one_left:
        return player.says(
            "You play {cards}, and have one card left.",
            "{player} plays {cards}, and has one card left.",
            cards=cards,
        )
    return player.says("You play {cards}.", "{player} plays {cards}.", cards=cards)


def matches(player: Person, card: Noun, top: Noun, *, one_left: bool) -> str:
    if one_left:
        return player.says(
            "You [match](rank) {top} with {card}, and have one card left.",
            "{player} [matches](rank) {top} with {card}, and has one card left.",
            card=card,
            top=top,
        )
    return player.says(
        "You [match](rank) {top} with {card}.",
        "{player} [matches](rank) {top} with {card}.",
        card=card,
        top=top,
    )


def goes_up(player: Person, card: Noun, top: Noun, *, one_left: bool) -> str:
    if one_left:
        return player.says(
            "You [go up](rank) from {top} to {card}, and have one card left.",
            "{player} [goes up](rank) from {top} to {card}, and has one card left.",
            card=card,
            top=top,
        )
    return player.says(
        "You [go up](rank) from {top} to {card}.",
        "{player} [goes up](rank) from {top} to {card}.",
        card=card,
        top=top,
    )


def plays_set(player: Person, values: dict[str, str], *, one_left: bool) -> str:
    if one_left:
        return player.says(
            "You play [{cards}]({rule}) on {top}, and have one card left.",
            "{player} plays [{cards}]({rule}) on {top}, and has one card left.",
            **values,
        )
    return player.says(
        "You play [{cards}]({rule}) on {top}.",
        "{player} plays [{cards}]({rule}) on {top}.",
        **values,
    )


def plays_set_in_order(player: Person, values: dict[str, str], *, one_left: bool) -> str:
    if one_left:
        return player.says(
            "You play [{cards}]({rule}) on {top}, with {last} on top, and have one card left.",
            "{player} plays [{cards}]({rule}) on {top}, with {last} on top, and has one card left.",
            **values,
        )
    return player.says(
        "You play [{cards}]({rule}) on {top}, with {last} on top.",
        "{player} plays [{cards}]({rule}) on {top}, with {last} on top.",
        **values,
    )


def takes(player: Person, cards: Noun, uncovered: Noun | None) -> str:
    if uncovered:
        return player.says(
            "You [take](take) {cards}, uncovering {top}.",
            "{player} [takes](take) {cards}, uncovering {top}.",
            cards=cards,
            top=uncovered,
        )
    return player.says("You [take](take) {cards}.", "{player} [takes](take) {cards}.", cards=cards)


def takes_by_choice(player: Person, cards: Noun, uncovered: Noun | None) -> str:
    if uncovered:
        return player.says(
            "You could have played, but choose to [take](take) {cards}, uncovering {top}.",
            "{player} could have played, but chooses to [take](take) {cards}, uncovering {top}.",
            cards=cards,
            top=uncovered,
        )
    return player.says(
        "You could have played, but choose to [take](take) {cards}.",
        "{player} could have played, but chooses to [take](take) {cards}.",
        cards=cards,
    )


def takes_when_stuck(player: Person, cards: Noun, uncovered: Noun | None) -> str:
    if uncovered:
        return player.says(
            "With nothing to play, you [take](take) {cards}, uncovering {top}.",
            "With nothing to play, {player} [takes](take) {cards}, uncovering {top}.",
            cards=cards,
            top=uncovered,
        )
    return player.says(
        "With nothing to play, you [take](take) {cards}.",
        "With nothing to play, {player} [takes](take) {cards}.",
        cards=cards,
    )
