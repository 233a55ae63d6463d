"""The sentences about Pan that the engine can judge."""

from random import Random

from pangames._engine.cards import shuffled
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
from ..notation import in_pack
from ..rules import OPENER, PACK, HouseRules, Move, Play, State, Take
from .claim_words import WORDINGS

Context = ClaimContext[State, Move]


def _goes_on(claim: ParsedClaim, at: Context) -> Finding:
    """The opening card is never played on another, so a rank alone means it only on top."""
    *cards, top = in_pack(with_suits(claim.cards + claim.target))
    broken = list(rules.play_violations(tuple(cards), (top,), HouseRules.of(at.house)))
    return None if claim.target[1:] or (OPENER in cards and not broken) else broken


def _opens(claim: ParsedClaim, at: Context) -> Finding:
    """A rank alone may or may not mean the opening card, and the claim must hold either way."""
    readings = [in_pack(with_suits(claim.cards, suits)) for suits in ("cdsh", "hcds")]
    house = HouseRules.of(at.house)
    return agreed_violations(rules.play_violations(cards, (), house) for cards in readings)


def _dealt(claim: ParsedClaim, at: Context, dealer_lacks: int = 0) -> Finding:
    players, each = claim.numbers
    if players not in rules.PLAYERS:
        return None
    dealer, *others = map(len, rules.deal(Random(0), players, 0, at.house).hands)
    return set(others) == {each} and dealer == each - dealer_lacks


def _clockwise(_: ParsedClaim, at: Context) -> Finding:
    first = shuffled(PACK, Random(0))[:4]
    hands = rules.deal(Random(0), 4, 3, at.house).hands
    return all(card in hand for card, hand in zip(first, hands, strict=True))


def _holder_starts(claim: ParsedClaim, at: Context) -> Finding:
    """Tried on several shuffles, so that no card is right by luck."""
    deals = [rules.deal(Random(seed), 4, seed % 4, at.house) for seed in range(16)]
    return all(exact(claim.target)[0] in state.hands[state.turn] for state in deals)


def _letters_lose(claim: ParsedClaim, _: Context) -> Finding:
    """Nobody gets more letters than those that end the game."""
    fewer, these = (rules.match_outcome([n, 0]) for n in (claim.number - 1, claim.number))
    return None if fewer else these is not None


def _last_turn(claim: ParsedClaim, at: Context) -> Finding:
    """Once it has been had, the player neither gets it nor goes without."""

    def due(state: State) -> bool:
        return rules.to_move(state) == claim.seat and sum(map(bool, state.hands)) == 1

    at.require_ending()
    return None if at.made and due(at.before) else due(at.state)


def _plays_again(claim: ParsedClaim, at: Context) -> Finding:
    """It is no "not" that someone plays next who did not play last."""
    moved = at.before.turn == claim.seat
    return at.turn == claim.seat and (moved or None)


def _on_top(claim: ParsedClaim, at: Context) -> Finding:
    at.require(at.state.pile, tr_lazy("It does not apply here: the pile has not been started."))
    return claim.matches(at.state.pile[-1:])


def _cleared(_: ParsedClaim, at: Context) -> Finding:
    at.require(at.before.pile, tr_lazy("It does not apply here: there was no pile to clear."))
    return len(at.state.pile) <= 1


def _forces_win(claim: ParsedClaim, at: Context) -> Finding:
    if claim.cards:
        return at.forces_win(claim.seat, Play(exact(claim.cards)))
    return at.forces_win(claim.seat, Take(claim.number) if claim.numbers else None)


def _only(kind: type[Move], seat: int, at: Context) -> Finding:
    return at.turn == seat and all(isinstance(move, kind) for move in rules.moves(at.state))


def _takes(claim: ParsedClaim, at: Context) -> Finding:
    hand = at.state.hands[claim.seat]
    return claim.matches(tuple(card for card in at.before.pile if card in hand))


