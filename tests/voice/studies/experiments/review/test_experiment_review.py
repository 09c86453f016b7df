from datetime import timedelta
from functools import partial

import pytest
from django.urls import reverse
from django.utils import timezone

from symptoms.language.reports import Intent
from symptoms.models import Entry
from tests.voice.studies.experiments.review.calls import held_by_others, reviewed
from voice.calls.tracing.trace import Mark, Moment
from voice.studies.experiments import services as experiments
from voice.studies.experiments.models import Layer, Variant
from voice.studies.experiments.patients.services import set_participation
from voice.studies.results.statistics import Estimate
from voice.studies.review import job, services, tasks
from voice.studies.review.evidence import Evidence, Verdict, may_start_by_itself, verdict_on
from voice.studies.review.findings import Finding, findings_in
from voice.studies.review.models import Proposal, ReadCall, Replay, Review
from voice.studies.review.rules import ideas_for
from voice.studies.review.troubles import WORDING, Trouble, troubles_in
from voice.studies.scoring.measures import Measures
from voice.studies.scoring.models import Score
from voice.thread.call_settings import CallSettings
from voice.thread.outcomes import Outcome, Question, Topic
from voice.thread.voices.delivery import Request


def running_bandit(**values):
    variant = experiments.save_variant(name="Brief", settings={"brief": True})
    bandit = experiments.create_experiment(name="Manner", method="bandit", variants=[variant], **values)
    experiments.start(experiment=bandit)
    return bandit


@pytest.fixture
def proposal(db):
    review = Review.objects.create(state="done")
    return review.proposals.create(name="Slower", origin="rule", state="waiting", settings_json={"pace": 0.9})


def test_a_review_finds_the_trouble_keeps_what_mends_it_and_drops_what_does_not(rough_call, rough_calls, page):
    smooth = held_by_others(rough_call, 5)
    Score.objects.filter(call__in=smooth).update(talked_over=0, reward=0.9)
    entries = Entry.with_deleted.count()

    review = reviewed()

    assert findings_in(review.read_calls.all()).recurring == [Finding(Trouble.TALKED_OVER, of_low=100, of_all=50)]
    assert {(each.settings.patience, each.state, each.verdict) for each in review.proposals.all()} == {
        (1.4, "dropped", "no_gain"),
        (2, "waiting", "better"),
    }
    assert Replay.objects.filter(call__in=smooth).exists(), "Calls that went well are replayed too."
    assert not ReadCall.objects.filter(call=rough_call).exists()
    assert (Entry.with_deleted.count(), Variant.objects.count()) == (entries, 0)
    shown = page()
    assert "Juno talked over the patient in <b>50%</b> of calls" in shown
    assert "can’t know how the patient would have reacted" in shown
    assert "no working OpenAI key" in shown
    assert "headache" not in shown
    assert "caller" not in shown


def test_a_proposal_is_compared_with_a_replay_and_not_with_the_real_score(rough_calls):
    Score.objects.update(reward=0.01)

    assert reviewed().proposals.get(settings_json__patience=1.4).verdict == "no_gain"


def test_four_patients_are_too_few_however_often_they_call(rough_call, page):
    first, *_ = held_by_others(rough_call, 4)
    held_by_others(rough_call, 3, reviewed=False)
    Score.objects.create(call=first.owner.calls.create(), talked_over=1, reward=0)

    assert not reviewed().proposals.exists()
    assert "Totals are hidden" in page()


def test_a_trouble_of_a_few_patients_is_not_reported(rough_calls):
    Score.objects.exclude(call=rough_calls[0]).update(talked_over=0)

    assert findings_in(reviewed().read_calls.all()).recurring == []


def test_nothing_is_proposed_that_is_in_force_or_was_declined(rough_calls):
    services.decline(proposal=reviewed().proposals.get(state="waiting"))
    assert [each.settings.patience for each in reviewed().proposals.all()] == [1.4]
    assert ReadCall.objects.count() == 5

    Proposal.objects.all().delete()
    Layer.objects.create(settings_json={"patience": 2})
    assert not reviewed().proposals.exists()


def test_a_good_proposal_starts_small_only_where_the_admin_chose_that(rough_calls):
    chosen, other = running_bandit(admits_proposals=True), running_bandit()

    admitted = reviewed().proposals.get(state="admitted")

    arm = chosen.arms.get(variant=admitted.variant)
    assert (arm.variant.settings, arm.variant.origin) == (CallSettings(patience=2), "rule")
    assert 0 < arm.share <= 0.1
    assert (chosen.arms.count(), other.arms.count()) == (3, 2)


def test_withdrawal_takes_a_patient_out_of_the_findings_and_the_replays(rough_calls, page):
    reviewed()
    leaver = rough_calls[0].owner
    assert "Own settings" in page()

    set_participation(owner=leaver, reviewed=False)

    assert (ReadCall.objects.count(), Replay.objects.count()) == (4, 8)
    shown = page()
    assert "talked over the patient in" not in shown
    assert "Own settings" not in shown
    assert "Its figures are hidden" in shown


def test_a_patient_who_withdraws_during_their_replay_leaves_nothing(rough_calls, monkeypatch):
    leaver, read = rough_calls[0].owner, job.recording_of

    def withdraw_meanwhile(call):
        if call.owner == leaver:
            set_participation(owner=leaver, reviewed=False)
        return read(call)

    monkeypatch.setattr(job, "recording_of", withdraw_meanwhile)

    assert {each.verdict for each in reviewed().proposals.all()} == {"too_few"}
    assert not Replay.objects.filter(call__owner=leaver).exists()


