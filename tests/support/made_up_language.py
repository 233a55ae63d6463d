"""A made-up language, in which every English letter of every message has become a Cyrillic one.

Whatever it shows in Latin letters has escaped the catalogues. It is one folder, written on demand.
"""

import re
import string

from babel.messages import Message

from pangames._language import add_language
from pangames._language.compiling import forms
from pangames._site.catalogues import files
from pangames._site.catalogues.code import code_messages
from pangames._site.catalogues.deals import DEALS

CODE = "xx"
_LETTERS = "абцдефгхийклмнопярстувшжыз"
_DISGUISE = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
# Claims and other roles, placeholders, the targets of links, HTML, and cards in a deal's remarks.
_KEPT = re.compile(
    r"(\{rule\}`(?=[^`<]+<)|<[\w.-]+>`|\{\w+\}`[^`]*`|(?<!\{)\{[^{}]*\}|\]\([^()]*\)|<[^<>]+>|&\w+;|`[^`]*`"
    r"|\b(?:10|[2-9JQKA])(?:[cdhs]\b|[♣♦♥♠]))"
)
# Names are the same in every language: those of the games, the book's players and its sources.
NAMES = {"Pan", "PAN", "Panjpar", "Amir", "Hassan", "Ola", "Jan", "Ewa", "Piotr"}
_CARD = re.compile(r"\b(?:10|[2-9JQKA])[cdhs]\b")
_GRAMMAR = """
from pangames._language.grammar import Grammar
from tests.support.made_up_language import disguised

class MadeUp(Grammar):
    tag, name = "uk", "Мадеуп"  # so that a browser writes its dates in Cyrillic
    RANKS = {rank: disguised(name) for rank, name in Grammar.RANKS.items()}
    SUITS = {suit: disguised(name) for suit, name in Grammar.SUITS.items()}
    NUMBERS = [disguised(name) for name in Grammar.NUMBERS]
    CARD_NAME = "{rank} {suit}"

    def counted_cards(self, n, form): return self.number(n, form) + " цардс"
    def a_rank(self, rank, form): return self.RANKS[rank]
    def ranks(self, rank, form): return self.RANKS[rank] + "с"
    def all_four(self, rank, form): return self.counted_ranks(4, rank, form)
    def named_cards(self, faces, last): return self.listed(faces, last)
    def listed(self, items, last): return super().listed(items, disguised(last))
    def you(self, form): return "ыоу"

GRAMMAR = MadeUp()
"""


def disguised(text):
    pieces = _KEPT.split(text)
    pieces[::2] = [piece.translate(_DISGUISE) for piece in pieces[::2]]
    return "".join(pieces)


def prose_of(text):
    """The words of a message that a translation replaces."""
    return " ".join(_KEPT.split(text)[::2])


def latin_words(text):
    """Those of two letters or more, but for names and cards."""
    return set(re.findall("[A-Za-z]{2,}", _CARD.sub("", text))) - NAMES


def write_made_up_language(parent, pages):
    folder = parent / CODE
    folder.mkdir()
    (folder / "grammar.py").write_text(_GRAMMAR, "utf-8")
    edition = f"pages = {list(pages)}\ncatalogues = {[*code_messages(), DEALS]}\n"
    (folder / "edition.toml").write_text(edition, "utf-8")
    language = add_language(folder)
    for name, messages in files.english_messages(language).items():
        known = {files.key_of(message): _translated(message) for message in messages}
        files.write(language, folder / f"{name}.po", messages, known, {})
    return language


def _translated(message):
    if message.id == '"{text}"':  # so that what it quotes can be told from its own words
        return Message(message.id, "«{text}»")
    texts = tuple(map(disguised, forms(message.id)))
    return Message(message.id, texts if message.pluralizable else texts[0])
