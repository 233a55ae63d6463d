"""The sentences about Panjpar that the engine can judge."""

from dataclasses import replace
from itertools import product
from random import Random

from pangames._engine.cards import PACK, SUITS, Card, Cards, shuffled, without
from pangames._language import tr_lazy
from pangames._teaching.card_words import with_suits
from pangames._teaching.claims import (
    SOME_CARDS,
    ClaimContext,
    ClaimPattern,
    Finding,
    ParsedClaim,
    agreed,
    agreed_violations,
    exact,
    with_wordings,
)

from .. import rules
from ..knowledge import view
from ..rules import Attack, Defend, Move, State
from .claim_words import WORDINGS

Context = ClaimContext[State, Move]

# About the rules alone


def _beats(claim: ParsedClaim, at: Context) -> Finding:
    """With no trump named and no deal to take it from, the claim must hold for every trump."""
    card, *answers = with_suits(exact(claim.target + claim.cards))
    trumps = claim.suit or (at.state.trump if at.states else SUITS)
    tries = product([Defend(((card, answer),)) for answer in answers], trumps)
    return agreed_violations(rules.defence_violations(move, (card,), t) for move, t in tries)


def _is_attack(claim: ParsedClaim, _: Context) -> Finding:
    holds = claim.number if claim.numbers else len(PACK)
    return rules.attack_violations(with_suits(claim.cards), holds)


def _attack_sizes(defender_holds: int) -> list[int]:
    """Four of a kind and another card make an attack of every size."""
    return [n for n in range(1, 7) if not any(rules.attack_violations(PACK[:n], defender_holds))]


def _largest_attack(claim: ParsedClaim, _: Context) -> Finding:
    most, *hands = claim.numbers
    return all(max(_attack_sizes(holds), default=0) == most for holds in hands)


def _only_attack(claim: ParsedClaim, _: Context) -> Finding:
    size, *hands = claim.numbers
    return all(_attack_sizes(holds) == [size] for holds in hands)


def _shuffle(seed: int = 0) -> State:
    return rules.deal(Random(seed), 2, 0, {})


def _turned_up(claim: ParsedClaim, _: Context) -> Finding:
    """Tried on several shuffles, so that no suit is right by luck."""
    return all(
        shuffled(PACK, Random(seed))[claim.number :][:1] == state.stock[-1:]
        and state.trump == state.stock[-1].suit
        for seed, state in enumerate(map(_shuffle, range(8)))
    )


def _ends_match(points: int, length: int) -> bool:
    """Whether this score is the first to end the match, in favour of whoever has it."""
    before, after = (rules.match_outcome([0, score], length) for score in (points - 1, points))
    return not before and after is not None and after.winner == 1


def _match_length(claim: ParsedClaim, _: Context) -> Finding:
    return agreed(n in rules.MATCH_LENGTHS and _ends_match(n, n) for n in claim.numbers)


# About a position


def _dealt(at: Context) -> State:
    at.require(
        not at.state.guessing, tr_lazy("It does not apply here: the cards have not been dealt.")
    )
    return at.state


def _in_battle(at: Context) -> State:
    at.require(at.state.attack, tr_lazy("It does not apply here: no attack lies on the table."))
    return at.state


def _in_play(state: State) -> Cards:
    return state.hands[0] + state.hands[1] + state.stock + state.attack


def _face_up(claim: ParsedClaim, at: Context) -> Finding:
    at.require(
        at.state.stock or (at.made and at.before.stock),
        tr_lazy("It does not apply here: the stock is gone."),
    )
    return claim.matches(at.state.stock[-1:]) if at.state.stock else None


def _attacks_with(claim: ParsedClaim, at: Context) -> Finding:
    return _in_battle(at).attacker == claim.seat and claim.matches(at.state.attack)


def _attacks_first(claim: ParsedClaim, at: Context) -> Finding:
    _dealt(at)
    return next(state for state in at.states if not state.guessing).attacker == claim.seat


def _attacks_next(claim: ParsedClaim, at: Context) -> bool:
    at.require(not _dealt(at).attack, tr_lazy("It does not apply here: the battle has not ended."))
    return at.turn == claim.seat


def _attacks_again(claim: ParsedClaim, at: Context) -> Finding:
    """It is no "not" that the defender attacks next."""
    attacked = _before_defence(at).attacker == claim.seat
    return _attacks_next(claim, at) and (attacked or None)


def _may_beat(claim: ParsedClaim, at: Context) -> Finding:
    """With several answers named, each is tried alone."""
    card = exact(claim.target)[0]
    at.require(
        card in _in_battle(at).attack,
        tr_lazy("It does not apply here: that card is not in the attack."),
    )
    tries = [Defend(((card, answer),)) for answer in exact(claim.cards)]
    return agreed_violations(at.may(claim.seat, move) for move in tries)


def _may_pick_up(claim: ParsedClaim, at: Context) -> Finding:
    _in_battle(at)
    return at.may(claim.seat, Defend())


