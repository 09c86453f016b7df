"""Asks a language model for proposals. It gets totals and settings, never a patient's words, and is not trusted."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

import openai
from django.core.exceptions import ValidationError
from pydantic import BaseModel

from voice.engines.endpoints import Endpoint, classify
from voice.providers import faults
from voice.providers.catalogue import configured_services
from voice.providers.models import Purpose
from voice.studies.experiments.models import Variant
from voice.studies.experiments.validity import checked
from voice.studies.review.findings import Findings, findings_in
from voice.studies.review.models import Review
from voice.studies.review.rules import Idea
from voice.thread.call_settings import CallSettings
from voice.thread.voices.models import VoiceProfile

logger = logging.getLogger(__name__)

MOST_IDEAS = 3
MOST_OUTPUT_TOKENS = 2000
MOST_SECONDS = 60


class Change(BaseModel):
    # Looser than CallSettings, so that one bad value loses one idea and not the whole answer.
    setting: str
    value: bool | float | str | list[str]


class Suggestion(BaseModel):
    name: str
    hypothesis: str
    changes: list[Change]


class Suggestions(BaseModel):
    variants: list[Suggestion]


@dataclass(frozen=True)
class Advice:
    asked: Review.Asked
    ideas: Sequence[Idea] = ()
    invalid: int = 0


def advice_on(review: Review, defaults: CallSettings) -> Advice:
    services = faults.working(configured_services())
    endpoint = next((service.endpoint for service in services if service.purpose == Purpose.DECISIONS), None)
    if endpoint is None:
        return Advice(Review.Asked.NO_KEY)
    # Even a total leaves the machine only for those who agreed to this provider.
    agreed = review.read_calls.filter(
        call__owner__consents__provider=endpoint.provider, call__owner__consents__withdrawn_at=None
    )
    findings = findings_in(review.read_calls.filter(pk__in=agreed))
    if not findings or not findings.recurring:
        return Advice(Review.Asked.TOO_FEW)
    voices = list(VoiceProfile.objects.filter(offered=True))
    try:
        suggestions = _ask(endpoint, _brief(findings, defaults, voices))[:MOST_IDEAS]
    except (openai.OpenAIError, OSError, ValueError) as error:
        logger.warning("The review got no proposals from the language model: %s", classify(error).code)
        return Advice(Review.Asked.FAILED)
    ideas = [idea for suggestion in suggestions if (idea := _validated(suggestion, voices))]
    return Advice(Review.Asked.ANSWERED, ideas, len(suggestions) - len(ideas))


def _brief(findings: Findings, defaults: CallSettings, voices: list[VoiceProfile]) -> dict[str, object]:
    return {
        "calls": findings.calls,
        "low_scoring_calls": findings.low_calls,
        "troubles": [
            {"what": each.wording, "percent_of_low_scoring_calls": each.of_low, "percent_of_all_calls": each.of_all}
            for each in findings.recurring
        ],
        "settings_in_force": defaults.as_json(),
        "voices": [{"id": str(voice.pk), "description": voice.description} for voice in voices],
        "schema": CallSettings.model_json_schema(),
    }


def _ask(endpoint: Endpoint, brief: dict[str, object]) -> list[Suggestion]:
    with openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key, max_retries=0) as client:
        raw = client.responses.with_raw_response.parse(
            model=endpoint.model,
            instructions=files(__package__).joinpath("prompt.txt").read_text(encoding="utf-8"),
            input=[{"role": "user", "content": json.dumps(brief, ensure_ascii=False)}],
            text_format=Suggestions,
            reasoning={"effort": "none"},
            max_output_tokens=MOST_OUTPUT_TOKENS,
            store=False,
            timeout=MOST_SECONDS,
        )
        try:
            suggestions = raw.parse().output_parsed
        except (AttributeError, TypeError, RecursionError) as error:
            raise ValueError("The body is not a response.") from error
    if suggestions is None:
        raise ValueError("The model refused, or did not finish.")
    return suggestions.variants


def _validated(suggestion: Suggestion, voices: list[VoiceProfile]) -> Idea | None:
    values = {change.setting: change.value for change in suggestion.changes}
    try:
        settings = checked(CallSettings.model_validate_json(json.dumps(values), strict=True))
    except (ValueError, ValidationError):
        return None
    name, hypothesis = _one_line(suggestion.name, 60), _one_line(suggestion.hypothesis, 400)
    if not name or settings.voice_profile not in (None, *(voice.pk for voice in voices)):
        return None
    return Idea(name, hypothesis, settings, Variant.Origin.MODEL)


def _one_line(text: str, most_characters: int) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:most_characters].strip()
