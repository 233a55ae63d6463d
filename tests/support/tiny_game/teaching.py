"""How Climb is taught, and its computer player."""

from pangames._engine.errors import UnreadableError
from pangames._language import tr
from pangames._teaching.advice import Advice, Evaluation, MoveValue, MoveValues
from pangames._teaching.claims import ClaimPattern, exact
from pangames._teaching.disputes import Dispute, Field, Group, Ruling
from pangames._teaching.drills import Drill, DrillSet, allowed
from pangames._teaching.phrases import deal_is_over, not_own
from pangames._teaching.rulebook import HouseOption, HouseRule, Mistake, Rule
from pangames._teaching.scenes import codes, scene_of
from pangames._teaching.steps import MovePrompt, PromptButton, Step, fixed_button
from pangames._teaching.text import Action, parts, sentences, the

from .engine import Move, fits

WORD, MATCH, TIE = "", "rubber", "tie"
PAD = {
    "scores": "winner",
    "goal": "First to {number}.",
    "ask": "Who won?",
    "tie": "A tie",
    "scored": "{name} won deal {number}.",
    "tied": "Deal {number} was a tie.",
    "first": "First to lay",
    "next": "{name} lays first",
    "badge": "First",
    "over": "{name} wins the rubber",
    "matches": "Rubbers won",
    "deals": "Deals won",
}
RULES = {
    "turn": Rule("Turns", "The players take turns.", "Made up", objection="The deal is over."),
    "own-cards": Rule("Own cards", "Lay only your own.", "Made up", objection="It is not held."),
    "higher": Rule("Higher", "Lay a higher card.", "Made up", objection="It is too low."),
    "clear": Rule("Clearing", "Or clear the pile.", "Made up", objection="There is no pile."),
    "win": Rule("Winning", "The first with no cards wins.", "Made up"),
}
MISTAKES = {"any-card": Mistake("higher", "any card will do")}
HOUSE_RULES = (
    HouseRule(
        "equal",
        "higher",
        "Will an equal rank do?",
        (
            HouseOption(False, "Higher only", "A card must be higher.", "this book"),
            HouseOption(True, "Equal will do", "An equal rank is enough.", "nobody"),
        ),
    ),
)
CLAIMS = (
    ClaimPattern(
        "may-lay",
        "{who} {may} lay {target}",
        lambda claim, at: at.may(claim.seat, Move(*exact(claim.target))),
    ),
)
DRILLS = DrillSet(
    [Drill("higher", "any-card", lambda turn: allowed(map(Move, turn.hand)))],
    ("Ada", "Ben"),
    player_counts=(2,),
    level="easy",
)


def introduce(view, people, told):
    say = tr("The first to [run out](win) wins.")
    return Step(view, "start", "The start", say, options(view, people))


def narrate(before, move, after, people, number, told):
    why = told.fresh(approve(before, move))
    turn = "" if why else tr(", [in turn](turn)")
    say = sentences(f"{action(before, move).by(people[before.turn])}{turn}.", why)
    return [Step(after, "move", "a move", say, options(after, people), part=f"Turn {number}")]


def options(view, people):
    return (
        ""
        if view.turn is None
        else people[view.turn].says("You move next.", "{player} moves next.")
    )


def action(view, move):
    verb, what = ("lay", the(move.laid)) if move.laid else ("clear", "the pile")
    words = f"{verb} {what}"
    return Action(words, words, lambda player: f"{player} {verb}{'' if player.you else 's'} {what}")


def approve(view, move):
    return tr("That is [high enough](higher)." if move.laid else "That is [allowed](clear).")


def objections(view, move):
    return ()


def refuse(view, move, violation, people):
    if violation.rule == "own-cards":
        return not_own(violation, people[view.seat])
    objection = tr("[{why}]({rule})", why=RULES[violation.rule].objection, rule=violation.rule)
    return deal_is_over() if violation.rule == "turn" else objection


def scene(step, people):
    zone = {"id": "ladder", "layout": "spread", "label": "Ladder", "cards": codes(step.view.ladder)}
    return scene_of(step, people, ["", ""], [zone], {})


def preview(view, move):
    return Step(view, lit=(move.laid,) if move.laid else ())


def prompts(view, move):
    lay = PromptButton("lay", "Lay it", lambda cards: picked(view, cards))
    buttons = [lay, fixed_button("clear", "Clear", Move(None))]
    return [MovePrompt("Your move.", Step(view), view.hands[view.seat], buttons, move, single=True)]


def controls(view):
    return {
        "prompt": parts("Tap a card."),
        "cards": codes(view.hands[view.seat]),
        "targets": [],
        "spread": [],
        "depths": [],
        "buttons": [
            {"id": "lay", "uses": "hand", "labels": ["Lay it"]},
            {"id": "clear", "uses": "", "labels": ["Clear"]},
        ],
        "example": "clear",
    }


def pressed(view, button, cards, targets):
    if button != "clear" and len(cards) != 1:
        raise UnreadableError("Choose one card.")
    return Move(None) if button == "clear" else picked(view, cards)


def pick_prompt(view, size, *, every):
    return "Pick every card that fits."


def picked(view, cards):
    return Move(cards[0])


def approve_pick(view, cards):
    return approve(view, picked(view, cards))


def mark(points, word):
    return "*" * points


def status(score, people):
    return f"Deal {score.deals} of the rubber."


def advise(memory, level, rng):
    hand = memory.hands[memory.seat]
    lowest = next((card for card in hand if fits(card, memory.ladder, memory.equal)), None)
    return Advice(Move(lowest), "It is the least that will do.")


def hint(memory, rng):
    return advise(memory, "hard", rng)


def prove(memory):
    return None


def evaluate(memory, move, rng):
    return Evaluation(hint(memory, rng), 0.5, 0.5, False)


def rate(memory, most, every):
    advice = hint(memory, None)
    return MoveValues((MoveValue(advice.move, None, 0.5, advice.reason),), True)


def _settle(case):
    if len(case.cards) < 2:
        return "Name both cards."
    (card,), ladder = case.cards["card"], case.cards["top"]
    answer = "yes" if fits(card, ladder, case.house["equal"]) else "no"
    picture = (Group("The pile", (*ladder, card)),)
    return Ruling(answer, answer, answer.title(), RULES["higher"].text, ("higher",), picture)


DISPUTES = (
    Dispute(
        "lay",
        "May I lay this?",
        (Field("top", "On top", "ranks", example="2"), Field("card", "Laid", "ranks", example="3")),
        _settle,
    ),
)