def _must_beat(claim: ParsedClaim, at: Context) -> Finding:
    return _in_battle(at).attacker != claim.seat and any(at.may(claim.seat, Defend()))


def _forces_win(claim: ParsedClaim, at: Context) -> Finding:
    attack, cards = _in_battle(at).attack, exact(claim.cards)
    at.require(
        len(cards) <= len(attack),
        tr_lazy("It does not apply here: that is more answers than the attack has cards."),
    )
    return at.forces_win(claim.seat, Defend(tuple(zip(attack, cards, strict=False))))


def _may_swap(_: ParsedClaim, at: Context) -> Finding:
    at.require(stock := at.state.stock, tr_lazy("It does not apply here: the stock is gone."))
    after = [rules.apply(at.state, move) for move in rules.moves(at.state)]
    return any(then.stock and then.stock[-1] != stock[-1] for then in after)


def _tells_apart(seat: int, state: State, other: State) -> bool:
    return view(state, seat) != view(other, seat)


def _may_count_stock(claim: ParsedClaim, at: Context) -> Finding:
    fewer = replace(_dealt(at), stock=at.state.stock[2:])
    at.require(
        fewer.stock and view(at.state, 0).heap,
        tr_lazy("It does not apply here: the table tells the stock's size anyway."),
    )
    return _tells_apart(claim.seat, at.state, fewer)


def _may_count_hand(claim: ParsedClaim, at: Context) -> Finding:
    other = 1 - claim.seat
    return view(_dealt(at), claim.seat).sizes[other] == len(at.state.hands[other])


def _may_search_heap(claim: ParsedClaim, at: Context) -> Finding:
    state, heap = at.state, without(PACK, _in_play(at.state))
    at.require(
        heap and state.stock[1:],
        tr_lazy("It does not apply here: it needs cards set aside, and some still in the stock."),
    )
    return _tells_apart(claim.seat, state, replace(state, stock=(heap[0], *state.stock[1:])))


def _sees(claim: ParsedClaim, at: Context) -> Finding:
    seen = view(_dealt(at), claim.seat)
    in_sight = (*seen.hands[0], *seen.hands[1], *seen.attack, *at.state.stock[-1:])
    return claim.matches(in_sight, among=True)


# About the battle that the last move ended


def _defence(at: Context) -> Defend:
    at.require(
        isinstance(at.move, Defend),
        tr_lazy("It does not apply here: the last move did not end a battle."),
    )
    assert isinstance(at.move, Defend)
    return at.move


def _before_defence(at: Context) -> State:
    _defence(at)
    return at.before


def _went_to(seat: int, cards: Cards, at: Context) -> Cards:
    return tuple(card for card in cards if card in at.state.hands[seat])


def _drawn(seat: int, at: Context) -> Cards:
    return _went_to(seat, _before_defence(at).stock, at)


def _beats_with(claim: ParsedClaim, at: Context) -> Finding:
    pairs = _defence(at).pairs if claim.seat != _before_defence(at).attacker else ()
    return agreed((exact(claim.target)[0], answer) in pairs for answer in exact(claim.cards))


def _set_aside(claim: ParsedClaim, at: Context) -> Finding:
    """A "not" may name no card that an earlier battle set aside."""
    before = _in_play(_before_defence(at))
    earlier = without(_in_play(at.states[0]), before)
    found = claim.matches(without(before, _in_play(at.state)))
    stale = any(card in earlier for card in claim.cards if isinstance(card, Card))
    return None if stale and not found else found


def _draws_first(claim: ParsedClaim, at: Context) -> Finding:
    at.require(
        _before_defence(at).stock != at.state.stock,
        tr_lazy("It does not apply here: nobody has drawn."),
    )
    return at.before.stock[0] in at.state.hands[claim.seat]


def _discards(claim: ParsedClaim, at: Context) -> Finding:
    """Cards gone from a hand, other than the answers that were played."""
    kept = (*_in_play(at.state), *_defence(at).answers)
    return claim.matches(without(at.before.hands[claim.seat], kept))


def _face_up_before(at: Context) -> Cards:
    at.require(
        _before_defence(at).stock, tr_lazy("It does not apply here: the stock was already gone.")
    )
    return at.before.stock[-1:]


