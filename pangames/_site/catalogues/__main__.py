"""``make translations``: brings every ``.po`` file up to date, and lists what is left to do."""

import sys

from pangames._language import language, languages
from pangames._language.compiling import CatalogueError

from .files import faulty, unfinished, update


def main() -> int:
    try:
        left = []
        for each in map(language, languages()[1:]):
            update(each)
            left += [*faulty(each), *unfinished(each)]
    except CatalogueError as error:
        left = [str(error)]
    print("\n".join(left) or "Every message is translated.")
    return bool(left)


if __name__ == "__main__":
    sys.exit(main())
