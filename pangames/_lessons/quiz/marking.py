"""A question as a frame: the engine works out, and explains, the verdict on every answer."""

from dataclasses import replace
from typing import Any

from pangames._dealfile import Entry, Record
from pangames._dealfile.verifying import holds, remark
from pangames._engine.cards import Cards, ordered
from pangames._engine.errors import PangamesError
from pangames._teaching.claims import printed
from pangames._teaching.frames import Choice, Notice, Question
from pangames._teaching.game import Moment, Move
from pangames._teaching.scenes import OFFERED, codes
from pangames._teaching.text import count, link, listed, parts, people, rules_in, sentences, the

from ..story import moments
from ..story.asking import selections, verdict
from .spec import Setting


class Marker:
    """One question about the position at the end of a record."""

    def __init__(self, record: Record, setting: Setting) -> None:
        self.record, self.setting, self.game = record, setting, record.game
        self.cast = people(record.players, record.seat)
        self.state = record.states[-1]
        self.mover = self.game.rules.to_move(self.state)
        shown = self.game.notation.cards_of(setting.move) if setting.move else ()
        self.view = self.game.knowledge.view(self.state, record.seat, shown)
        # A question about what a move leads to is judged after it.
        self.after = record
        if setting.move and setting.kind in ("who", "which"):
            self.after = replace(record, entries=(*record.entries, Entry(setting.move)))

    def question(self, name: str) -> Question:
        move, kind = self.setting.move, self.setting.kind
        moment = self.game.table.trial(self.view, move) if move else Moment(self.view)
        scene = self.game.table.scene(moment, self.cast)
        if kind in ("who", "which"):
            for hand in scene["hands"] if not move else ():  # the plates would give it away
                hand["tag"], hand["active"] = "", False
            choice = self._claims()
        else:
            choice = {"legal": self._legal, "why": self._why, "pick": self._pick}[kind]()
        return {"id": name, "rule": self.setting.rule, "scene": scene, "choice": choice}

    def _choice(self, lead: str, asking: str, **rest: Any) -> Choice:
        at = self.record.position()
        about = remark(self.game, self.record.about, at)
        asking = remark(self.game, self.setting.prompt, at) or asking
        choice: Choice = {
            "prompt": parts(sentences(about, lead, asking)),
            "options": [],
            "buttons": [],
            "cards": [],
            "single": False,
            "notices": {},
        }
        return choice | rest  # type: ignore[return-value]

    def _options(self, lead: str, asking: str, options: dict[str, tuple[str, Notice]]) -> Choice:
        labels = [
            {"id": key, "label": parts(sentences(text))} for key, (text, _) in options.items()
        ]
        verdicts = {key: found for key, (_, found) in options.items()}
        return self._choice(lead, asking, options=labels, notices=verdicts)

    def _mark(self, right: bool, *why: str, faulty: Cards = ()) -> Notice:
        say = sentences(*why, remark(self.game, self.setting.explain, self.after.position()))
        if self.setting.rule not in rules_in(say):
            title = self.game.rulebook[self.setting.rule].title
            say = sentences(say, f"See the rule: {link(self.setting.rule, title)}.")
        return verdict("right" if right else "wrong", say, faulty)

    def _does(self, verb: str) -> str:
        """ "Hassan wants to attack with ..."; with no verb, "Hassan attacks with ..."."""
        action = self.game.reasons.action(self.view, self.setting.move)
        return f"{self.cast[self.mover or 0].does(f'{verb} to {action}' if verb else action)}."

    def _ruling(self, move: Move) -> tuple[list[str], str, Cards]:
        """The rules that a move breaks, why it is refused or allowed, and the cards at fault."""
        broken = list(self.game.rules.violations(self.state, move))
        if not broken:
            return [], self.game.reasons.approve(self.view, move), ()
        first = next((v for v in broken if v.rule == self.setting.rule), broken[0])
        why = self.game.refusal(self.state, move, first, self.cast)
        return [violation.rule for violation in broken], why, first.cards

    def _legal(self) -> Choice:
        broken, why, faulty = self._ruling(self.setting.move)
        truth = "It is not allowed." if broken else "It is allowed."
        options = {
            key: (label, self._mark(bool(broken) == (key == "no"), truth, why, faulty=faulty))
            for key, label in (("yes", "Yes, it is allowed"), ("no", "No, it is not"))
        }
        return self._options(self._does("want"), "Is that allowed?", options)

    def _why(self) -> Choice:
        broken, why, faulty = self._ruling(self.setting.move)
        options = {}
        for rule in self.setting.options:
            objection = self.game.rulebook[rule].objection
            if not objection:
                raise PangamesError(f"options: No move is ever refused under {rule}.")
            lead = "" if rule in broken else "That is not the trouble here."
            options[rule] = (objection, self._mark(rule in broken, lead, why, faulty=faulty))
        return self._options(self._does("try"), "Why is that not allowed?", options)

    def _claims(self) -> Choice:
        at, claims = self.after.position(), self.setting.options
        true = [claim for claim in claims if holds(self.game, claim, at)]
        told = moments(self.after, len(self.after.entries), self.cast) if self.after.entries else []
        apt = [moment.say for moment in told if self.setting.rule in rules_in(moment.say)]
        why = apt[-1:] or (
            [] if self.setting.explain else [self.game.rulebook[self.setting.rule].text]
        )
        truth = f"In fact {listed(map(printed, true))}."
        scene = self.game.table.scene(
            Moment(self.game.knowledge.view(at.state, at.reader)), self.cast
        )
        options = {}
        for index, claim in enumerate(claims):
            marked = self._mark(claim in true, "" if claim in true else truth, *why)
            options[str(index)] = (printed(claim), marked | {"scene": scene})
        return self._options(self._does("") if self.setting.move else "", "", options)

    def _pick(self) -> Choice:
        hand = self.view.hands[self.record.seat]
        cards = ordered(self.setting.cards or hand)
        if self.mover != self.record.seat or not set(cards) <= set(hand) or len(cards) > OFFERED:
            raise PangamesError(
                f"cards: Offer up to {OFFERED} of the reader's cards, on their turn."
            )
        mark = self._mark_every if self.setting.every else self._mark_move
        single = not self.setting.every and bool(self.game.choices.controls(self.view)["targets"])
        verdicts = {
            " ".join(["check", *codes(picked)]): mark(picked, cards)
            for picked in selections(cards, single=single)
        }
        asking = self.game.choices.pick_prompt(
            self.view, self.setting.size, every=self.setting.every
        )
        buttons = [{"id": "check", "label": "Check", "cards": True}]
        return self._choice(
            "", asking, buttons=buttons, cards=codes(cards), single=single, notices=verdicts
        )

    def _ruling_on(self, cards: Cards) -> tuple[list[str], str, Cards]:
        move = self.game.choices.pressed(self.view, "play", cards, ())
        broken, why, faulty = self._ruling(move)
        return broken, why if broken else self.game.choices.approve_pick(self.view, cards), faulty

    def _mark_move(self, picked: Cards, offered: Cards) -> Notice:
        broken, why, faulty = self._ruling_on(picked)
        if not broken and self.setting.size not in (0, len(picked)):
            asked = f"the question asks for {count(self.setting.size)}"
            return self._mark(False, f"You may play {the(picked)}, but {asked}.")
        return self._mark(not broken, why, faulty=faulty)

    def _mark_every(self, picked: Cards, offered: Cards) -> Notice:
        rulings = {card: self._ruling_on((card,)) for card in offered}
        bad = tuple(card for card in picked if rulings[card][0])
        missed = [card for card in offered if card not in picked and not rulings[card][0]]
        if bad:
            return self._mark(False, rulings[bad[0]][1], faulty=bad)
        if missed:
            return self._mark(False, f"You missed {the(missed)}.", rulings[missed[0]][1])
        return self._mark(True, _all_of(picked), rulings[picked[0]][1])


def _all_of(cards: Cards) -> str:
    return (
        f"Only {the(cards)} will do."
        if len(cards) == 1
        else f"{the(cards)} will do, and nothing else."
    )
