"""A patient's own names for things. Every term leads straight to a name in use, never to another term."""

import re
from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from accounts.models import User
from symptoms.language.reports import Kind, OwnTerm
from symptoms.language.vocabulary import canonical_name
from symptoms.models import MAX_NAME_LENGTH, Entry, Term

SIDE = re.compile(r"\b(left|right|both)\b", re.IGNORECASE)


def own_terms(owner: User) -> tuple[OwnTerm, ...]:
    """Includes each name that the patient chose, as a term for itself."""
    return tuple(OwnTerm(term.words, Kind(term.kind), term.name) for term in owner.terms.all())


def names_in_use(owner: User) -> QuerySet:
    """Each kind and name in the journal, with its `count` of entries."""
    named = owner.entries.exclude(kind=Kind.NOTE).values("kind", "name")
    return named.annotate(count=Count("id")).order_by("kind", "name")


def journal_name(*, kind: str, words: str, terms: Iterable[OwnTerm]) -> str:
    """The name for something typed into a form or sent to the API. `terms` come from `own_terms`."""
    words = _tidy(words)
    meanings = {term.words: term.name for term in terms if term.kind == kind}
    if words.lower() in meanings:
        return meanings[words.lower()]
    # The usual name would say less: it has no side, and it groups activities ("cleaning" is "housework").
    as_typed = kind == Kind.ACTIVITY or SIDE.search(words)
    name = words if as_typed else canonical_name(Kind(kind), words) or words
    return meanings.get(name.lower(), name)


@transaction.atomic
def rename(*, owner: User, kind: str, old: str, new: str) -> str:
    """Renames every entry called `old`, and later ones too. Returns their name, merged with any that `new` means."""
    new = _tidy(new)
    Term(kind=kind, words=old, name=new).clean_fields(exclude=["owner"])
    new = existing_name(owner, kind, new, besides=old) or new
    # Deleted entries too, so that an undo doesn't bring the old name back.
    Entry.with_deleted.filter(owner=owner, kind=kind, name=old).update(name=new, updated_at=timezone.now())
    if kind == Kind.MEDICATION:
        owner.courses.filter(name=old).update(name=new)
        owner.reminders.filter(medicine=old).update(medicine=new)
    _store(owner, kind, words=old, name=new)
    _store(owner, kind, words=new, name=new)
    return new


@transaction.atomic
def remember_term(*, owner: User, kind: str, words: str, name: str) -> None:
    """From now on `words` mean `name`. Saved entries stay as they are."""
    words, name = _tidy(words), _tidy(name)
    Term(kind=kind, words=words, name=name).clean_fields(exclude=["owner"])
    name = existing_name(owner, kind, name, besides=words) or name
    _store(owner, kind, words=words, name=name)


def forget_term(*, owner: User, kind: str, words: str) -> None:
    owner.terms.filter(kind=kind, words=words).delete()


def existing_name(owner: User, kind: str, words: str, *, besides: str) -> str | None:
    """The name that `words` already stand for. Ignores `besides`, the name being replaced, so renaming back works."""
    term = owner.terms.filter(kind=kind, words=words.lower()).exclude(name=besides).first()
    if term:
        return term.name
    names = owner.entries.filter(kind=kind).exclude(name=besides).order_by("name").values_list("name", flat=True)
    alike = [name for name in names.distinct() if name.lower() == words.lower()]
    return words if words in alike else next(iter(alike), None)


def _store(owner: User, kind: str, *, words: str, name: str) -> None:
    key = _tidy(words).lower()[:MAX_NAME_LENGTH]  # lower case can be longer, as with İ
    leading_here = [term.pk for term in owner.terms.filter(kind=kind) if term.name.lower() == key]
    owner.terms.filter(pk__in=leading_here).update(name=name)
    owner.terms.update_or_create(kind=kind, words=key, defaults={"name": name})


def _tidy(words: str) -> str:
    return " ".join(words.split())
