"""The rules of Panjpar in the book's words, and the mistakes that learners make with them."""

from pangames._language import tr_lazy
from pangames._teaching.rulebook import EVERY_TABLE, Mistake, Rule, Standing

_PAGAT = tr_lazy("Pagat")
_SECOND_HAND = tr_lazy("After Pagat, at second hand")

RULES = {
    "pack": Rule(
        tr_lazy("The pack"),
        tr_lazy(
            "Two people play, with an ordinary pack of 52 cards. The ace is highest and the two"
            " lowest."
        ),
        _PAGAT,
    ),
    "guess": Rule(
        tr_lazy("The guess"),
        tr_lazy(
            "Before any card is dealt, one player calls red or black. A call that matches the"
            " colour of the trump earns the first attack. A wrong call gives it to the other"
            " player."
        ),
        _PAGAT,
        Standing(
            "not-traditional",
            tr_lazy(
                "here, chance chooses the first caller, and after that the players take"
                " turns to call, even after a drawn deal."
            ),
        ),
    ),
    "deal": Rule(
        tr_lazy("The deal and the trump"),
        tr_lazy(
            "Each player is dealt five cards. The next card is turned face up, and its suit is"
            " trump. The rest of the pack goes face down on top of it, and together they are the"
            " stock."
        ),
        _PAGAT,
        Standing(
            "ours",
            tr_lazy("it makes no difference who deals, so either player may."),
            corner_case=True,
        ),
    ),
    "turn": Rule(
        tr_lazy("Whose move it is"),
        tr_lazy(
            "The attacker attacks, and then the defender answers. Neither may move out of turn, and"
            " nobody moves once the deal is over."
        ),
        EVERY_TABLE,
        objection=tr_lazy("It is not the time for that kind of move."),
    ),
    "own-cards": Rule(
        tr_lazy("Your own cards"),
        tr_lazy("A card can be played only from your own hand, and only once."),
        EVERY_TABLE,
        objection=tr_lazy("It uses a card twice, or one that is not in the hand."),
    ),
    "attack-size": Rule(
        tr_lazy("The size of an attack"),
        tr_lazy("To attack, lay one, three or five cards face up in a row."),
        _PAGAT,
        objection=tr_lazy("No attack ever has that number of cards."),
    ),
    "attack-shape": Rule(
        tr_lazy("The shape of an attack"),
        tr_lazy(
            "Any card may attack alone. Three cards must include a pair, and five cards two pairs."
            " The odd card can be anything, even another of the same rank. Four of a kind counts as"
            " two pairs, but three of a kind as only one."
        ),
        _PAGAT,
        objection=tr_lazy("It has too few pairs for its size."),
    ),
    "attack-limit": Rule(
        tr_lazy("The limit on an attack"),
        tr_lazy("An attack cannot have more cards than the defender has in hand."),
        _SECOND_HAND,
        objection=tr_lazy("The defender has too few cards to face it."),
    ),
    "beat": Rule(
        tr_lazy("Beating a card"),
        tr_lazy(
            "A card is beaten by one higher card of its own suit. If it is not a trump, any trump"
            " beats it too. The defender chooses which card answers which, and may use a trump even"
            " while holding the suit."
        ),
        _SECOND_HAND,
        objection=tr_lazy("It takes a higher card of the same suit, or a trump on a plain card."),
    ),
    "pick-up": Rule(
        tr_lazy("Picking up"),
        tr_lazy(
            "The defender may beat all, some or none of the attack, and takes only the unbeaten"
            " cards into hand. Beaten cards and their answers are set aside face down for the rest"
            " of the deal. No card can be added to a battle, and an attack cannot be passed on."
        ),
        _SECOND_HAND,
        objection=tr_lazy("The defender has to beat every card, or none at all."),
    ),
    "next-attacker": Rule(
        tr_lazy("Who attacks next"),
        tr_lazy(
            "A defender who beats every card becomes the attacker. If even one card is picked up,"
            " the same player attacks again."
        ),
        _SECOND_HAND,
    ),
    "draw-up": Rule(
        tr_lazy("Drawing up"),
        tr_lazy(
            "After every battle both players must draw until they hold five cards: first the one"
            " who attacked, then the one who defended. With five or more, you neither draw nor"
            " discard. The face-up trump is the last card drawn and cannot be swapped for another."
            " Its suit stays trump to the end."
        ),
        _SECOND_HAND,
    ),
    "win": Rule(
        tr_lazy("Winning a deal"),
        tr_lazy(
            "Once the stock is gone, look at the hands after each battle and its draws. A player"
            " with no cards wins. If neither has any, the deal is a draw."
        ),
        _SECOND_HAND,
        Standing(
            "ours",
            tr_lazy(
                "if both hands are empty and the attacker has to draw all that is left of the"
                " stock, the attacker loses. That is our plain reading of this rule and the rule"
                " for drawing up."
            ),
            corner_case=True,
        ),
    ),
    "match": Rule(
        tr_lazy("The match"),
        tr_lazy(
            "The first to win three deals wins the match, unless you agree on one or five. A drawn"
            " deal counts for nobody, and you deal again."
        ),
        _SECOND_HAND,
        Standing("not-traditional", tr_lazy("the match is a convention of online play.")),
    ),
    "knowledge": Rule(
        tr_lazy("What you may see"),
        tr_lazy(
            "You may always know how many cards the other player holds. You may not count the stock"
            " or look through the cards set aside. Cards that were picked up stay on show until the"
            " next battle ends; from then on you have to remember them."
        ),
        _SECOND_HAND,
    ),
}

