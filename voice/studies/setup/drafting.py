"""Writing a study, and saying how listeners reach it."""

from collections.abc import Iterable
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from voice.studies.models import Invitation, Line, Question, Scale, State, Study, Tag
from voice.studies.setup.candidates import add_candidates
from voice.studies.setup.questionnaire import Questionnaire
from voice.studies.setup.services import lock, request_round_clips
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.selectors import default_profile

INVITATIONS_AT_ONCE, MOST_INVITATIONS = 1000, 20_000


@transaction.atomic
def create_study(*, key: UUID, questionnaire: Questionnaire, profiles: Iterable[VoiceProfile], target: int) -> Study:
    """With its first round, in which the current voice is the control. The same key gives the same study."""
    study, created = Study.objects.get_or_create(pk=key)
    if created:
        _write(study, questionnaire)
        first = study.rounds.create(number=1, target=target)
        first.candidates.create(profile=default_profile(), control=True)
        add_candidates(round=first, profiles=profiles)
    return study


@transaction.atomic
def edit_study(*, study: Study, questionnaire: Questionnaire) -> None:
    lock(study)
    if study.state != State.DRAFT:
        raise ValidationError(_("This study has opened, so what listeners are told and asked can’t change."))
    _write(study, questionnaire)
    request_round_clips(study.rounds.get())


@transaction.atomic
def delete_study(*, study: Study) -> None:
    lock(study)
    if study.state != State.DRAFT:
        raise ValidationError(_("This study has opened, so it can be closed but not deleted."))
    study.delete()


def set_recruiting(
    *, study: Study, by_invitation: bool, panel_parameter: str, completion_link: str, screened_out_link: str = ""
) -> None:
    study.by_invitation, study.panel_parameter = by_invitation, panel_parameter
    study.completion_link, study.screened_out_link = completion_link, screened_out_link
    study.save(update_fields=["by_invitation", "panel_parameter", "completion_link", "screened_out_link"])


@transaction.atomic
def invite(*, study: Study, total: int) -> int:
    """Makes invitations until there are `total`, so asking twice makes no more. Returns how many it made."""
    lock(study)
    if study.state == State.CLOSED:
        raise ValidationError(_("This study is over, so nobody can be invited."))
    if total > MOST_INVITATIONS:
        raise ValidationError(_("A study can have %d invitations at most.") % MOST_INVITATIONS)
    wanted = range(study.invitations.count(), total)
    return len(Invitation.objects.bulk_create(Invitation(study=study) for _number in wanted))


def _write(study: Study, questionnaire: Questionnaire) -> None:
    """Parts are ordered by id, and no answer refers to a draft's, so they are all written afresh."""
    study.title, study.consent = questionnaire.title, questionnaire.consent
    study.save(update_fields=["title", "consent"])
    for parts in (study.lines, study.questions, study.scales, study.tags):
        parts.all().delete()
    Line.objects.bulk_create(Line(study=study, text=text) for text in questionnaire.lines)
    Question.objects.bulk_create(Question(study=study, **fields) for fields in questionnaire.questions)
    Scale.objects.bulk_create(Scale(study=study, **fields) for fields in questionnaire.scales)
    Tag.objects.bulk_create(Tag(study=study, text=text) for text in questionnaire.tags)
