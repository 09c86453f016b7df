"""Which of the patient's beats some words to the doctor cover."""

import logging
from datetime import UTC, datetime

from symptoms.language.embedder import embed
from symptoms.language.reader import read
from symptoms.language.reports import Context, Kind, Report
from voice.calls.rehearsal.judging.files import load
from voice.calls.rehearsal.judging.rules import plain
from voice.calls.rehearsal.scene import Beat, Role, Scene, Topic

logger = logging.getLogger(__name__)

_SAVED = {name: float(value) for name, value in load("thresholds.yaml")["saved_question"].items()}
_SMALL_WORDS = frozenset(load("rules.yaml")["small_words"].split())
_STEM = 5  # letters, so that "referred" is "referral"
_LONGEST_READ = 600  # characters
_LAST_WORDS = 14  # where a question stands in a longer turn


def beats_covered(words: str, *, found: set[str], prompted: set[str], scene: Scene) -> frozenset[str]:
    """`found` is what the rules and the likeness saw in the words, and `prompted` what the rules saw in the cue."""
    beats = [beat for beat in scene.beats if beat.owner is Role.PATIENT]
    topics = {topic for topic in Topic if topic in found or {f"asks_{topic}", f"answers_{topic}"} <= prompted | found}
    if "unsure" in found:
        topics = {topic for topic in topics if topic in found}

    reports = _reports(words)
    symptoms = {report.name for report in reports if report.kind is Kind.SYMPTOM and report.present}
    if any(report.kind is Kind.MEDICATION for report in reports) and Topic.QUESTION not in found:
        topics.add(Topic.MEDICINES)

    saved = [beat for beat in beats if beat.topic is Topic.QUESTION and beat.terms]
    put = _questions_put(words, saved) if saved and (Topic.QUESTION in found or "asks_question" in prompted) else set()

    def is_covered(beat: Beat) -> bool:
        match beat.topic:
            case Topic.PROBLEM:
                # A side effect that is mentioned in passing is not what they came about.
                offered = "asks_problem" in prompted or not (beat.terms or Topic.MEDICINES in topics)
                named = symptoms & {term.casefold() for term in beat.terms} or _names(words, beat)
                return bool(beat.topic in topics or named or (symptoms and offered))
            case Topic.MEDICINES:
                return beat.topic in topics or (_names(words, beat) and Topic.QUESTION not in found)
            case Topic.QUESTION if beat.terms:
                return beat.key in put
            case _:
                return beat.topic in topics

    return frozenset(beat.key for beat in beats if is_covered(beat))


def _names(words: str, beat: Beat) -> bool:
    return any(f" {name} " in f" {words} " for name in map(plain, beat.terms) if name)


def _questions_put(words: str, beats: list[Beat]) -> set[str]:
    """Saved questions that were asked nearly as written, or else the one that is nearest in meaning."""
    saved = {beat.key: plain(" ".join(beat.terms)) for beat in beats}
    said = _stems(words)
    shares = {key: len(stems & said) / len(stems) for key, text in saved.items() if (stems := _stems(text))}
    if alike := {key for key, share in shares.items() if share >= _SAVED["shared_words"]}:
        return alike
    try:
        spoken = embed(list({words, " ".join(words.split()[-_LAST_WORDS:])}))
        cosines = {key: float((spoken * embed([text])).sum(axis=1).max()) for key, text in saved.items()}
    except Exception as error:  # the shared words have had their say
        logger.error("Saved questions are matched on words alone: %s", type(error).__name__)
        return set()
    nearest = max(cosines, key=cosines.__getitem__)
    return {nearest} if cosines[nearest] >= _SAVED["cosine"] else set()


def _stems(words: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in words.split() if word not in _SMALL_WORDS}


def _reports(words: str) -> tuple[Report, ...]:
    try:
        # Only kinds and names are used, so any date will do.
        return read(words[:_LONGEST_READ], Context(now=datetime(2026, 1, 1, 12, tzinfo=UTC))).reports
    except Exception as error:  # a beat left unticked is asked for again
        logger.error("A rehearsal is judged without the reader: %s", type(error).__name__)
        return ()
