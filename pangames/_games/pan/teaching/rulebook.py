"""The rules of Pan in the book's words, and the mistakes that learners make with them."""

from pangames._language import tr_lazy
from pangames._teaching.rulebook import EVERY_TABLE, Mistake, Rule, Standing
from pangames._teaching.text import the

from ..rules import OPENER

_PAGAT = "Pagat"
_PLAY = tr_lazy("Gamefarm and Wikipedia")
_ENDING = "Ultra Food Mess"
_NINE = the(OPENER)

RULES = {
    "pack": Rule(
        tr_lazy("The pack"),
        tr_lazy(
            "Use 24 cards, ranking from low to high: nine, ten, jack, queen, king, ace. Apart from"
            " {nine}, suits make no difference.",
            nine=_NINE,
        ),
        _PAGAT,
    ),
    "deal": Rule(
        tr_lazy("The deal"),
        tr_lazy(
            "Deal out the whole pack: twelve cards each for two players, eight for three, six for"
            " four, four for six. Five players get five each, but the dealer only four. Anyone may"
            " deal first. The cards, the turn and the job of dealing all go round clockwise."
        ),
        tr_lazy("Pagat; Gamefarm and Wikipedia for the change of dealer"),
    ),
    "opening": Rule(
        tr_lazy("The opening"),
        tr_lazy(
            "The player who holds {nine} begins the pile with it. It goes down alone, or under all"
            " three of the other nines.",
            nine=_NINE,
        ),
        _PAGAT,
        objection=tr_lazy("It is the first move, and no deal may start that way."),
    ),
    "turn": Rule(
        tr_lazy("Whose move it is"),
        tr_lazy(
            "On your turn you make one move: you play or you take. Then the turn passes clockwise."
            " Nobody moves out of turn, or once the deal is over."
        ),
        tr_lazy(
            "This book, spelling out what every table takes for granted; Pagat for the direction"
        ),
        objection=tr_lazy("It is not the time for a move."),
    ),
    "own-cards": Rule(
        tr_lazy("Your own cards"),
        tr_lazy("A card can be played only from your own hand, and only once."),
        EVERY_TABLE,
        objection=tr_lazy("It uses a card twice, or one that is not in the hand."),
    ),
    "rank": Rule(
        tr_lazy("Equal or higher"),
        tr_lazy("What you play must be at least as high as the top card of the pile."),
        _PLAY,
        objection=tr_lazy("It is too low for the top card."),
    ),
    "set": Rule(
        tr_lazy("One, three or four"),
        tr_lazy(
            "Play one card, or three or four of the same rank together. A pair is not a play, and"
            " ranks are never mixed. You are free to split a set and play it a card at a time."
        ),
        _PLAY,
        objection=tr_lazy("It is just two cards, or it mixes ranks."),
    ),
    "triple": Rule(
        tr_lazy("Three of a kind"),
        tr_lazy(
            "Three cards together can go only on the fourth card of their rank. That lets the other"
            " three nines go on {nine}.",
            nine=_NINE,
        ),
        _PLAY,
        objection=tr_lazy("It is three of a kind, and the top card does not allow that."),
    ),
    "take": Rule(
        tr_lazy("Taking"),
        tr_lazy(
            "Even when you could play, you may take the top three cards of the pile, or more if you"
            " wish. Nobody ever takes {nine}. If only one or two cards lie on it you take all of"
            " those, and if none do you have to play. Taking ends your turn. You cannot pass.",
            nine=_NINE,
        ),
        _PLAY,
        Standing(
            "ours",
            tr_lazy(
                "ten of our twelve sources take exactly three. Allowing more is this book's choice."
            ),
            corner_case=True,
        ),
        objection=tr_lazy("That number of cards cannot be taken here."),
    ),
    "out": Rule(
        tr_lazy("Going out"),
        tr_lazy("When your hand is empty you are out, and safe. The others play on without you."),
        _ENDING,
    ),
    "last-turn": Rule(
        tr_lazy("The last turn"),
        tr_lazy(
            "The last player left with cards has one more turn. If it empties their hand, the deal"
            " is a tie. If not, they lose it."
        ),
        _ENDING,
    ),
    "letters": Rule(
        tr_lazy("The letters"),
        tr_lazy(
            "Each deal that you lose earns you a letter: P, then A, then N. Nobody gets one for a"
            " tie. The first to spell the word loses the game."
        ),
        _PAGAT,
    ),
    "repetition": Rule(
        tr_lazy("Going round in circles"),
        tr_lazy(
            "If the same position comes up three times, the deal is a tie. A position is the same"
            " when the same player is to move and every hand holds the same ranks. The starting"
            " position counts."
        ),
        tr_lazy("This book"),
        Standing(
            "ours",
            tr_lazy(
                "real tables simply play on, but without this rule a deal could last for ever."
            ),
        ),
    ),
}

MISTAKES = {
    "suits-matter": Mistake("pack", tr_lazy("suits matter")),
    "ten-over-jack": Mistake("rank", tr_lazy("a ten outranks a jack")),
    "dealer-starts": Mistake("opening", tr_lazy("the dealer starts")),
    "any-nine": Mistake("opening", tr_lazy("any nine can start the pile")),
    "must-be-higher": Mistake("rank", tr_lazy("you have to play higher than the top card")),
    "pairs": Mistake("set", tr_lazy("a pair can be played")),
    "triple-on-lower": Mistake("triple", tr_lazy("three of a kind can go on a lower card")),
    "four-on-anything": Mistake("rank", tr_lazy("four of a kind can go on anything")),
    "four-whole": Mistake("set", tr_lazy("four of a kind has to be played whole")),
    "only-when-stuck": Mistake("take", tr_lazy("you may take only when you cannot play")),
    "take-one": Mistake("take", tr_lazy("a take is one card")),
    "take-all": Mistake("take", tr_lazy("you have to take everything")),
    "take-opener": Mistake("take", tr_lazy("{nine} can be taken", nine=_NINE)),
    "pass": Mistake("take", tr_lazy("you can pass")),
    "again-after-take": Mistake("take", tr_lazy("you play again after taking")),
    "ace-clears": Mistake("rank", tr_lazy("an ace clears the pile")),
    "first-out-ends": Mistake("out", tr_lazy("the deal ends when the first player is out")),
    "no-last-turn": Mistake("last-turn", tr_lazy("the last player gets no last turn")),
    "everyone-letter": Mistake("letters", tr_lazy("everyone who still holds cards gets a letter")),
    "always-shed": Mistake("take", tr_lazy("playing is always better than taking")),
}
