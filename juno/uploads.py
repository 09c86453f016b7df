from functools import partialmethod

from daphne.http_protocol import WebRequest


def leave_forms_to_django() -> None:
    """Twisted would first parse each upload for nobody, whole and on the loop that carries the calls' audio.

    Daphne has no option for it.
    """
    WebRequest.__init__ = partialmethod(WebRequest.__init__, parsePOSTFormSubmission=False)
