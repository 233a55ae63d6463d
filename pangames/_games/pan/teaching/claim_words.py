"""How each claim about Pan is printed in any language but English."""

from collections.abc import Mapping

from pangames._language import tr, tr_plural
from pangames._teaching.claim_words import ClaimParts, Wordings
from pangames._teaching.text import count


def _forces_win(c: ClaimParts) -> str:
    if c.claim.cards:
        return c.player.says(
            "you can force a win by playing {cards}",
            "{player} can force a win by playing {cards}",
            cards=c.cards,
        )
    if c.claim.numbers:
        return c.player.says(
            "you can force a win by taking {cards}",
            "{player} can force a win by taking {cards}",
            cards=c.cards,
        )
    return c.player.says("you can force a win", "{player} can force a win")


def _not_forces_win(c: ClaimParts) -> str:
    if c.claim.cards:
        return c.player.says(
            "you cannot force a win by playing {cards}",
            "{player} cannot force a win by playing {cards}",
            cards=c.cards,
        )
    if c.claim.numbers:
        return c.player.says(
            "you cannot force a win by taking {cards}",
            "{player} cannot force a win by taking {cards}",
            cards=c.cards,
        )
    return c.player.says("you cannot force a win", "{player} cannot force a win")


WORDINGS: Mapping[str, Wordings] = {
    "opener": {"": lambda c: c.target},
    "may-go-on": {
        "": lambda c: tr_plural(
            "{cards} may go on {target}",
            "{cards} may go on {target}",
            c.many,
            cards=c.cards,
            target=c.target,
        ),
        "not": lambda c: tr_plural(
            "{cards} may not go on {target}",
            "{cards} may not go on {target}",
            c.many,
            cards=c.cards,
            target=c.target,
        ),
    },
    "goes-on-top": {
        "": lambda c: tr_plural(
            "{cards} goes on {target}",
            "{cards} go on {target}",
            c.many,
            cards=c.cards,
            target=c.target,
        ),
        "not": lambda c: tr_plural(
            "{cards} does not go on {target}",
            "{cards} do not go on {target}",
            c.many,
            cards=c.cards,
            target=c.target,
        ),
    },
    "opens": {
        "": lambda c: tr_plural(
            "{cards} may start the pile", "{cards} may start the pile", c.many, cards=c.cards
        ),
        "not": lambda c: tr_plural(
            "{cards} may not start the pile",
            "{cards} may not start the pile",
            c.many,
            cards=c.cards,
        ),
    },
    "in-pack": {
        "": lambda c: tr_plural(
            "{cards} is in the pack", "{cards} are in the pack", c.many, cards=c.cards
        ),
        "not": lambda c: tr_plural(
            "{cards} is not in the pack", "{cards} are not in the pack", c.many, cards=c.cards
        ),
    },
    "pack-size": {"": lambda c: tr("the pack has {cards}", cards=c.cards)},
    "dealt": {
        "": lambda c: tr_plural(
            "{n} player gets {cards}",
            "{n} players get {cards} each",
            c.n,
            n=c.spelled,
            cards=count(c.claim.numbers[1]),
        )
    },
    "dealt-unevenly": {
        "": lambda c: tr_plural(
            "{n} player gets {cards}, and the dealer one fewer",
            "{n} players get {cards} each, and the dealer one fewer",
            c.n,
            n=c.spelled,
            cards=count(c.claim.numbers[1]),
        )
    },
    "clockwise": {"": lambda _: tr("the cards go round clockwise")},
    "holder-starts": {"": lambda c: tr("whoever holds {target} starts", target=c.target)},
    "letters-lose": {
        "": lambda c: tr_plural(
            "{n} letter loses the game", "{n} letters lose the game", c.n, n=c.spelled
        ),
        "not": lambda c: tr_plural(
            "{n} letter does not lose the game",
            "{n} letters do not lose the game",
            c.n,
            n=c.spelled,
        ),
    },
    "on-top": {
        "": lambda c: tr_plural("{cards} is on top", "{cards} are on top", c.many, cards=c.cards),
        "not": lambda c: tr_plural(
            "{cards} is not on top", "{cards} are not on top", c.many, cards=c.cards
        ),
    },
    "pile": {
        "": lambda c: tr_plural(
            "the pile holds {cards}", "the pile holds {cards}", c.many, cards=c.cards
        ),
        "not": lambda c: tr("the pile does not hold {cards}", cards=c.cards),
        "keeps": lambda c: tr_plural(
            "the pile keeps {cards}", "the pile keeps {cards}", c.many, cards=c.cards
        ),
        "keeps not": lambda c: tr("the pile does not keep {cards}", cards=c.cards),
    },
    "cleared": {
        "": lambda _: tr("the pile is cleared"),
        "not": lambda _: tr("the pile is not cleared"),
    },
    "no-letter": {"": lambda _: tr("nobody gets a letter")},
    "all-letters": {
        "everyone": lambda _: tr("everyone gets a letter"),
        "everyone still in": lambda _: tr("everyone still in gets a letter"),
        "both": lambda _: tr("both get a letter"),
    },
    "letter": {
        "": lambda c: c.player.says("you get a letter", "{player} gets a letter"),
        "not": lambda c: c.player.says("you do not get a letter", "{player} does not get a letter"),
    },
    "last-turn": {
        "": lambda c: c.player.says("you get a last turn", "{player} gets a last turn"),
        "not": lambda c: c.player.says(
            "you do not get a last turn", "{player} does not get a last turn"
        ),
    },
    "starts": {
        "": lambda c: c.player.says("you start", "{player} starts"),
        "not": lambda c: c.player.says("you do not start", "{player} does not start"),
    },
    "plays-next": {
        "": lambda c: c.player.says("you play next", "{player} plays next"),
        "not": lambda c: c.player.says("you do not play next", "{player} does not play next"),
    },
    "plays-again": {
        "": lambda c: c.player.says("you play again", "{player} plays again"),
        "not": lambda c: c.player.says("you do not play again", "{player} does not play again"),
    },
    "out": {
        "": lambda c: c.player.says("you are out", "{player} is out"),
        "not": lambda c: c.player.says("you are not out", "{player} is not out"),
    },
    "may-play": {
        "": lambda c: c.player.says(
            "you may play {cards}", "{player} may play {cards}", cards=c.cards
        ),
        "not": lambda c: c.player.says(
            "you may not play {cards}", "{player} may not play {cards}", cards=c.cards
        ),
    },
    "may-take": {
        "": lambda c: c.player.says(
            "you may take {cards}", "{player} may take {cards}", cards=c.cards
        ),
        "not": lambda c: c.player.says(
            "you may not take {cards}", "{player} may not take {cards}", cards=c.cards
        ),
    },
    "may-take-all": {
        "": lambda c: c.player.says(
            "you may take the whole pile", "{player} may take the whole pile"
        ),
        "not": lambda c: c.player.says(
            "you may not take the whole pile", "{player} may not take the whole pile"
        ),
    },
    "may-pass": {
        "": lambda c: c.player.says("you may pass", "{player} may pass"),
        "not": lambda c: c.player.says("you may not pass", "{player} may not pass"),
    },
    "forces-win": {"": _forces_win, "not": _not_forces_win},
    "must-play": {"": lambda c: c.player.says("you must play", "{player} must play")},
    "must-take": {"": lambda c: c.player.says("you must take", "{player} must take")},
    "takes": {
        "": lambda c: c.player.says("you take {cards}", "{player} takes {cards}", cards=c.cards),
        "not": lambda c: c.player.says(
            "you do not take {cards}", "{player} does not take {cards}", cards=c.cards
        ),
    },
}
