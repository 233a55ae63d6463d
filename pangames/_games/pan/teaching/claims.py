"""The sentences about Pan that the engine can judge."""

from collections.abc import Iterable
from random import Random

from pangames._engine.cards import Cards, shuffled
from pangames._engine.verdicts import Violation
from pangames._teaching.claims import SOME_CARDS, Claim, Said, agreed

from .. import rules
from ..notation import in_pack
from ..rules import OPENER, HouseRules, Play, Take


def _goes_on(said: Said) -> Iterable[Violation] | None:
    top = in_pack(said.cards("target", "hcds", besides=said.coded()))
    cards = in_pack(said.cards(besides=top))
    return rules.play_violations(cards, top, said.house) if len(top) == 1 else None


def _opens(said: Said) -> Iterable[Violation] | None:
    """A rank alone may or may not mean the opening card, and the claim must hold either way."""
    readings = [in_pack(said.cards(suits=suits)) for suits in ("cdsh", "hcds")]
    broken = [list(rules.play_violations(cards, (), said.house)) for cards in readings]
    return None if agreed(map(bool, broken)) is None else broken[0]


def _again(said: Said) -> bool:
    turns = {rules.to_move(state) for state in (said.at.before, said.at.state)}
    return said.at.made > 0 and turns == {said.who}


def _dealt(said: Said) -> bool | None:
    if said.number() not in rules.PLAYERS:
        return None
    dealer, *others = map(len, rules.deal(Random(0), said.number(), 0, HouseRules()).hands)
    fewer = said.parts["fewer"] is not None
    return set(others) == {said.number("m")} and dealer == said.number("m") - fewer


def _clockwise(said: Said) -> bool:
    first = shuffled(rules.PACK, Random(0))[:4]
    hands = rules.deal(Random(0), 4, 3, HouseRules()).hands
    return all(card in hand for card, hand in zip(first, hands, strict=True))


def _holder_starts(said: Said) -> bool:
    deals = [rules.deal(Random(0), 4, dealer, HouseRules()) for dealer in range(4)]
    return all(said.exact("target")[0] in state.hands[state.turn] for state in deals)


def _wins_by(said: Said) -> bool | None:
    from .. import GAME  # which is made from this module

    move = Take(said.number()) if said.has("n") else said.has("cards") and Play(said.exact())
    return GAME.wins_by(said.at.state, said.who, move or None)


def _may(said: Said, move: rules.Move) -> Iterable[Violation] | bool:
    state = said.at.state
    return rules.to_move(state) == said.who and rules.violations(state, move)


def _only(said: Said, kind: type) -> bool:
    state = said.at.state
    return rules.to_move(state) == said.who and all(isinstance(m, kind) for m in rules.moves(state))


def _taken(said: Said) -> Cards:
    return tuple(card for card in said.at.before.pile if card in said.at.state.hands[said.who])


def _letters(said: Said) -> list[int]:
    return rules.score([said.at.outcome] if said.at.outcome else [], len(said.at.names))


def _last_turn(said: Said) -> bool:
    state = said.at.state
    return rules.to_move(state) == said.who and sum(map(bool, state.hands)) == 1


CLAIMS = (
    Claim("{target}", lambda said: said.exact("target") == (OPENER,)),
    Claim("{cards} {may} go on {target}", _goes_on),
    Claim("{cards} {do}go(?:es)? on {target}", _goes_on),
    Claim("{cards} {may} (?:open|start the pile)", _opens),
    Claim("{cards} {is} in the pack", lambda said: agreed(c in rules.PACK for c in said.cards())),
    Claim("the pack has {n} cards", lambda said: len(rules.PACK) == said.number()),
    Claim("{n} players get {m}(?: cards)? each(?P<fewer>, and the dealer one fewer)?", _dealt),
    Claim("the cards go round clockwise", _clockwise),
    Claim("whoever holds {target} starts", _holder_starts),
    Claim(
        "{n} letters? {do}loses? the game",
        lambda said: rules.match_outcome([said.number(), 0]) is not None,
    ),
    Claim("{cards} {is} on top", lambda said: said.fits(said.at.state.pile[-1:])),
    Claim("the pile (?:holds|keeps) " + SOME_CARDS, lambda said: said.fits(said.at.state.pile)),
    Claim("the pile {is} cleared", lambda said: len(said.at.state.pile) <= 1),
    Claim("nobody gets a letter", lambda said: not any(_letters(said))),
    Claim("(?:everyone(?: still in)?|both) gets? a letter", lambda s: sum(_letters(s)) > 1),
    Claim("{who} {do}gets? a letter", lambda said: _letters(said)[said.who] == 1),
    Claim("{who} {do}gets? (?:a|one) last turn", _last_turn),
    Claim(
        "{who} {do}(?:starts?|(?:plays?|moves?) first)",
        lambda said: rules.to_move(said.at.states[0]) == said.who,
    ),
    Claim("{who} {do}(?:plays?|moves?) next", lambda s: rules.to_move(s.at.state) == s.who),
    Claim("{who} {do}(?:plays?|moves?) again", _again),
    Claim("{who} {is} out", lambda said: not said.at.state.hands[said.who]),
    Claim("{who} {may} play {cards}", lambda said: _may(said, Play(said.exact()))),
    Claim("{who} {may} take {n}(?: cards?)?", lambda said: _may(said, Take(said.number()))),
    Claim("{who} {may} take the whole pile", lambda s: _may(s, Take(len(s.at.state.pile)))),
    Claim("{who} {may} pass", lambda said: _may(said, Take(0))),
    Claim("{who} {may} force a win(?: by playing {cards}| by taking {n} cards?)?", _wins_by),
    Claim("{who} must play", lambda said: _only(said, Play)),
    Claim("{who} must take", lambda said: _only(said, Take)),
    Claim("{who} {do}takes? " + SOME_CARDS, lambda said: said.fits(_taken(said))),
)
