"""What a build would find in one of the book's files, without the build."""

from pangames import PangamesError
from pangames._games import GAMES
from pangames._lessons.book_text import check_deal, check_role
from pangames._lessons.remarks import claim_markup
from tests.support.paths import BOOK


def faults_in(path):
    """In a deal file, or among a chapter's claims."""
    if path.suffix == ".toml":
        found = check_deal(str(path))
        yield from map(str, found.false + found.loose)
        return
    for game, content in claim_markup().findall(path.read_text("utf-8")):
        try:
            check_role(GAMES[game], content, BOOK)
        except PangamesError as error:
            yield f"{path}: {error}"
