"""What a reader has been told so far in a deal, so that its narration does not drone."""

from collections.abc import Iterable
from zlib import crc32

TIMES = 2


class Told:
    """Narration asks this before it explains anything. What simply happened is always said.

    It holds a checksum for each thing said, and so has nothing in it to give a card away.
    """

    def __init__(self, earlier: Iterable[int] = ()) -> None:
        self._earlier = list(earlier)
        self.added: list[int] = []

    def is_new(self, topic: str, times: int = TIMES) -> bool:
        """Whether a topic is still worth its words. A yes counts as one more telling."""
        key = crc32(topic.encode(errors="replace"))
        if self._earlier.count(key) + self.added.count(key) >= times:
            return False
        self.added.append(key)
        return True

    def teach(self, topic: str, words: str, times: int = TIMES) -> str:
        """A rule in full the first times that it comes up, and then nothing."""
        return words if self.is_new(topic, times) else ""

    def fresh(self, words: str) -> str:
        """Something about this position, unless these very words are worn out."""
        return words and self.teach(words, words)


class ToldNothing(Told):
    """For words that stand alone, as a quiz's do: every rule is given in full."""

    def is_new(self, topic: str, times: int = TIMES) -> bool:
        return True


class ToldEverything(Told):
    def is_new(self, topic: str, times: int = TIMES) -> bool:
        return False


ALONE = ToldNothing()
