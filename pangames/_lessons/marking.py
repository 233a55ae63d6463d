"""A question as a frame: the engine marks every possible answer, and explains it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pangames._dealfile import Record
from pangames._engine.cards import Cards, ordered, without, write_cards
from pangames._engine.errors import PangamesError
from pangames._engine.game import GameMove
from pangames._language import tr, tr_plural
from pangames._teaching.claims import NotApplicableError, Statement
from pangames._teaching.frames import Choice, Notice, Question, Scene
from pangames._teaching.notices import notice
from pangames._teaching.scenes import codes
from pangames._teaching.steps import DEALT, FEW_CARDS, Step
from pangames._teaching.text import count, listed, parts, rules_in, sentences, the

from .deal_texts import players_of
from .move_prompts import fallback_key, notice_key, selections
from .question_spec import ABOUT_CLAIMS, QuestionSpec
from .remarks import Context
from .telling import steps_alone

MOST_NAMED = 4  # of the cards that a question's move plays; more are left to the picture


@dataclass(frozen=True)
class Answer:
    key: str  # as the front end sends it
    written: str  # as a deal file gives it
    label: str  # "" for a selection of cards
    notice: Notice


class _Legality(NamedTuple):
    broken: list[str]  # rules
    why: str  # the move is refused, or allowed
    faulty: Cards = ()


def _is_true(option: Statement, at: Context) -> bool:
    """An option about what has not happened is a wrong answer, with a "not" or without."""
    try:
        return at.judge(option.claim)
    except NotApplicableError:
        return False


class Marker:
    """One question about the position at the end of a record."""

    def __init__(self, record: Record, spec: QuestionSpec) -> None:
        self.record, self.spec, self.game = record, spec, record.game
        self.people = players_of(record)
        self.state = record.states[-1]
        self.mover = self.game.rules.to_move(self.state)
        shown = self.game.cards_of(spec.move) if spec.move else ()
        self.view = self.game.knowledge.view(self.state, record.seat, shown)

    def question(self, id_: str) -> Question:
        spec = self.spec
        picking = spec.kind == "pick"
        is_narrowed = picking and self._left_out()
        among = tr("Choose from {cards}.", cards=the(self._offered())) if is_narrowed else ""
        prompt = sentences(spec.about, self._lead(), spec.prompt or self._prompt(), among)
        choice: Choice = {
            "prompt": parts(prompt),
            "options": [
                {"id": answer.key, "label": parts(sentences(answer.label))}
                for answer in self.answers
                if answer.label
            ],
            "buttons": [{"id": "check", "label": tr("Check"), "cards": True}] if picking else [],
            "cards": codes(self.view.hands[self.record.seat]) if picking else [],
            "single": picking and self._single(),
            "notices": {answer.key: answer.notice for answer in self.answers},
        }
        if picking:
            choice["notices"] |= self._outside_the_question()
        elif spec.kind == "why" and spec.move:
            choice["notices"] |= self._also_true(spec.move)
        return {"id": id_, "rule": spec.rule, "scene": self._scene(), "choice": choice}

    def _scene(self) -> Scene:
        spec, made = self.spec, len(self.record.entries)
        step = self.game.layout.preview(self.view, spec.move) if spec.move else Step(self.view)
        scene = self.game.layout.scene(step, self.people)
        if spec.kind in ABOUT_CLAIMS and not spec.move:  # the labels would give it away
            for hand in scene["hands"]:
                hand["tag"], hand["active"] = "", False
            if steps_alone(self.record, made, self.people)[-1].kind == DEALT:
                for zone in scene["zones"]:
                    zone.pop("suit", None)
                    zone.pop("note", None)
        return scene

    @cached_property
    def answers(self) -> list[Answer]:
        kind, move = self.spec.kind, self.spec.move
        if kind in ABOUT_CLAIMS:
            return self._claims()
        if move is None:
            return self._selections()
        return self._yes_or_no(move) if kind == "legal" else self._objections(move)

    def _lead(self) -> str:
        """ "Hassan wants to attack with ...", or "Hassan attacks with ..."."""
        if not self.spec.move:
            return ""
        action = self.game.reasons.action(self.view, self.spec.move)
        player = self.people[self.mover or 0]
        if self.spec.kind == "legal":
            return player.says("You want to {move}.", "{player} wants to {move}.", move=action)
        if self.spec.kind == "why":
            return player.says("You try to {move}.", "{player} tries to {move}.", move=action)
        cards = self.game.cards_of(self.spec.move)
        if len(cards) > MOST_NAMED:
            return player.says(
                "You play the {cards} shown.",
                "{player} plays the {cards} shown.",
                cards=count(len(cards)),
            )
        return f"{action.by(player)}."

    def _prompt(self) -> str:
        if self.spec.kind == "pick":
            return self.game.choices.pick_prompt(self.view, self.spec.size, every=self.spec.every)
        prompts = {"legal": tr("Is that allowed?"), "why": tr("Why is that not allowed?")}
        return prompts.get(self.spec.kind, "")

    def _mark(self, id_: str, *why: str, faulty: Cards = ()) -> Notice:
        """Every id but "right" is of a wrong answer."""
        say, rule = sentences(*why, self.spec.explain), self.spec.rule
        if rule not in rules_in(say):
            title = self.game.rulebook[rule].title
            say = sentences(say, tr("See the rule: [{title}]({rule}).", title=title, rule=rule))
        marked = notice(id_, "right" if id_ == "right" else "wrong", say, faulty)
        if id_ in ("missed-card", "wrong-size"):
            marked["faulty"] = []  # or the selection would be marked, though it breaks no rule
        return marked

    def _legality(self, move: GameMove) -> _Legality:
        broken = list(self.game.rules.violations(self.state, move))
        if not broken:
            return _Legality([], self.game.reasons.approve(self.view, move))
        first = next((v for v in broken if v.rule == self.spec.rule), broken[0])
        why = self.game.refusal(self.state, move, first, self.people)
        faulty = self.game.at_fault(self.state, move, first)
        return _Legality([violation.rule for violation in broken], why, faulty)

    def _yes_or_no(self, move: GameMove) -> list[Answer]:
        broken, why, faulty = self._legality(move)
        right, truth = ("no", tr("It is not allowed.")) if broken else ("yes", tr("It is allowed."))
        return [
            Answer(
                key,
                key,
                label,
                self._mark("right" if key == right else "wrong", truth, why, faulty=faulty),
            )
            for key, label in (("yes", tr("Yes, it is allowed")), ("no", tr("No, it is not")))
        ]

    def _objections(self, move: GameMove) -> list[Answer]:
        broken, why, faulty = self._legality(move)
        right = self._mark("right", why, faulty=faulty)
        wrong = self._mark("wrong-reason", tr("That is not the trouble here."), why, faulty=faulty)
        answers = []
        for rule in self.spec.options:
            if not (objection := self.game.rulebook[rule].objection):
                why = tr("No move is ever refused under {rule}.", rule=rule)
                raise PangamesError(f"options: {why}")
            answers.append(Answer(rule, rule, str(objection), right if rule in broken else wrong))
        return answers

    def _also_true(self, move: GameMove) -> dict[str, Notice]:
        """An objection that is true of the move is a right answer, whichever rule refuses it."""
        broken, why, faulty = self._legality(move)
        view = self.game.knowledge.view(self.state, self.mover or 0)
        true = self.game.reasons.objections(view, move) if broken else ()
        right = self._mark("right", tr("That is true, and there is more."), why, faulty=faulty)
        return {rule: right for rule in self.spec.options if rule in true and rule not in broken}

    def _claims(self) -> list[Answer]:
        spec, after = self.spec, self.spec.judged_on(self.record)
        at = after.context()
        true = [statement for statement in spec.statements if _is_true(statement, at)]
        steps = steps_alone(after, at.made, self.people) if at.made else []
        steps = [step for step in steps if spec.rule in step.explains][-1:]
        why = [step.say for step in steps]
        why = why or ([] if spec.explain else [str(self.game.rulebook[spec.rule].text)])
        # The table is the one that those words describe, which may be before the move's last step.
        shown = steps[0] if steps else Step(self.game.knowledge.view(at.state, at.reader))
        right = self._mark("right", *why)
        # Translators: each claim is a whole clause, such as "you play next".
        truth = tr("In fact {claims}.", claims=listed(one.words for one in true))
        wrong = self._mark("wrong", truth, *why)
        right["scene"] = wrong["scene"] = self.game.layout.scene(shown, self.people)
        written = spec.options or [statement.words for statement in spec.statements]
        return [
            Answer(str(n), written[n], statement.words, right if statement in true else wrong)
            for n, statement in enumerate(spec.statements)
        ]

    def _offered(self) -> Cards:
        hand = self.view.hands[self.record.seat]
        cards = ordered(self.spec.cards or hand)
        if self.mover != self.record.seat or not set(cards) <= set(hand) or cards[FEW_CARDS:]:
            why = tr("Offer up to {n} of the reader's cards, on their turn.", n=FEW_CARDS)
            raise PangamesError(f"cards: {why}")
        return cards

    def _left_out(self) -> Cards:
        return without(self.view.hands[self.record.seat], self._offered())

    def _outside_the_question(self) -> dict[str, Notice]:
        """For the selections with a card that the author did not offer."""
        only = tr("This question is only about {cards}.", cards=the(self._offered()))
        sizes = range(1, 2 if self._single() else self.view.sizes[self.record.seat] + 1)
        outside = notice("other-cards", "wrong", only)
        return {fallback_key("check", size): outside for size in sizes if self._left_out()}

    def _single(self) -> bool:
        return not self.spec.every and bool(self.game.choices.controls(self.view)["targets"])

    def _selections(self) -> list[Answer]:
        mark = self._mark_every if self.spec.every else self._mark_move
        return [
            Answer(notice_key("check", picked), write_cards(picked), "", mark(picked))
            for picked in selections(self._offered(), single=self._single())
        ]

    def _legality_of_pick(self, cards: Cards) -> _Legality:
        found = self._legality(self.game.choices.picked(self.view, cards))
        if found.broken:
            return found
        return found._replace(why=self.game.choices.approve_pick(self.view, cards))

    def _mark_move(self, picked: Cards) -> Notice:
        broken, why, faulty = self._legality_of_pick(picked)
        if not broken and self.spec.size not in (0, len(picked)):
            say = tr(
                "You may play {cards}, but the question asks for {size}.",
                cards=the(picked),
                size=count(self.spec.size),
            )
            return self._mark("wrong-size", say)
        return self._mark("illegal-move" if broken else "right", why, faulty=faulty)

    def _mark_every(self, picked: Cards) -> Notice:
        alone = {card: self._legality_of_pick((card,)) for card in self._offered()}
        if bad := tuple(card for card in picked if alone[card].broken):
            return self._mark("illegal-move", alone[bad[0]].why, faulty=bad)
        if missed := [card for card in alone if card not in picked and not alone[card].broken]:
            say = tr("You missed {cards}.", cards=the(missed))
            return self._mark("missed-card", say, alone[missed[0]].why)
        say = tr_plural(
            "Only {cards} will do.",
            "{cards} will do, and nothing else.",
            len(picked),
            cards=the(picked),
        )
        return self._mark("right", say, alone[picked[0]].why)
