"""The words of the theme's templates, as HTML in the edition's language."""

from collections.abc import Callable
from html import escape

from pangames._language import tr


def frame_words() -> dict[str, str]:
    words = {
        "skip": tr("Skip to the text"),
        "chapters": tr("Chapters"),
        "close_chapters": tr("Close the chapters"),
        "search": tr("Search"),
        "pack": tr("Four-colour pack"),
        "theme": tr("Dark theme"),
        "language": tr("Language"),
        "neighbours": tr("Previous and next chapters"),
        "previous": tr("Previous chapter"),
        "next": tr("Next chapter"),
        "licences": tr("Licences, and Pyodide’s notice"),
        "in_english": tr("(in English)"),
        # Translators: this stands at the top of every page, so keep it short.
        "translated": tr("Translated by an AI model. No native speaker has checked it."),
    }
    return {key: escape(text) for key, text in words.items()}


def search_words(address_of: Callable[[str], str]) -> dict[str, str]:
    def linked(sentence: str, page: str) -> str:
        start, end = f'<a href="{escape(address_of(page))}">', "</a>"
        return escape(sentence).replace(escape("<a>"), start).replace(escape(end), end)

    words = {
        "needs_script": tr("Searching needs JavaScript."),
        "question": tr("Your question"),
        "placeholder": tr("Ask in your own words"),
        "how": tr("Type a word or a whole question. Name the game if you like."),
        "advice": tr("Try other words, or check the spelling."),
    }
    referee = tr("To settle a question about the cards in your hand, <a>ask the referee</a>.")
    return {key: escape(text) for key, text in words.items()} | {
        "referee": linked(referee, "referee"),
        "answers": linked(tr("Or look through all the <a>short answers</a>."), "answers"),
    }


def search_examples() -> list[str]:
    return [
        # Translators: any question that your edition's pages answer.
        tr("Can I play a pair?"),
        # Translators: any question that your edition's pages answer.
        tr("What happens when the deck runs out?"),
        # Translators: any question that your edition's pages answer.
        tr("Who goes first?"),
    ]
