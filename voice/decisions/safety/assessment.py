from .answers import concern_checked, is_clear_no, signs_agreed_to
from .levels import Assessment, Level
from .lookups import IT_IS_BACK, LOOKED_UP, as_happening, is_a_lookup, without_lookups
from .meaning import resemblances
from .rules import outcomes
from .signs import signs_in
from .words import read


def assess(text: str, *, question: str = "", earlier: str = "") -> Assessment:
    """How urgent `text` is, given Juno's previous utterance and what the patient said in the last minute or two."""
    words = read(text)
    now, before = signs_in(words), set[str]()
    reported = without_lookups(earlier)
    if IT_IS_BACK.occur_in(words.plain):
        asked = earlier if reported != earlier else ""
        now |= signs_in(read(asked)) | signs_in(read(as_happening(f"{asked}. {text}")))
    if reported:
        before = signs_in(read(reported))
        now |= signs_in(read(f"{reported}. {text}")) - before  # a phrase that spans the two turns

    checked = concern_checked(question) if question else None
    agreed = [] if checked else signs_agreed_to(question, words)
    found = [outcome for signs in agreed or [set()] for outcome in outcomes(now | signs, before)]
    if checked and not is_clear_no(words, checked):
        found.append(Assessment(Level.EMERGENCY, checked))
    looks_up = not checked and not before and is_a_lookup(text, earlier=earlier)
    if all(outcome.level is not Level.EMERGENCY for outcome in found):
        # Here any check was answered with a no, which the embedder can't hear. Only a "no, but" leaves it open.
        settled = checked if " but " not in words.plain else None
        # To the embedder, asking how many tablets were taken last month sounds like having taken many.
        ignored = (settled, "overdose" if looks_up else None)
        found += [outcome for outcome in resemblances(words) if outcome.concern not in ignored]
    if looks_up:
        found = [outcome for outcome in found if outcome.concern not in LOOKED_UP]

    emergencies = [outcome for outcome in found if outcome.level is Level.EMERGENCY]
    unasked = [outcome for outcome in found if outcome.concern != checked]
    return next(iter(emergencies + unasked), Assessment())
