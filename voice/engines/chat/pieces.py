"""Cuts a stream of text into pieces that can be spoken."""

import re

from text_to_num import alpha2digit

from voice.engines.chat.errors import Unusable

# A stop at the very end of what has arrived counts only after a word: "2." may yet become "2.5".
_SENTENCE_END = re.compile(r"""(?<!\bDr)(?<!\b[ap]\.m)[.?!]+["”]?(?=\s)|(?<=[^\W\d]{2})(?<!\bDr)[.?!]+$""")
_NUMBER_GOES_ON = re.compile(r"(\d\S*( (over|to|and|and a|out|out of))?|\ba|\bpoint)$")
_ASKS = re.compile(r"(how|what|when|where|which|why|any\w*|is|are|was|were|do|does|did|have|has|can|would)\b", re.I)
_THOUGHTS = re.compile(r"\s*<think>.*?</think>", re.DOTALL)


def ends_a_sentence(text: str) -> bool:
    return text.rstrip('"”').endswith((".", "?", "!"))


class Pieces:
    """The first may be part of a sentence, to begin sooner. The rest are whole, which sounds better."""

    def __init__(self, speakable_characters: int) -> None:
        self._enough = speakable_characters
        self.held = ""
        self._last = ""

    def add(self, text: str) -> list[str]:
        self.held += text
        if thoughts := _THOUGHTS.match(self.held):  # some self-hosted models think aloud first
            self.held = self.held[thoughts.end() :]
        self.held = self.held.lstrip()
        pieces = []
        while not self.held.startswith("<think>") and (end := self._next_cut()):
            pieces += self._cut(end)
        return pieces

    def finish(self) -> list[str]:
        self.held = self.held.rstrip()
        if not ends_a_sentence(self.held):
            self.held += "."
        return self._cut(len(self.held))

    def _next_cut(self) -> int:
        if sentence := _SENTENCE_END.search(self.held):
            return sentence.end()
        if self._last or _ASKS.match(self.held):
            return 0
        gaps = [gap.start() for gap in re.finditer(r"\s+", self.held) if gap.start() >= self._enough]
        return next((gap for gap in gaps if not _within_a_number(self.held[:gap])), 0)

    def _cut(self, end: int) -> list[str]:
        piece, self.held = " ".join(self.held[:end].split()), self.held[end:].lstrip()
        if "?" in piece and self._last and not ends_a_sentence(self._last):
            raise Unusable("question")
        # The decider wouldn't know what an answer to the model's own question meant, so it is never asked.
        if "?" in piece or not piece.strip('.!"”'):
            return []
        self._last = piece
        return [piece]


def _within_a_number(text: str) -> bool:
    """Whether the next word could belong with the last: "twenty five", "120 over 80", "5 milligrams"."""
    return bool(_NUMBER_GOES_ON.search(alpha2digit(" ".join(text.lower().split()[-4:]), "en", threshold=0)))
