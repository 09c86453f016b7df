"""The two requests. Each is sent once, and raises if it fails or its answer is malformed."""

import json
from functools import lru_cache

from openai import OpenAI, RequestOptions
from openai.types.decision import Answer
from openai.types.decision_create_params import DecisionCreateParams
from pydantic import BaseModel

from symptoms.language.reports import Kind
from voice.decisions.hosted.prompts import EXTRACTION, QUESTIONS, Case
from voice.decisions.hosted.verdict import Verdict, questions_about, verdict_from
from voice.engines.endpoints import Endpoint

MOST_PROPOSALS = 16
MOST_OUTPUT_TOKENS = 2000


class Proposal(BaseModel):
    # data/extraction.txt explains the fields. Units and times are not asked for: they are read from the quote.
    kind: Kind
    quote: str
    said: str
    usual_name: str
    same_as: str | None
    present: bool
    severity: float | None
    value: float | None


class Proposals(BaseModel):
    entries: list[Proposal]


class _Answers(BaseModel):
    answers: list[Answer]


def ask_decisions(case: Case, endpoint: Endpoint, *, person: str, seconds: float) -> Verdict:
    body: DecisionCreateParams = {
        "model": endpoint.model,
        "input": [
            {"role": "developer", "content": QUESTIONS["setting"]},
            {"role": "user", "content": [{"type": "input_json", "data": case.record(with_history=True)}]},
        ],
        "questions": questions_about(case),
        "safety_identifier": person,
    }
    # Not `decisions.create`, which is slow to walk the body's types, and builds its result without checking it.
    options: RequestOptions = {"timeout": seconds, "security": {"bearer_auth": True}}
    answered = _client(endpoint).post("/decisions", body=body, options=options, cast_to=bytes)
    return verdict_from(_Answers.model_validate_json(answered).answers, case)


def ask_for_entries(case: Case, endpoint: Endpoint, *, person: str, seconds: float) -> list[Proposal]:
    """A refusal proposes nothing."""
    raw = _client(endpoint).responses.with_raw_response.parse(
        model=endpoint.model,
        instructions=f"{QUESTIONS['setting']}\n{EXTRACTION}",
        input=[{"role": "user", "content": json.dumps(case.record(with_history=False), ensure_ascii=False)}],
        text_format=Proposals,
        reasoning={"effort": "none"},
        max_output_tokens=MOST_OUTPUT_TOKENS,
        store=False,
        safety_identifier=person,
        timeout=seconds,
    )
    try:
        response = raw.parse()
        proposals = response.output_parsed
    except (AttributeError, TypeError, RecursionError) as error:
        raise ValueError("The body is not a response.") from error
    if response.status != "completed":
        raise ValueError("The response was not completed.")
    return proposals.entries[:MOST_PROPOSALS] if proposals else []


@lru_cache(maxsize=1)
def _client(endpoint: Endpoint) -> OpenAI:
    """Shared between threads, so that one connection serves both requests."""
    return OpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key, max_retries=0)
