"""Why a clip failed, and what to do about it."""

from django.utils.translation import gettext_lazy as _

from voice.providers.causes import explain
from voice.studies.clips.orders import LONGEST_CLIP, MOST_TAKES, Cause, Failure
from voice.studies.clips.studio import MOST_SECONDS

LONGEST_DETAIL = 360
WORDING = {
    Cause.MISHEARD: _(
        "It didn’t match its line in %(takes)d takes. The last was heard as “%(detail)s”. "
        "Try again, reword the line, or change the voice’s pace or expression."
    ),
    Cause.SILENT: _("The voice made no sound for this line. Try again, or reword the line."),
    Cause.TOO_LONG: _("It took over %(seconds)d seconds to say. Shorten the line."),
    Cause.NO_MODEL: _("A model is missing. %(detail)s"),
    Cause.PROVIDER: _("GPT-Live couldn’t speak it. %(detail)s"),
    Cause.NO_KEY: _(
        "This voice needs GPT-Live, which is off. Set OPENAI_API_KEY (with JUNO_ENGINE unset or live) "
        "and restart Juno, or make it a local voice."
    ),
    Cause.NOT_CREATED: _("GPT-Live hasn’t created this voice. Create it on its page, under Voices."),
    Cause.TOO_SLOW: _("It wasn’t finished after %(minutes)d minutes. Check the network and the load, and try again."),
    Cause.CRASHED: _("The process that makes clips stopped. Check the log and the free memory, and try again."),
}


def in_words(failure: Failure) -> str:
    detail = explain(failure.detail) if failure.cause is Cause.PROVIDER else failure.detail
    if failure.cause is Cause.MISHEARD:
        detail = detail.rstrip(".")
    detail = "".join(filter(str.isprintable, detail.strip()))[:LONGEST_DETAIL]
    limits = {"takes": MOST_TAKES, "seconds": LONGEST_CLIP, "minutes": MOST_SECONDS // 60}
    return WORDING[failure.cause] % (limits | {"detail": detail})