CLAIMS: tuple[ClaimPattern[State, Move], ...] = with_wordings(
    WORDINGS,
    ClaimPattern(
        "beats", "{cards} (?:each )?{do}beats? {target}(?:,? when {suit} are trump)?", _beats
    ),
    ClaimPattern(
        "legal", "{cards} {is} (?:legal|a legal attack)(?: against {n} cards?)?", _is_attack
    ),
    ClaimPattern("may-attack", "{cards} {may} attack(?: a hand of {n}(?: cards?)?)?", _is_attack),
    ClaimPattern(
        "largest-attack",
        "a defender with {m}(?: or {k})? cards? faces at most {n}(?: cards?)?",
        _largest_attack,
    ),
    ClaimPattern(
        "only-attack",
        "a defender with {m}(?: or {k})? cards? faces only {n}(?: cards?)?",
        _only_attack,
    ),
    ClaimPattern(
        "dealt",
        "each player is dealt {n} cards",
        lambda c, _: {*map(len, _shuffle().hands)} == {c.number},
    ),
    ClaimPattern(
        "stock-size",
        "the stock starts with {n} cards",
        lambda c, _: len(_shuffle().stock) == c.number,
    ),
    ClaimPattern(
        "pack-size", "the pack has {n} cards", lambda c, _: len(_in_play(_shuffle())) == c.number
    ),
    ClaimPattern("turned-up", "after {n} cards, the next is turned up for trump", _turned_up),
    ClaimPattern(
        "points-win",
        "{n} points? wins? the match",
        lambda c, _: _ends_match(c.number, rules.MATCH_LENGTHS[0]),
    ),
    ClaimPattern(
        "match-length", "a match {may} be played to {n}(?: or {m})?(?: points?)?", _match_length
    ),
    ClaimPattern(
        "trump",
        "{suit} (?:are|(?P<qualifier>stay))(?P<no> not)? trump",
        lambda c, at: at.state.trump == c.suit,
    ),
    ClaimPattern("face-up", "the face-up card {is} {cards}", _face_up),
    ClaimPattern("stock-gone", "the stock {is} gone", lambda _, at: not at.state.stock),
    ClaimPattern("stock", "the stock holds " + SOME_CARDS, lambda c, at: c.matches(at.state.stock)),
    ClaimPattern("set-aside", SOME_CARDS + " {is} set aside", _set_aside),
    ClaimPattern("no-score", "nobody scores", lambda _, at: not any(at.points)),
    ClaimPattern("both-score", "both players score", lambda _, at: all(at.points)),
    ClaimPattern("scores", "{who} {do}scores?(?: a point)?", lambda c, at: at.points[c.seat] == 1),
    ClaimPattern("attacks-first", "{who} {do}attacks? first", _attacks_first),
    ClaimPattern("attacks-next", "{who} {do}attacks? next", _attacks_next),
    ClaimPattern("attacks-again", "{who} {do}attacks? again", _attacks_again),
    ClaimPattern(
        "may-attack-with",
        "{who} {may} attack with {cards}",
        lambda c, at: at.may(c.seat, Attack(exact(c.cards))),
    ),
    ClaimPattern("may-beat", "{who} {may} beat {target} with {cards}", _may_beat),
    ClaimPattern("attacks-with", "{who} {do}attacks? with {cards}", _attacks_with),
    ClaimPattern("beats-with", "{who} {do}beats? {target} with {cards}", _beats_with),
    ClaimPattern("sees", "{who} {may} {still}see {cards}", _sees),
    ClaimPattern("may-pick-up", "{who} {may} pick (?:it |them |everything )?up", _may_pick_up),
    ClaimPattern("must-beat", "{who} must beat(?: it)?", _must_beat),
    ClaimPattern("may-swap", "{who} {may} swap a card for the face-up trump", _may_swap),
    ClaimPattern("may-count-stock", "{who} {may} count the stock", _may_count_stock),
    ClaimPattern("may-count-hand", "{who} {may} count the other hand", _may_count_hand),
    ClaimPattern(
        "may-search-heap", "{who} {may} look through the set-aside cards", _may_search_heap
    ),
    ClaimPattern(
        "picks-up",
        "{who} {do}picks? up " + SOME_CARDS,
        lambda c, at: c.matches(_went_to(c.seat, _before_defence(at).attack, at)),
    ),
    ClaimPattern("draws-first", "{who} {do}draws? first", _draws_first),
    ClaimPattern(
        "trump-stays",
        "nobody draws the face-up trump",
        lambda _, at: _face_up_before(at) == at.state.stock[-1:],
    ),
    ClaimPattern(
        "draws-trump",
        "{who} {do}draws? the face-up trump",
        lambda c, at: _face_up_before(at) == _drawn(c.seat, at)[-1:],
    ),
    ClaimPattern(
        "attack-forces-win",
        "{who} {may} force a win by attacking with {cards}",
        lambda c, at: at.forces_win(c.seat, Attack(exact(c.cards))),
    ),
    ClaimPattern(
        "defence-forces-win",
        "{who} {may} force a win by (?:beating it with {cards}|picking it up)",
        _forces_win,
    ),
    ClaimPattern(
        "no-draw", "nobody draws", lambda _, at: _before_defence(at).stock == at.state.stock
    ),
    ClaimPattern(
        "draws", "{who} {do}draws? " + SOME_CARDS, lambda c, at: c.matches(_drawn(c.seat, at))
    ),
    ClaimPattern("discards", "{who} {do}discards? " + SOME_CARDS, _discards),
)
