"""Model-written, model-labelled sentences, one a line."""

from pathlib import Path

EMERGENCIES, WORTH_A_QUESTION, CALM = (
    Path(__file__).with_name(f"{name}.txt").read_text().splitlines()
    for name in ("emergencies", "worth_a_question", "calm")
)
