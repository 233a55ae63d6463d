"""The rules of Pan in the book's words, and the mistakes that learners make with them."""

from pangames._teaching.rulebook import EVERY_TABLE, Mistake, Rule, Standing
from pangames._teaching.text import the

from ..rules import OPENER

_PAGAT = "Pagat"
_PLAY = "Gamefarm and Wikipedia"
_ENDING = "Ultra Food Mess"
_NINE = the(OPENER)

RULES = {
    "pack": Rule(
        "The pack",
        "Use 24 cards, ranking from low to high: nine, ten, jack, queen, king, ace. Apart from"
        f" {_NINE}, suits make no difference.",
        _PAGAT,
    ),
    "deal": Rule(
        "The deal",
        "Deal out the whole pack: twelve cards each for two players, eight for three, six for"
        " four, four for six. Five players get five each, but the dealer only four. Anyone may"
        " deal first. The cards, the turn and the job of dealing all go round clockwise.",
        "Pagat; Gamefarm and Wikipedia for the change of dealer",
    ),
    "opening": Rule(
        "The opening",
        f"The player who holds {_NINE} begins the pile with it. It goes down alone, or under all"
        " three of the other nines.",
        _PAGAT,
        objection="It is the first move, and no deal may start that way.",
    ),
    "turn": Rule(
        "Whose move it is",
        "On your turn you make one move: you play or you take. Then the turn passes clockwise."
        " Nobody moves out of turn, or once the deal is over.",
        f"{EVERY_TABLE}; Pagat for the direction",
        objection="It is not the time for a move.",
    ),
    "own-cards": Rule(
        "Your own cards",
        "A card can be played only from your own hand, and only once.",
        EVERY_TABLE,
        objection="It uses a card twice, or one that is not in the hand.",
    ),
    "rank": Rule(
        "Equal or higher",
        "What you play must be at least as high as the top card of the pile.",
        _PLAY,
        objection="It is too low for the top card.",
    ),
    "set": Rule(
        "One, three or four",
        "Play one card, or three or four of the same rank together. A pair is not a play, and"
        " ranks are never mixed. You are free to split a set and play it a card at a time.",
        _PLAY,
        objection="It is just two cards, or it mixes ranks.",
    ),
    "triple": Rule(
        "Three of a kind",
        "Three cards together can go only on the fourth card of their rank. That lets the other"
        f" three nines go on {_NINE}.",
        _PLAY,
        objection="It is three of a kind, and the top card does not allow that.",
    ),
    "take": Rule(
        "Taking",
        "Even when you could play, you may take the top three cards of the pile, or more if you"
        f" wish. Nobody ever takes {_NINE}. If only one or two cards lie on it you take all of"
        " those, and if none do you have to play. Taking ends your turn. You cannot pass.",
        _PLAY,
        Standing(
            "ours",
            "ten of our twelve sources take exactly three. Allowing more is this book's choice.",
            corner_case=True,
        ),
        objection="That number of cards cannot be taken here.",
    ),
    "out": Rule(
        "Going out",
        "When your hand is empty you are out, and safe. The others play on without you.",
        _ENDING,
    ),
    "last-turn": Rule(
        "The last turn",
        "The last player left with cards has one more turn. If it empties their hand, the deal"
        " is a tie. If not, they lose it.",
        _ENDING,
    ),
    "letters": Rule(
        "The letters",
        "Each deal that you lose earns you a letter: P, then A, then N. Nobody gets one for a"
        " tie. The first to spell the word loses the game.",
        _PAGAT,
    ),
    "repetition": Rule(
        "Going round in circles",
        "If the same position comes up three times, the deal is a tie. A position is the same"
        " when the same player is to move and every hand holds the same ranks. The starting"
        " position counts.",
        "This book",
        Standing(
            "ours", "real tables simply play on, but without this rule a deal could last for ever."
        ),
    ),
}

MISTAKES = {
    "suits-matter": Mistake("pack", "suits matter"),
    "ten-over-jack": Mistake("rank", "a ten outranks a jack"),
    "dealer-starts": Mistake("opening", "the dealer starts"),
    "any-nine": Mistake("opening", "any nine can start the pile"),
    "must-be-higher": Mistake("rank", "you have to play higher than the top card"),
    "pairs": Mistake("set", "a pair can be played"),
    "triple-on-lower": Mistake("triple", "three of a kind can go on a lower card"),
    "four-on-anything": Mistake("rank", "four of a kind can go on anything"),
    "four-whole": Mistake("set", "four of a kind has to be played whole"),
    "only-when-stuck": Mistake("take", "you may take only when you cannot play"),
    "take-one": Mistake("take", "a take is one card"),
    "take-all": Mistake("take", "you have to take everything"),
    "take-opener": Mistake("take", f"{_NINE} can be taken"),
    "pass": Mistake("take", "you can pass"),
    "again-after-take": Mistake("take", "you play again after taking"),
    "ace-clears": Mistake("rank", "an ace clears the pile"),
    "first-out-ends": Mistake("out", "the deal ends when the first player is out"),
    "no-last-turn": Mistake("last-turn", "the last player gets no last turn"),
    "everyone-letter": Mistake("letters", "everyone who still holds cards gets a letter"),
    "always-shed": Mistake("take", "playing is always better than taking"),
}