MISTAKES = {
    "even-attack": Mistake("attack-size", tr_lazy("two or four cards can attack")),
    "any-three": Mistake("attack-shape", tr_lazy("any three cards make an attack")),
    "run": Mistake("attack-shape", tr_lazy("a run of cards makes an attack")),
    "no-triple": Mistake("attack-shape", tr_lazy("three of a kind cannot attack")),
    "triple-in-five": Mistake("attack-shape", tr_lazy("three of a kind can carry two odd cards")),
    "no-four-in-five": Mistake("attack-shape", tr_lazy("four of a kind is not two pairs")),
    "no-limit": Mistake("attack-limit", tr_lazy("the size of the defender's hand does not matter")),
    "higher-other-suit": Mistake("beat", tr_lazy("a higher card of any suit will do")),
    "equal-rank": Mistake("beat", tr_lazy("a card of the same rank will do")),
    "ace-beats-trump": Mistake("beat", tr_lazy("an ace of a plain suit beats a low trump")),
    "any-trump": Mistake("beat", tr_lazy("any trump beats another trump")),
    "must-follow": Mistake("beat", tr_lazy("you cannot trump while you hold the suit")),
    "must-beat": Mistake("pick-up", tr_lazy("you have to beat a card if you can")),
    "pick-up-all": Mistake("pick-up", tr_lazy("one unbeaten card makes you pick up everything")),
    "alternate": Mistake("next-attacker", tr_lazy("the players take turns to attack")),
    "defender-first": Mistake("draw-up", tr_lazy("the defender draws first")),
    "discard": Mistake("draw-up", tr_lazy("a hand of more than five has to discard")),
    "swap-trump": Mistake("draw-up", tr_lazy("you can swap a card for the face-up trump")),
    "trump-stays": Mistake("draw-up", tr_lazy("the face-up trump is never drawn")),
    "early-win": Mistake("win", tr_lazy("an empty hand wins while there is still a stock")),
    "last-card-beaten": Mistake("win", tr_lazy("you lose if your last card is beaten")),
    "guess-suit": Mistake("guess", tr_lazy("the guess has to name the suit")),
    "guess-sets-trump": Mistake("guess", tr_lazy("the guess decides what is trump")),
    "count-stock": Mistake("knowledge", tr_lazy("you may count the stock")),
    "draw-scores": Mistake("match", tr_lazy("a drawn deal scores")),
}
