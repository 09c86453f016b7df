"""Splits a turn wherever a request could begin or end, and never between a request and what qualifies it."""

from symptoms.language.requests.questions import find_questions
from voice.assistant.language.patterns import pattern
from voice.assistant.language.phrase import Phrase, Word

LOOK_AHEAD = 12  # words


def parts_of(whole: Phrase) -> list[Phrase]:
    """Questions for a clinician are left out: they are not put to Juno."""
    saved = [span for _, span in find_questions(whole.turn)]
    parts: list[Phrase] = []
    for index, word in enumerate(whole.words):
        if any(start <= word.start < end for start, end in saved):
            continue
        ahead = " ".join(each.plain for each in whole.words[index : index + LOOK_AHEAD])
        if (
            not parts
            or parts[-1].words[-1] is not whole.words[index - 1]
            or _begins(parts[-1].words, whole.before(index), ahead)
        ):
            parts.append(Phrase(whole.turn, []))
        parts[-1].words.append(word)
    for part in parts:
        part.question_mark = whole.turn[part.words[-1].end :][:4].lstrip(" .!").startswith("?")
    return parts


def _begins(words: list[Word], marks: str, ahead: str) -> bool:
    behind = " ".join(word.plain for word in words[-LOOK_AHEAD:])
    stopped = bool(set(marks) & set(".?!;\n")) and words[-1].plain not in ("dr", "mr", "mrs", "ms", "vs", "prof")
    paused = stopped or bool(set(marks) & set(",:—…"))
    if pattern("<lead>").fullmatch(behind):
        return False
    if pattern("(?:<lead> )?<opens_a_request>").match(ahead):
        if pattern("(?:<lead> )?<sets_the_scene>").fullmatch(behind):
            return False
        if "?" not in marks and pattern("<awaits_a_verb>").search(behind) and pattern("(?:did|have|do) i").match(ahead):
            return False
        if not stopped and pattern("<governs_a_question>$").search(behind):
            return False
        return paused or bool(
            pattern(
                "(?:<lead> )?<plainly_opens>|and (?:<after_a_scene>|<kindly>|<sets_a_reminder>|<makes_a_summary>)"
            ).match(ahead)
        )
    if pattern("<qualifies>").match(ahead) and not pattern("(?:\\S+ ){1,2}<reports>").match(ahead):
        return False
    if stopped:
        return not pattern("<never_last>$").search(behind)
    is_report = pattern(
        "(?:<lead> )?<reports>|<repairs>"
        if paused
        else "(?:and|but|also|because) (?:<lead> )?<reports>|<repairs_unpaused>"
    )
    return bool(is_report.match(ahead))
