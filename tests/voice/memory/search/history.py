from datetime import date, timedelta
from functools import cache

from voice.memory.search.index import Document, Index
from voice.memory.search.relevance import answers, bears_on
from voice.memory.search.vectors import vector_of

TODAY = date(2026, 3, 12)  # a Thursday
vector = cache(vector_of)


class History:
    def __init__(self, *texts):
        self.index, self.texts = Index(), {}
        for text in texts:
            self.said(text)

    def said(self, text, *, days_ago=20, **fields):
        id = len(self.texts)
        self.texts[id] = text
        fields.setdefault("vector", vector(text))
        self.index.add([Document(id=id, text=text, on=TODAY - timedelta(days_ago), **fields)])
        return id

    def hits(self, text):
        return self.index.search(text, today=TODAY, limit=24)

    def ids(self, text):
        return [hit.id for hit in self.hits(text)]

    def answers(self, question):
        return [self.texts[hit.id] for hit in answers(question, self.hits(question), self.texts)]

    def bearing_on(self, turn):
        return [self.texts[hit.id] for hit in bears_on(turn, self.hits(turn), self.texts)]
