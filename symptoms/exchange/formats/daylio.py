"""Daylio: a row for each mood, with its activities, scales and note. The oldest layout has a year for a full date."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache

from django.conf.global_settings import LANGUAGES
from django.utils import translation
from django.utils.dates import MONTHS, MONTHS_3, MONTHS_ALT
from django.utils.translation import gettext as _

from symptoms.exchange.findings import Findings, Found, Question, Upload
from symptoms.exchange.formats.people import check_one_person
from symptoms.exchange.formats.trackers import Stamp, blank, items, kind_of, undated, untimed
from symptoms.exchange.table import Row, Table, normalise, parse_number
from symptoms.language.reports import Kind, Precision

LABEL = "Daylio"
# The moods that the app starts with, from 1 to 5. People rename them, and add their own.
ENGLISH = ("awful", "bad", "meh", "good", "rad")
TRANSLATED = (
    ("lausig", "schlecht", "ok", "gut", "super"),
    ("horrible", "mauvais", "mouais", "bien", "super"),
    ("malissimo", "male", "così così", "bene", "alla grande"),
)
SHOWS_THE_LANGUAGE = 3  # of its five words
MOST_MOODS_ASKED = 40
UNSCORED = "unscored"
POINT = re.compile(r"(?:(?P<label>.*) )?(?P<point>\d{1,3}) ?/ ?(?P<of>\d{1,3})")
LINE_BREAK = re.compile(r"<br ?/?>|</(?:p|li|div)>", re.IGNORECASE)
FORMATTING = re.compile(r"</?(?:[biusp]|strong|em|strike|ul|ol|li|div|span|font)(?: \w+=[^<>]{1,200})?>", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{2,8};")


def recognises(header: Sequence[str]) -> bool:
    return {"mood", "activities"} <= set(header) and (
        "full_date" in header or {"year", "date", "weekday"} <= set(header)
    )


def read(table: Table, upload: Upload) -> Findings:
    check_one_person(table)
    dates = table.dates("full_date")
    scores, questions = _scores(table, upload)
    yield from (*dates.questions, *questions)
    for row in table.rows():
        if not (day := dates.day(row["full_date"]) or _day_in(row["year"], row["date"])):
            yield undated(row.number)
            continue
        stamp, note = Stamp.on(day, row.number, upload, row["time"]), _note(row)
        if row["time"] and stamp.precision is Precision.DAY:
            yield untimed(row.number)
        entries = [_mood(stamp, row["mood"], scores)] if row["mood"] else []
        entries += [stamp.entry(kind_of(name, upload, Kind.ACTIVITY), name) for name in items(row["activities"])]
        entries += [_scale(stamp, scale, upload) for scale in items(row["scales"])]
        yield from stamp.with_note(entries, note) if entries or note else [blank(row.number)]


def _scores(table: Table, upload: Upload) -> tuple[dict[str, int], list[Question]]:
    used = Counter(normalise(row["mood"]) for row in table.survey() if row["mood"])
    sets = [ENGLISH, *(words for words in TRANSLATED if len(used.keys() & words) >= SHOWS_THE_LANGUAGE)]
    scores = {word: score for words in sets for score, word in enumerate(words, 1)}
    questions = []
    for word in [word for word, _count in used.most_common() if word not in scores][:MOST_MOODS_ASKED]:
        questions.append(question := _question(word))
        if (answer := upload.answers.get(question.key, UNSCORED)) in question.choices.keys() - {UNSCORED}:
            scores[word] = int(answer)
    return scores, questions


def _question(word: str) -> Question:
    levels = {"1": _("1, awful"), "2": _("2, bad"), "3": _("3, meh"), "4": _("4, good"), "5": _("5, rad")}
    return Question(
        key=f"mood:{word}",
        text=_("Where does the mood “%(word)s” belong, from 1 to 5?") % {"word": word},
        choices={UNSCORED: _("Keep the word, with no score"), **levels},
        default=UNSCORED,
    )


def _mood(stamp: Stamp, word: str, scores: dict[str, int]) -> Found:
    score = scores.get(normalise(word))
    return stamp.entry(Kind.MOOD, "mood", original_value=normalise(word), value=score, scale="1-5" if score else "")


def _scale(stamp: Stamp, text: str, upload: Upload) -> Found:
    """ "Pain: Moderate 3/5", where the labels are the patient's own, or a plain amount such as "Naps: 2"."""
    name, _colon, given = (part.strip() for part in text.partition(":"))
    kind = kind_of(name, upload, Kind.VITAL)
    if match := POINT.fullmatch(given):
        point, label = int(match["point"]), match["label"] or ""
        rating = {"original_value": str(point), "scale": f"{min(point, 1)}-{match['of']}", "quote": label}
        return stamp.entry(kind, name, present=bool(point) and label.lower() != "none", **rating)
    return stamp.entry(kind, name, present=parse_number(given) != 0, original_value=given)


def _note(row: Row) -> str:
    text = FORMATTING.sub("", LINE_BREAK.sub("\n", row["note"].replace("\r\n", "\n")))
    return f"{row['note_title']}\n{ENTITY.sub(lambda entity: html.unescape(entity[0]), text)}".strip()


@lru_cache(maxsize=4096)
def _day_in(year: str, day_and_month: str) -> date | None:
    """ "1 January", "Jan 1" or "1. Januar"."""
    text = normalise(day_and_month)
    numbers, words = re.findall(r"\d+", text), re.findall(r"[^\W\d]{3,}", text)
    months = {month for word in words for month in _months("en").get(word) or _months().get(word, set())}
    if len(numbers) != 1 or len(months) != 1:
        return None
    try:
        return date(int(parse_number(year) or 0), months.pop(), int(numbers[0]))
    except (ValueError, OverflowError):
        return None


@cache
def _months(*languages: str) -> dict[str, set[int]]:
    """By name, in these or all of Django's languages. A name can be two months, as "listopad" is."""
    months = defaultdict(set)
    for language in languages or dict(LANGUAGES):
        with translation.override(language):
            for number, name in (*MONTHS.items(), *MONTHS_ALT.items(), *MONTHS_3.items()):
                months[normalise(str(name)).rstrip(".")].add(number)
    return dict(months)
