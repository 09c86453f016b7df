"""Where a patient's words may be sent, and what it means when that fails."""

import re
from dataclasses import dataclass, field

import openai

# Trying again can't help with these. The first kind is about the account; the second, about one use of it.
ACCOUNT_CODES = frozenset(
    {
        "invalid_api_key",
        "insufficient_quota",
        "credit_balance_exhausted",
        "billing_hard_limit_reached",
        "account_deactivated",
    }
)
FATAL_CODES = ACCOUNT_CODES | {"forbidden", "model_not_found", "not_found"}

STATUS_CODES = {
    401: "invalid_api_key",
    402: "credit_balance_exhausted",
    403: "forbidden",
    404: "not_found",
    429: "rate_limit_exceeded",
}
CODE = re.compile(r"[a-z][a-z0-9_]{0,47}")


@dataclass(frozen=True)
class Endpoint:
    provider: str  # the key under which consent and faults are kept
    label: str
    base_url: str
    api_key: str = field(repr=False)
    model: str
    reasoning_effort: str = ""  # empty leaves it to the provider


@dataclass(frozen=True)
class Access:
    """What one patient's words may be sent to, now. With the defaults, everything stays on this machine."""

    openai: Endpoint | None = None  # for Decisions and structured output
    live: Endpoint | None = None
    live_seconds_left: float | None = None  # of today's cap, if there is one
    chat_primary: Endpoint | None = None
    chat_fallback: Endpoint | None = None
    chat_shadow: Endpoint | None = None
    speakable_characters: int = 24
    first_words_seconds: float = 1.5
    safety_identifier: str = ""

    @property
    def recipients(self) -> list[str]:
        """The labels of all who may get the patient's words."""
        endpoints = (self.live, self.openai, self.chat_primary, self.chat_fallback, self.chat_shadow)
        return list(dict.fromkeys(endpoint.label for endpoint in endpoints if endpoint))


@dataclass(frozen=True)
class Fault:
    code: str
    fatal: bool


def fault_for(code: str | None) -> Fault:
    """A provider chooses its own codes, so anything that could be a sentence or a key is dropped."""
    return Fault(code, code in FATAL_CODES) if code and CODE.fullmatch(code) else Fault("unknown", False)


def classify(error: BaseException) -> Fault:
    match error:
        case TimeoutError() | openai.APITimeoutError():
            return fault_for("timeout")
        case OSError() | openai.APIConnectionError() | openai.WebSocketConnectionClosedError():
            return fault_for("connection_failed")
        case openai.APIStatusError():
            return fault_for(_code_of(error))
        case openai.APIError(code=str(code)):  # sent in the middle of a stream
            return fault_for(code)
        case openai.OpenAIError() | ValueError():
            return fault_for("malformed_response")
    return fault_for(None)


def _code_of(error: openai.APIStatusError) -> str:
    if error.code in FATAL_CODES:
        return error.code
    if error.status_code == 401 and re.search("scope|permission", str(error.body), re.IGNORECASE):
        return "forbidden"  # the key is good, but restricted
    if error.status_code == 400 and re.search("valid API key|API key not valid", str(error.body)):
        return "invalid_api_key"  # Gemini's way of saying so
    return STATUS_CODES.get(error.status_code, f"http_{error.status_code}")
