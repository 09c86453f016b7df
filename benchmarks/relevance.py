"""How often memory's two judgements are right, on the sentences in retrieval.yaml."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import yaml

from voice.memory.search.index import Document, Id, Index
from voice.memory.search.relevance import answers, bears_on
from voice.memory.search.vectors import vector_of

TODAY, USUAL_AGE, GATHERED = date(2026, 3, 12), 20, 24
SETS = yaml.safe_load(Path(__file__).with_suffix(".yaml").with_stem("retrieval").read_text(encoding="utf-8"))


def remember(said: dict[str, Any]) -> tuple[Index, dict[Id, str]]:
    index = Index()
    texts: dict[Id, str] = {}
    for key, value in said.items():
        age, text = value if isinstance(value, list) else (USUAL_AGE, value)
        index.add([Document(id=key, text=text, on=TODAY - timedelta(age), vector=vector_of(text))])
        texts[key] = text
    return index, texts


def verdict(picked: set[Id], label: str) -> str:
    if picked - {key.rstrip("?") for key in label.split()}:
        return "wrong"
    if all(key.endswith("?") for key in label.split()):
        return "rightly none"
    return "found" if picked else "missed"


def score(patients: list[dict[str, Any]], part: str, judge: Callable[..., Any], *, verbose: bool) -> str:
    tally: Counter[str] = Counter()
    answerable = 0
    for patient in patients:
        index, texts = remember(patient["said"])
        for text, label in patient[part].items():
            picked = {hit.id for hit in judge(text, index.search(text, today=TODAY, limit=GATHERED), texts)}
            tally[result := verdict(picked, label)] += 1
            answerable += verdict(set(), label) == "missed"
            if verbose and result in ("wrong", "missed"):
                print(f"  {result}: {text} -> {sorted(map(str, picked))}")
    return (
        f"found {tally['found']}/{answerable}, rightly none {tally['rightly none']}/{tally.total() - answerable}, "
        f"picked something wrong {tally['wrong']}/{tally.total()}"
    )


def report(*, verbose: bool) -> None:
    for name, patients in SETS.items():
        print(f"{name}, questions: {score(patients, 'questions', answers, verbose=verbose)}")
        print(f"{name}, ordinary turns: {score(patients, 'turns', bears_on, verbose=verbose)}")
