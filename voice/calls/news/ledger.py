"""Which of the assistant's sentences have been spoken.

Sentences are recorded as they are handed to the voice, and given back if they go unheard. So a crash can leave one
unspoken, still in the thread, but can't have it spoken twice.
"""

from collections.abc import Callable

from voice.calls import effects
from voice.calls.news.desk import News


class Ledger:
    """It has the last word, since a reading of the database may be older than this connection's writes."""

    def __init__(self, do: Callable[[effects.Effect], None]) -> None:
        self._do = do
        self._said: dict[int, tuple[str, ...]] = {}  # by their words, in case the final answer has others
        self._closed: set[int] = set()

    def said(self, news: News) -> tuple[str, ...]:
        return self._said.get(news.id, news.sentences[: news.spoken])

    def unsaid(self, news: News) -> tuple[str, ...]:
        said = self.said(news)
        return () if news.id in self._closed else tuple(each for each in news.sentences if each not in said)

    def record(self, news: News, said: tuple[str, ...]) -> None:
        self._said[news.id] = said
        self._closed.discard(news.id)
        if news.complete and not self.unsaid(news):
            self.close(news.id)
        else:
            self._do(effects.KeepTold(news.id, len(said), told=False))

    def restart(self, news: News) -> None:
        self._said[news.id] = ()

    def close(self, news_id: int) -> None:
        """No more of it will be spoken."""
        if news_id not in self._closed:
            self._closed.add(news_id)
            said = self._said.pop(news_id, None)
            self._do(effects.KeepTold(news_id, None if said is None else len(said), told=True))
