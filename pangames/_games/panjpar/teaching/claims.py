"""The sentences about Panjpar that the engine can judge."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from pangames._engine.cards import PACK, SUITS, Cards, shuffled, without
from pangames._engine.verdicts import Violation
from pangames._teaching.claims import SOME_CARDS, Claim, Said, agreed

from .. import rules
from ..knowledge import view
from ..rules import Attack, Defend, State


def _beats(said: Said) -> bool | None:
    """With no trump named and no deal to take it from, the claim must hold for every trump."""
    (card,), answers = said.exact("target"), said.exact()
    known = said.position.state.trump if said.position else ""
    trumps = said.suit if said.has("suit") else known or SUITS
    return agreed(rules.beats(answer, card, trump) for answer in answers for trump in trumps)


def _attack(said: Said) -> Iterable[Violation]:
    return rules.attack_violations(said.cards(), said.number() if said.has("n") else len(PACK))


def _largest(said: Said) -> bool:
    """Four of a kind and another card make an attack of every size."""
    hands = [said.number(part) for part in "mk" if said.has(part)]
    return {
        max(n for n in range(1, 7) if not any(rules.attack_violations(PACK[:n], holds)))
        for holds in hands
    } == {said.number()}


def _drawn(said: Said) -> Cards:
    return tuple(card for card in said.at.before.stock if card in said.at.state.hands[said.who])


def _picked_up(said: Said) -> Cards:
    return tuple(card for card in said.at.before.attack if card in said.at.state.hands[said.who])


def _in_play(state: State) -> Cards:
    return state.hands[0] + state.hands[1] + state.stock + state.attack


def _set_aside(said: Said) -> Cards:
    return without(_in_play(said.at.before), _in_play(said.at.state))


def _discarded(said: Said) -> Cards:
    """Cards gone from a hand, beyond one for each attack card that was beaten."""
    before = said.at.before
    gone = without(before.hands[said.who], _in_play(said.at.state))
    beaten = without(before.attack, _in_play(said.at.state)) if said.who != before.attacker else ()
    return gone[len(beaten) :]


def _may(said: Said, move: rules.Move) -> Iterable[Violation] | bool:
    state = said.at.state
    return rules.to_move(state) == said.who and rules.violations(state, move)


def _wins_by(said: Said) -> bool | None:
    from .. import GAME  # which is made from this module

    state = said.at.state
    cards = said.exact() if said.has("cards") else ()
    move = Defend(tuple(zip(state.attack, cards, strict=False))) if state.attack else Attack(cards)
    return GAME.wins_by(state, said.who, move)


def _may_swap(said: Said) -> bool:
    state = said.at.state
    after = [rules.apply(state, move) for move in rules.moves(state)]
    return any(then.stock and then.stock[-1] != state.stock[-1] for then in after)


def _sees(said: Said, other: State) -> bool:
    """Whether the player's view tells this position from another."""
    return view(said.at.state, said.who) != view(other, said.who)


def _may_count_stock(said: Said) -> bool | None:
    state = said.at.state
    fewer = replace(state, stock=state.stock[2:])
    if not fewer.stock or not view(state, said.who).heap:
        return None  # here the table would tell anyway
    return _sees(said, fewer)


def _may_count_hand(said: Said) -> bool:
    hands = [
        hand if seat == said.who else hand[1:] for seat, hand in enumerate(said.at.state.hands)
    ]
    return (
        view(said.at.state, said.who).sizes
        != view(replace(said.at.state, hands=tuple(hands)), said.who).sizes
    )


def _may_search_heap(said: Said) -> bool | None:
    state = said.at.state
    heap = without(PACK, _in_play(state))
    if not heap or len(state.stock) < 2:
        return None
    return _sees(said, replace(state, stock=(heap[0], *state.stock[1:])))


def _can_see(said: Said) -> bool | None:
    """Whether the cards are face up in the other player's hand."""
    return said.fits(view(said.at.state, said.who).hands[1 - said.who], among=True)


def _attacking(said: Said) -> bool | None:
    return said.at.state.attacker == said.who and said.fits(said.at.state.attack)


def _attacks_first(said: Said) -> bool | None:
    if said.at.state.guessing:
        return None
    opening: State = next(state for state in said.at.states if not state.guessing)
    return opening.attacker == said.who


def _attacks_next(said: Said) -> bool | None:
    state = said.at.state
    return None if state.attack or state.guessing else rules.to_move(state) == said.who


def _attacks_again(said: Said) -> bool | None:
    fought = isinstance(said.at.move, Defend)
    return _attacks_next(said) and fought and said.at.before.attacker == said.who


def _beat_with(said: Said) -> bool | None:
    move, (card,) = said.at.move, said.exact("target")
    pairs = move.pairs if isinstance(move, Defend) and said.who != said.at.before.attacker else ()
    return agreed((card, answer) in pairs for answer in said.exact())


