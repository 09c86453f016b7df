"""The tasks that Celery's beat sends, and how often."""

from typing import Any


def _every(seconds: int, task: str, *, expires: bool = True) -> dict[str, Any]:
    """A run that expires is dropped once the next is due, so that they don't pile up behind a busy worker."""
    return {"task": task, "schedule": seconds} | ({"options": {"expires": seconds}} if expires else {})


SCHEDULE = {
    "sweep stale turns": _every(5, "voice.decisions.tasks.sweep_turns"),
    "sweep the chat": _every(10, "voice.assistant.chat.tasks.sweep_chat"),
    "sweep jobs": _every(5, "voice.assistant.tasks.sweep_jobs"),
    "sweep memory": _every(60, "voice.memory.tasks.sweep_memory"),
    "expire memory": _every(600, "voice.memory.tasks.expire_memory"),
    "erase deleted entries": _every(600, "symptoms.tasks.erase_deleted_entries", expires=False),
    "sweep summary PDFs": _every(10, "symptoms.summary.tasks.sweep_pdfs"),
    "sweep imports": _every(5, "symptoms.exchange.tasks.sweep_imports"),
    "sweep restorations": _every(600, "symptoms.exchange.archive.tasks.sweep_restorations", expires=False),
    "sweep downloads": _every(30, "symptoms.exchange.downloads.tasks.sweep_downloads"),
    "send reminders": _every(15, "symptoms.reminders.tasks.sweep_reminders"),
    "forget old reminders": _every(3600, "symptoms.reminders.tasks.forget_old_reminders", expires=False),
    "scrub the database": _every(600, "accounts.tasks.scrub_database"),
    "sweep erasures": _every(15, "accounts.tasks.sweep_erasures"),
    "score calls": _every(30, "voice.studies.scoring.tasks.score_calls"),
    "judge calls": _every(60, "voice.studies.scoring.tasks.judge_calls"),
    "settle returns": _every(600, "voice.studies.scoring.tasks.settle_returns", expires=False),
    "sweep experiments": _every(60, "voice.studies.experiments.tasks.sweep_experiments"),
    "finish full trials": _every(300, "voice.studies.experiments.trials.tasks.finish_trials", expires=False),
    "review calls": _every(30, "voice.studies.review.tasks.run_due_review"),
    "compare models": _every(10, "voice.studies.comparison.tasks.answer_invented_conversations"),
    "sweep clips and voices": _every(10, "voice.studies.tasks.sweep"),
}
