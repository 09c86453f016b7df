"""What the admins' page and the public page both show. Nothing here is about one listener."""

from dataclasses import dataclass
from typing import Any

from voice.studies.models import Candidate, Clip, Line, Round, State
from voice.studies.results.plots import lead_plot, pick_plot, score_plot, tag_plots
from voice.studies.results.report import report_on
from voice.studies.results.selectors import Answers
from voice.studies.results.wording import not_a_call, verdict_on


@dataclass(frozen=True)
class Heard:
    candidate: Candidate
    lines: list[Line]  # those that it has a clip of


def totals(round: Round, answers: Answers) -> dict[str, Any]:
    """The context of templates/studies/results/totals.html."""
    collecting = round.state == State.OPEN and answers.listeners < round.target
    lines = list(round.study.lines.all())
    context = {"round": round, "study": round.study, "listeners": answers.listeners}
    if not (report := report_on(answers)):
        return context
    main, *others = (score_plot(report, scale) for scale in report.scales)
    return context | {
        "collecting": collecting,
        "verdict": verdict_on(report, collecting=collecting),
        "not_a_call": not_a_call(len(lines)),
        "score_plots": [plot for plot in (main, lead_plot(report), *others) if plot],
        "pick_plots": [pick_plot(report, pick) for pick in report.picks],
        "tag_plots": tag_plots(report),
        "voices": _heard([answers.candidates[voice] for voice in report.main[1].ranking], lines),
    }


def _heard(candidates: list[Candidate], lines: list[Line]) -> list[Heard]:
    clips = Clip.objects.filter(profile__in=[each.profile_id for each in candidates], state=Clip.State.READY)
    ready = set(clips.values_list("profile", "text"))
    return [Heard(each, [line for line in lines if (each.profile_id, line.text) in ready]) for each in candidates]