def _turned_up(said: Said) -> bool:
    """Tried on several shuffles, so that no suit is right by luck."""
    for seed in range(8):
        card, state = shuffled(PACK, Random(seed))[said.number()], rules.deal(Random(seed), 0)
        if (state.stock[-1], state.trump) != (card, card.suit):
            return False
    return True


def _ends_match(points: int, length: int) -> bool:
    """Whether this score is the first to end the match, in favour of whoever has it."""
    before, after = (rules.match_outcome([0, score], length) for score in (points - 1, points))
    return not before and after is not None and after.winner == 1


def _match_length(said: Said) -> bool:
    lengths = [said.number(part) for part in "nm" if said.has(part)]
    return all(n in rules.MATCH_LENGTHS and _ends_match(n, n) for n in lengths)


def _points(said: Said) -> list[int]:
    return rules.score([said.at.outcome] if said.at.outcome else [], 2)


CLAIMS = (
    Claim("{cards} (?:each )?{do}beats? {target}(?:,? when {suit} are trump)?", _beats),
    Claim("{cards} {is} (?:legal|a legal attack)(?: against {n} cards?)?", _attack),
    Claim("{cards} {may} attack(?: a hand of {n}(?: cards?)?)?", _attack),
    Claim(
        r"a defender with {m}(?: or (?P<k>\d))? cards? faces (?:at most|only) {n}(?: cards?)?",
        _largest,
    ),
    Claim(
        "each player is dealt {n} cards",
        lambda s: {*map(len, rules.deal(Random(0), 0).hands)} == {s.number()},
    ),
    Claim(
        "the stock starts with {n} cards",
        lambda s: len(rules.deal(Random(0), 0).stock) == s.number(),
    ),
    Claim(
        "the pack has {n} cards", lambda s: len(_in_play(rules.deal(Random(0), 0))) == s.number()
    ),
    Claim("after {n} cards, the next is turned up for trump", _turned_up),
    Claim("{n} points? wins? the match", lambda s: _ends_match(s.number(), rules.MATCH_LENGTHS[0])),
    Claim("a match {may} be played to {n}(?: or {m})?(?: points?)?", _match_length),
    Claim("{suit} (?:are|stay)(?P<no> not)? trump", lambda said: said.at.state.trump == said.suit),
    Claim("the face-up card {is} {cards}", lambda said: said.fits(said.at.state.stock[-1:])),
    Claim("the stock {is} gone", lambda said: not said.at.state.stock),
    Claim("the stock holds " + SOME_CARDS, lambda said: said.fits(said.at.state.stock)),
    Claim(SOME_CARDS + " {is} set aside", lambda said: said.fits(_set_aside(said))),
    Claim("nobody scores", lambda said: not any(_points(said))),
    Claim("both players score", lambda said: all(_points(said))),
    Claim("{who} {do}scores?(?: a point)?", lambda said: _points(said)[said.who] == 1),
    Claim("{who} {do}attacks? first", _attacks_first),
    Claim("{who} {do}attacks? next", _attacks_next),
    Claim("{who} {do}attacks? again", _attacks_again),
    Claim("{who} {may} attack with {cards}", lambda said: _may(said, Attack(said.exact()))),
    Claim(
        "{who} {may} beat {target} with {cards}",
        lambda s: _may(s, Defend(tuple((s.exact("target")[0], answer) for answer in s.exact()))),
    ),
    Claim("{who} {do}attacks? with {cards}", _attacking),
    Claim("{who} {do}beats? {target} with {cards}", _beat_with),
    Claim("{who} {may} (?:still |now )?see {cards}", _can_see),
    Claim("{who} {may} pick (?:it |them |everything )?up", lambda said: _may(said, Defend())),
    Claim("{who} must beat(?: it)?", lambda said: any(rules.violations(said.at.state, Defend()))),
    Claim("{who} {may} swap a card for the face-up trump", _may_swap),
    Claim("{who} {may} count the stock", _may_count_stock),
    Claim("{who} {may} count the other hand", _may_count_hand),
    Claim("{who} {may} look through the set-aside cards", _may_search_heap),
    Claim("{who} {do}picks? up " + SOME_CARDS, lambda said: said.fits(_picked_up(said))),
    Claim(
        "{who} {do}draws? first", lambda s: bool(_drawn(s)) and _drawn(s)[0] == s.at.before.stock[0]
    ),
    Claim(
        "nobody draws the face-up trump", lambda s: s.at.before.stock[-1:] == s.at.state.stock[-1:]
    ),
    Claim(
        "{who} {do}draws? the face-up trump",
        lambda s: bool(_drawn(s)) and _drawn(s)[-1] == s.at.before.stock[-1],
    ),
    Claim(
        "{who} {may} force a win by (?:(?:attacking|beating it) with {cards}|picking it up)",
        _wins_by,
    ),
    Claim("nobody draws", lambda said: said.at.before.stock == said.at.state.stock),
    Claim("{who} {do}draws? " + SOME_CARDS, lambda said: said.fits(_drawn(said))),
    Claim("{who} {do}discards? " + SOME_CARDS, lambda said: said.fits(_discarded(said))),
)
