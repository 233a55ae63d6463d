"""How each claim about Panjpar is printed in any language but English."""

from collections.abc import Mapping

from pangames._language import tr, tr_plural
from pangames._teaching.claim_words import ClaimParts, Wordings
from pangames._teaching.text import count, listed, number


def _beats(c: ClaimParts) -> str:
    if c.claim.suit:
        return tr_plural(
            "{cards} beats {target} when {suit} are trump",
            "{cards} each beat {target} when {suit} are trump",
            c.many,
            cards=c.cards,
            target=c.target,
            suit=c.suit,
        )
    return tr_plural(
        "{cards} beats {target}",
        "{cards} each beat {target}",
        c.many,
        cards=c.cards,
        target=c.target,
    )


def _not_beats(c: ClaimParts) -> str:
    if c.claim.suit:
        return tr_plural(
            "{cards} does not beat {target} when {suit} are trump",
            "{cards} do not beat {target} when {suit} are trump",
            c.many,
            cards=c.cards,
            target=c.target,
            suit=c.suit,
        )
    return tr_plural(
        "{cards} does not beat {target}",
        "{cards} do not beat {target}",
        c.many,
        cards=c.cards,
        target=c.target,
    )


def _legal(c: ClaimParts) -> str:
    if c.claim.numbers:
        return tr_plural(
            "{cards} is a legal attack against {hand}",
            "{cards} are a legal attack against {hand}",
            c.many,
            cards=c.cards,
            hand=count(c.n),
        )
    return tr_plural(
        "{cards} is a legal attack", "{cards} are a legal attack", c.many, cards=c.cards
    )


def _not_legal(c: ClaimParts) -> str:
    if c.claim.numbers:
        return tr_plural(
            "{cards} is not a legal attack against {hand}",
            "{cards} are not a legal attack against {hand}",
            c.many,
            cards=c.cards,
            hand=count(c.n),
        )
    return tr_plural(
        "{cards} is not a legal attack", "{cards} are not a legal attack", c.many, cards=c.cards
    )


def _may_attack(c: ClaimParts) -> str:
    if c.claim.numbers:
        return tr_plural(
            "{cards} may attack a hand of {hand}",
            "{cards} may attack a hand of {hand}",
            c.many,
            cards=c.cards,
            hand=count(c.n),
        )
    return tr_plural("{cards} may attack", "{cards} may attack", c.many, cards=c.cards)


def _not_may_attack(c: ClaimParts) -> str:
    if c.claim.numbers:
        return tr_plural(
            "{cards} may not attack a hand of {hand}",
            "{cards} may not attack a hand of {hand}",
            c.many,
            cards=c.cards,
            hand=count(c.n),
        )
    return tr_plural("{cards} may not attack", "{cards} may not attack", c.many, cards=c.cards)


def _defence_wins(c: ClaimParts) -> str:
    if c.claim.cards:
        return c.player.says(
            "you can force a win by beating it with {cards}",
            "{player} can force a win by beating it with {cards}",
            cards=c.cards,
        )
    return c.player.says(
        "you can force a win by picking it up", "{player} can force a win by picking it up"
    )


def _not_defence_wins(c: ClaimParts) -> str:
    if c.claim.cards:
        return c.player.says(
            "you cannot force a win by beating it with {cards}",
            "{player} cannot force a win by beating it with {cards}",
            cards=c.cards,
        )
    return c.player.says(
        "you cannot force a win by picking it up", "{player} cannot force a win by picking it up"
    )


def _hand_sizes(c: ClaimParts) -> str:
    return listed([*map(number, c.claim.numbers[1:-1]), count(c.claim.numbers[-1])], "or")