def test_a_call_with_a_broken_trace_holds_up_no_other(rough_call, rough_calls):
    (broken,) = held_by_others(rough_call, 1)
    broken.trace_parts.update(moments_json=[{"at": "soon"}])

    assert reviewed().proposals.get(state="waiting").replays.count() == 5


@pytest.mark.parametrize(
    ("settings", "gain", "margin", "entries", "verdict", "starts"),
    [
        ({"patience": 2}, 0.03, 0.01, 2, Verdict.BETTER, True),
        ({"patience": 2}, 0.03, 0.05, 2, Verdict.UNCERTAIN, True),
        ({"patience": 2}, 0, 0, 2, Verdict.NO_GAIN, False),
        ({"pace": 0.9}, 0, 0, 2, Verdict.HARMLESS, True),
        ({"pace": 0.9}, -0.01, 0.05, 2, Verdict.WORSE, False),
        ({"follow_ups": "none"}, 0.03, 0.01, 1.8, Verdict.LOSES_ENTRIES, False),
        ({"adaptation": False}, 0, 0, 2, Verdict.UNSEEN, False),
        ({"patience": 2, "tools": []}, 0.03, 0.01, 2, Verdict.BETTER, False),
    ],
)
def test_verdicts(settings, gain, margin, entries, verdict, starts):
    interval = Estimate(gain, gain - margin, gain + margin)
    evidence = Evidence(5, 5, {"entries_saved": 2}, {"entries_saved": entries}, interval, 0.5)

    assert verdict_on(CallSettings(**settings), evidence) == verdict
    assert may_start_by_itself(CallSettings(**settings), verdict) == starts


def test_troubles_come_from_the_score_the_trace_the_turns_and_the_requests():
    skipped = Outcome(intent=Intent.SKIP, answers=Question(Topic.SEVERITY, "1"))
    bad = Measures(
        entries_corrected=1, talked_over=1, repeats=1, longest_silence=4, abandoned=True, errors=1, rating=-1
    )
    moments = [Moment(0, Mark.NOT_HEARD), Moment(1, Mark.STOP_PRESSED)]

    assert troubles_in(bad, moments, [skipped], {Request.SLOWER: 1, Request.FASTER: 1}) == list(WORDING)
    assert troubles_in(Measures(entries_saved=1), [], [Outcome(answers=Question(Topic.ANYTHING_ELSE))], {}) == []


def test_rules_step_from_the_defaults_and_stay_within_the_limits():
    defaults = CallSettings(patience=1.8, pace=0.75, follow_ups="fewer")
    troubles = [Trouble.TALKED_OVER, Trouble.TOO_FAST, Trouble.ABANDONED, Trouble.ERRORS]

    proposed = [idea.settings.as_json() for idea in ideas_for(troubles, defaults)]

    assert proposed == [{"patience": 2}, {"patience": 2}, {"pace": 0.7}, {"follow_ups": "none"}]


def test_approving_twice_starts_it_once(proposal, client, page):
    bandit, url = running_bandit(), reverse("approve_proposal", args=[proposal.pk])

    assert "has started with a small share" in client.post(url, {"experiment": bandit.pk}, follow=True).text
    assert "no longer waiting" in client.post(url, {"experiment": bandit.pk}, follow=True).text
    assert bandit.arms.filter(variant__name="Slower", starts_small=True).count() == 1


def test_a_proposal_keeps_waiting_if_its_bandit_has_stopped(proposal, client, page):
    bandit, url = running_bandit(), reverse("approve_proposal", args=[proposal.pk])
    experiments.stop_everything()

    for choice in (bandit.pk, "nonsense"):
        client.post(url, {"experiment": choice})
        assert not Variant.objects.filter(name="Slower").exists()
    assert "no longer running" in page()
    assert "is now a variant" in client.post(url, follow=True).text
    assert reverse("variant", args=[Variant.objects.get(name="Slower").pk]) in client.get(reverse("review")).text


def test_a_review_is_due_daily_if_there_is_something_new(patient):
    now = timezone.now()
    Score.objects.create(call=patient.calls.create(), reward=0, scored_at=now)
    assert services.due_review(now) is None

    set_participation(owner=patient, reviewed=True)
    services.close_review(review_id=services.due_review(now).pk, finished=True)
    assert services.due_review(now + timedelta(days=2)) is None

    Score.objects.create(call=patient.calls.create(), reward=0)
    assert services.due_review(now + timedelta(hours=23)) is None
    assert services.due_review(now + timedelta(hours=25))


def test_one_review_runs_at_a_time_until_it_is_given_up_for_lost(db):
    review = services.request_review()
    assert [services.claim_review(review_id=review.pk) for _ in range(2)] == [True, False]
    assert services.request_review() == review

    services.due_review(timezone.now() + timedelta(hours=3))

    assert services.request_review() != review


@pytest.mark.parametrize(("survives", "state"), [(True, "done"), (False, "failed")])
def test_the_task_leaves_the_work_to_a_child_process(client, page, monkeypatch, survives, state):
    handed_over, poll = [], partial(client.get, reverse("review"), headers={"HX-Trigger": "review-under-way"})
    monkeypatch.setattr(tasks, "run_aside", lambda *work, most_seconds: handed_over.append(work) or survives)
    client.post(reverse("review_now"))
    assert "under way" in page()
    assert poll().status_code == 204

    tasks.run_due_review()

    review = Review.objects.get()
    assert (handed_over, review.state) == ([(job.review_calls, review.pk)], state)
    assert ("The last review failed" in page()) != survives
    assert poll()["HX-Refresh"] == "true"