CLAIMS: tuple[ClaimPattern[State, Move], ...] = with_wordings(
    WORDINGS,
    ClaimPattern("opener", "{target}", lambda c, _: exact(c.target) == (OPENER,)),
    ClaimPattern("may-go-on", "{cards} {may} go on {target}", _goes_on),
    ClaimPattern("goes-on-top", "{cards} {do}go(?:es)? on {target}", _goes_on),
    ClaimPattern("opens", "{cards} {may} (?:open|start the pile)", _opens),
    ClaimPattern(
        "in-pack",
        "{cards} {is} in the pack",
        lambda c, _: agreed(card in PACK for card in with_suits(c.cards)),
    ),
    ClaimPattern("pack-size", "the pack has {n} cards", lambda c, _: len(PACK) == c.number),
    ClaimPattern("dealt", "{n} players get {m}(?: cards)? each", _dealt),
    ClaimPattern(
        "dealt-unevenly",
        "{n} players get {m}(?: cards)? each, and the dealer one fewer",
        lambda c, at: _dealt(c, at, dealer_lacks=1),
    ),
    ClaimPattern("clockwise", "the cards go round clockwise", _clockwise),
    ClaimPattern("holder-starts", "whoever holds {target} starts", _holder_starts),
    ClaimPattern("letters-lose", "{n} letters? {do}loses? the game", _letters_lose),
    ClaimPattern("on-top", "{cards} {is} on top", _on_top),
    ClaimPattern(
        "pile",
        "the pile (?:holds|(?P<qualifier>keeps)) " + SOME_CARDS,
        lambda c, at: c.matches(at.state.pile),
    ),
    ClaimPattern("cleared", "the pile {is} cleared", _cleared),
    ClaimPattern("no-letter", "nobody gets a letter", lambda _, at: not any(at.points)),
    ClaimPattern(
        "all-letters",
        "(?P<qualifier>everyone(?: still in)?|both) gets? a letter",
        lambda _, at: sum(at.points) > 1,
    ),
    ClaimPattern("letter", "{who} {do}gets? a letter", lambda c, at: at.points[c.seat] == 1),
    ClaimPattern("last-turn", "{who} {do}gets? (?:a|one) last turn", _last_turn),
    ClaimPattern(
        "starts",
        "{who} {do}(?:starts?|(?:plays?|moves?) first)",
        lambda c, at: rules.to_move(at.states[0]) == c.seat,
    ),
    ClaimPattern("plays-next", "{who} {do}(?:plays?|moves?) next", lambda c, at: at.turn == c.seat),
    ClaimPattern("plays-again", "{who} {do}(?:plays?|moves?) again", _plays_again),
    ClaimPattern("out", "{who} {is} out", lambda c, at: not at.state.hands[c.seat]),
    ClaimPattern(
        "may-play",
        "{who} {may} play {cards}",
        lambda c, at: at.may(c.seat, Play(exact(c.cards))),
    ),
    ClaimPattern(
        "may-take", "{who} {may} take {n}(?: cards?)?", lambda c, at: at.may(c.seat, Take(c.number))
    ),
    ClaimPattern(
        "may-take-all",
        "{who} {may} take the whole pile",
        lambda c, at: at.may(c.seat, Take(len(at.state.pile))),
    ),
    ClaimPattern("may-pass", "{who} {may} pass", lambda c, at: at.may(c.seat, Take(0))),
    ClaimPattern(
        "forces-win",
        "{who} {may} force a win(?: by playing {cards}| by taking {n} cards?)?",
        _forces_win,
    ),
    ClaimPattern("must-play", "{who} must play", lambda c, at: _only(Play, c.seat, at)),
    ClaimPattern("must-take", "{who} must take", lambda c, at: _only(Take, c.seat, at)),
    ClaimPattern("takes", "{who} {do}takes? " + SOME_CARDS, _takes),
)