WORDINGS: Mapping[str, Wordings] = {
    "beats": {"": _beats, "not": _not_beats},
    "legal": {"": _legal, "not": _not_legal},
    "may-attack": {"": _may_attack, "not": _not_may_attack},
    "largest-attack": {
        "": lambda c: tr(
            "a defender with {hand} faces at most {cards}", hand=_hand_sizes(c), cards=c.cards
        )
    },
    "only-attack": {
        "": lambda c: tr(
            "a defender with {hand} faces only {cards}", hand=_hand_sizes(c), cards=c.cards
        )
    },
    "dealt": {"": lambda c: tr("each player is dealt {cards}", cards=c.cards)},
    "stock-size": {"": lambda c: tr("the stock starts with {cards}", cards=c.cards)},
    "pack-size": {"": lambda c: tr("the pack has {cards}", cards=c.cards)},
    "turned-up": {
        "": lambda c: tr("after {cards}, the next is turned up for trump", cards=c.cards)
    },
    "points-win": {
        "": lambda c: tr_plural(
            "{n} point wins the match", "{n} points win the match", c.n, n=c.spelled
        )
    },
    "match-length": {
        "": lambda c: tr_plural(
            "a match may be played to {n} point",
            "a match may be played to {n} points",
            c.claim.numbers[-1],
            n=listed(map(number, c.claim.numbers), "or"),
        ),
        "not": lambda c: tr_plural(
            "a match may not be played to {n} point",
            "a match may not be played to {n} points",
            c.claim.numbers[-1],
            n=listed(map(number, c.claim.numbers), "or"),
        ),
    },
    "trump": {
        "": lambda c: tr("{suit} are trump", suit=c.suit),
        "not": lambda c: tr("{suit} are not trump", suit=c.suit),
        "stay": lambda c: tr("{suit} stay trump", suit=c.suit),
        "stay not": lambda c: tr("{suit} do not stay trump", suit=c.suit),
    },
    "face-up": {
        "": lambda c: tr("the face-up card is {cards}", cards=c.cards),
        "not": lambda c: tr("the face-up card is not {cards}", cards=c.cards),
    },
    "stock-gone": {
        "": lambda _: tr("the stock is gone"),
        "not": lambda _: tr("the stock is not gone"),
    },
    "stock": {
        "": lambda c: tr("the stock holds {cards}", cards=c.cards),
        "not": lambda c: tr("the stock does not hold {cards}", cards=c.cards),
    },
    "set-aside": {
        "": lambda c: tr_plural(
            "{cards} is set aside", "{cards} are set aside", c.many, cards=c.cards
        ),
        "not": lambda c: tr_plural(
            "{cards} is not set aside", "{cards} are not set aside", c.many, cards=c.cards
        ),
    },
    "no-score": {"": lambda _: tr("nobody scores")},
    "both-score": {"": lambda _: tr("both players score")},
    "scores": {
        "": lambda c: c.player.says("you score a point", "{player} scores a point"),
        "not": lambda c: c.player.says(
            "you do not score a point", "{player} does not score a point"
        ),
    },
    "attacks-first": {
        "": lambda c: c.player.says("you attack first", "{player} attacks first"),
        "not": lambda c: c.player.says("you do not attack first", "{player} does not attack first"),
    },
    "attacks-next": {
        "": lambda c: c.player.says("you attack next", "{player} attacks next"),
        "not": lambda c: c.player.says("you do not attack next", "{player} does not attack next"),
    },
    "attacks-again": {
        "": lambda c: c.player.says("you attack again", "{player} attacks again"),
        "not": lambda c: c.player.says("you do not attack again", "{player} does not attack again"),
    },
    "may-attack-with": {
        "": lambda c: c.player.says(
            "you may attack with {cards}", "{player} may attack with {cards}", cards=c.cards
        ),
        "not": lambda c: c.player.says(
            "you may not attack with {cards}", "{player} may not attack with {cards}", cards=c.cards
        ),
    },
    "may-beat": {
        "": lambda c: c.player.says(
            "you may beat {target} with {cards}",
            "{player} may beat {target} with {cards}",
            target=c.target,
            cards=c.cards,
        ),
        "not": lambda c: c.player.says(
            "you may not beat {target} with {cards}",
            "{player} may not beat {target} with {cards}",
            target=c.target,
            cards=c.cards,
        ),
    },
    "attacks-with": {
        "": lambda c: c.player.says(
            "you attack with {cards}", "{player} attacks with {cards}", cards=c.cards
        ),
        "not": lambda c: c.player.says(
            "you do not attack with {cards}", "{player} does not attack with {cards}", cards=c.cards
        ),
    },
    "beats-with": {
        "": lambda c: c.player.says(
            "you beat {target} with {cards}",
            "{player} beats {target} with {cards}",
            target=c.target,
            cards=c.cards,
        ),
        "not": lambda c: c.player.says(
            "you do not beat {target} with {cards}",
            "{player} does not beat {target} with {cards}",
            target=c.target,
            cards=c.cards,
        ),
    },
    "sees": {
        "": lambda c: c.player.says(
            "you can see {cards}", "{player} can see {cards}", cards=c.cards
        ),
        "not": lambda c: c.player.says(
            "you cannot see {cards}", "{player} cannot see {cards}", cards=c.cards
        ),
        "still": lambda c: c.player.says(
            "you can still see {cards}", "{player} can still see {cards}", cards=c.cards
        ),
        "still not": lambda c: c.player.says(
            "you can no longer see {cards}", "{player} can no longer see {cards}", cards=c.cards
        ),
        "now": lambda c: c.player.says(
            "you can now see {cards}", "{player} can now see {cards}", cards=c.cards
        ),
        "now not": lambda c: c.player.says(
            "you cannot now see {cards}", "{player} cannot now see {cards}", cards=c.cards
        ),
    },
    "may-pick-up": {
        "": lambda c: c.player.says(
            "you may pick up the attack", "{player} may pick up the attack"
        ),
        "not": lambda c: c.player.says(
            "you may not pick up the attack", "{player} may not pick up the attack"
        ),
    },
    "must-beat": {
        "": lambda c: c.player.says("you must beat the attack", "{player} must beat the attack")
    },
    "may-swap": {
        "": lambda c: c.player.says(
            "you may swap a card for the face-up trump",
            "{player} may swap a card for the face-up trump",
        ),
        "not": lambda c: c.player.says(
            "you may not swap a card for the face-up trump",
            "{player} may not swap a card for the face-up trump",
        ),
    },
    "may-count-stock": {
        "": lambda c: c.player.says("you may count the stock", "{player} may count the stock"),
        "not": lambda c: c.player.says(
            "you may not count the stock", "{player} may not count the stock"
        ),
    },
    "may-count-hand": {
        "": lambda c: c.player.says(
            "you may count the other hand", "{player} may count the other hand"
        ),
        "not": lambda c: c.player.says(
            "you may not count the other hand", "{player} may not count the other hand"
        ),
    },
    "may-search-heap": {
        "": lambda c: c.player.says(
            "you may look through the set-aside cards",
            "{player} may look through the set-aside cards",
        ),
        "not": lambda c: c.player.says(
            "you may not look through the set-aside cards",
            "{player} may not look through the set-aside cards",
        ),
    },
    "picks-up": {
        "": lambda c: c.player.says(
            "you pick up {cards}", "{player} picks up {cards}", cards=c.cards
        ),
        "not": lambda c: c.player.says(
            "you do not pick up {cards}", "{player} does not pick up {cards}", cards=c.cards
        ),
    },
    "draws-first": {
        "": lambda c: c.player.says("you draw first", "{player} draws first"),
        "not": lambda c: c.player.says("you do not draw first", "{player} does not draw first"),
    },
    "trump-stays": {"": lambda _: tr("nobody draws the face-up trump")},
    "draws-trump": {
        "": lambda c: c.player.says(
            "you draw the face-up trump", "{player} draws the face-up trump"
        ),
        "not": lambda c: c.player.says(
            "you do not draw the face-up trump", "{player} does not draw the face-up trump"
        ),
    },
    "attack-forces-win": {
        "": lambda c: c.player.says(
            "you can force a win by attacking with {cards}",
            "{player} can force a win by attacking with {cards}",
            cards=c.cards,
        ),
        "not": lambda c: c.player.says(
            "you cannot force a win by attacking with {cards}",
            "{player} cannot force a win by attacking with {cards}",
            cards=c.cards,
        ),
    },
    "defence-forces-win": {"": _defence_wins, "not": _not_defence_wins},
    "no-draw": {"": lambda _: tr("nobody draws")},
    "draws": {
        "": lambda c: c.player.says("you draw {cards}", "{player} draws {cards}", cards=c.cards),
        "not": lambda c: c.player.says(
            "you do not draw {cards}", "{player} does not draw {cards}", cards=c.cards
        ),
    },
    "discards": {
        "": lambda c: c.player.says(
            "you discard {cards}", "{player} discards {cards}", cards=c.cards
        ),
        "not": lambda c: c.player.says(
            "you do not discard {cards}", "{player} does not discard {cards}", cards=c.cards
        ),
    },
}
