"""Every route, as every kind of visitor. A new route fails here until ROUTES says who may use it."""

import re
from dataclasses import dataclass, field

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from accounts.models import Installation, Role, User
from accounts.sharing.models import Access
from accounts.tokens import issue_token
from symptoms.language.reports import Kind, Report
from symptoms.models import Source
from symptoms.services import log_entry
from tests.sharing import share_with
from tests.voice.calls.rehearsal.debrief.practice import rehearsed
from tests.voice.studies.builders import make_round
from voice.providers.models import ChatEndpoint, Limits, PatientCap
from voice.studies.experiments.models import Experiment, Variant
from voice.studies.review.models import Review
from voice.studies.scoring.models import Question
from voice.thread.attachments.models import Content
from voice.thread.services import start_call

SECRET = "zebra stripes"  # the name of the owner's entry and token
WORDS = "okapi whispers"  # what the owner said, which is not shared
INLINE_CODE = re.compile(rb"<style|<script(?![^>]*(src=|application/json))|<\w[^<>]*\s(style|on[a-z]+)=")

IN, SIGN_IN, FORBIDDEN, NOT_FOUND = "let in", "asked to sign in", "forbidden", "not found"
VISITORS = ("anonymous", "owner", "stranger", "clinician", "admin")

ANYONE = (IN, IN, IN, IN, IN)
SIGNED_IN = (SIGN_IN, IN, IN, IN, IN)
PATIENTS = (SIGN_IN, IN, IN, FORBIDDEN, FORBIDDEN)
OWNER = (SIGN_IN, IN, NOT_FOUND, FORBIDDEN, FORBIDDEN)
NOT_ADMINS = (SIGN_IN, IN, IN, IN, FORBIDDEN)
ADMINS = (SIGN_IN, FORBIDDEN, FORBIDDEN, FORBIDDEN, IN)
READER = (SIGN_IN, NOT_FOUND, NOT_FOUND, IN, NOT_FOUND)  # the clinician holds the share
NO_READER = (SIGN_IN, NOT_FOUND, NOT_FOUND, NOT_FOUND, NOT_FOUND)
NOBODY = (SIGN_IN, FORBIDDEN, FORBIDDEN, FORBIDDEN, FORBIDDEN)


@dataclass
class Route:
    access: tuple[str, ...]  # what happens to each of VISITORS
    methods: str = "GET"
    args: list[str] = field(default_factory=list)  # keys of the `things` fixture, or literal values
    shared: tuple[str, ...] = READER  # for a reading page, the same under /shared/ID/


ROUTES = {
    "home": Route(ANYONE),
    "theme": Route(ANYONE, "POST"),
    "readyz": Route(ANYONE),
    "metrics": Route((NOT_FOUND,) * len(VISITORS)),  # until it has a token
    "talk": Route(PATIENTS),
    # Chat
    "chat": Route(PATIENTS, "GET POST"),
    "chat_lines": Route(PATIENTS),
    "chat_seen": Route(PATIENTS, "POST"),
    "chat_work": Route(PATIENTS),
    "forget_message": Route(OWNER, "GET POST", ["message"]),
    "cancel_job": Route(OWNER, "POST", ["job"]),
    "answer_approval": Route(OWNER, "POST", ["approval"]),
    "attachment": Route(OWNER, "GET", ["attachment"]),
    "attachment_file": Route(OWNER, "GET", ["attachment"]),
    "attachment_preview": Route(OWNER, "GET", ["attachment"]),
    "delete_attachment": Route(OWNER, "POST", ["attachment"]),
    # Journal
    "journal": Route(PATIENTS, "GET POST"),
    "add_entry": Route(PATIENTS, "GET POST"),
    "show_entry": Route(OWNER, "GET", ["entry"]),
    "edit_entry": Route(OWNER, "GET POST", ["entry"]),
    "delete_entry": Route(OWNER, "POST", ["entry"]),
    "restore_entry": Route(OWNER, "POST", ["entry"]),
    "names": Route(PATIENTS, "GET POST"),
    "forget_name": Route(PATIENTS, "POST"),
    # Stand tests
    "stand_test_start": Route(PATIENTS),
    "stand_tests": Route(PATIENTS),
    "patterns": Route(PATIENTS),
    "stand_test": Route(OWNER, "GET", ["stand_test"]),
    "delete_stand_test": Route(OWNER, "POST", ["stand_test"]),
    # Timeline
    "care": Route(PATIENTS),
    "timeline": Route(PATIENTS),
    "calendar": Route(PATIENTS),
    "tap": Route(PATIENTS, "POST"),
    "undo_tap": Route(OWNER, "POST", ["entry"]),
    "day": Route(PATIENTS, "GET", ["2025-01-06"]),
    "entries": Route(PATIENTS),
    # Summary
    "summary": Route(PATIENTS),
    "leave_out_of_summary": Route(PATIENTS, "POST"),
    "remove_opening": Route(OWNER, "POST", ["opening"]),
    "request_summary_pdf": Route(PATIENTS, "POST"),
    "summary_pdf_progress": Route(OWNER, "GET", ["pdf"], shared=NO_READER),
    "summary_pdf": Route(OWNER, "GET", ["pdf"], shared=NO_READER),
    # Medicines and appointments
    "call_errands": Route(PATIENTS),
    "medicines": Route(PATIENTS),
    "add_medicine": Route(PATIENTS, "GET POST"),
    "change_medicine": Route(OWNER, "GET POST", ["course"]),
    "stop_medicine": Route(OWNER, "GET POST", ["course"]),
    "fix_medicine": Route(OWNER, "GET POST", ["course"]),
    "remove_medicine": Route(OWNER, "POST", ["course"]),
    "appointments": Route(PATIENTS),
    "add_appointment": Route(PATIENTS, "GET POST"),
    "edit_appointment": Route(OWNER, "GET POST", ["appointment"]),
    "remove_appointment": Route(OWNER, "POST", ["appointment"]),
    "add_question": Route(PATIENTS, "GET POST"),
    "edit_question": Route(OWNER, "GET POST", ["question"]),
    "move_question": Route(OWNER, "POST", ["question"]),
    "remove_question": Route(OWNER, "POST", ["question"]),
    # Reminders, and the installed app
    "reminders": Route(PATIENTS),
    "add_reminder": Route(PATIENTS, "GET POST"),
    "edit_reminder": Route(OWNER, "GET POST", ["reminder"]),
    "stop_reminder": Route(OWNER, "POST", ["reminder"]),
    "reminder_preferences": Route(PATIENTS, "GET POST"),
    "pause_reminders": Route(PATIENTS, "POST"),
    "resume_reminders": Route(PATIENTS, "POST"),
    "test_reminders": Route(PATIENTS, "POST"),
    "due_reminders": Route(PATIENTS),
    "reply_to_reminder": Route(OWNER, "POST", ["notice"]),
    "reply_from_notification": Route(ANYONE, "POST"),  # its ticket is the key
    "add_device": Route(PATIENTS, "POST"),
    "remove_device": Route(OWNER, "POST", ["device"]),
    "manifest": Route(ANYONE),
    "service_worker": Route(ANYONE),
    "offline": Route(ANYONE),
    # Rehearsals
    "rehearse": Route(PATIENTS, "GET POST"),
    "rehearsal": Route(OWNER, "GET", ["debriefed"]),
    "rehearsal-debrief": Route(OWNER, "GET", ["debriefed"]),
    "rehearsal-opening": Route(OWNER, "POST", ["debriefed"]),
    "rehearsal-keep": Route(OWNER, "POST", ["debriefed"]),
    "rehearsal-delete": Route(OWNER, "POST", ["debriefed"]),
    # Memory
    "memory": Route(PATIENTS),
    "switch_memory": Route(PATIENTS, "POST"),
    "keep_transcripts": Route(PATIENTS, "POST"),
    "forget_everything": Route(PATIENTS, "GET POST"),
    "correct_fact": Route(OWNER, "GET POST", ["fact"]),
    "forget_fact": Route(OWNER, "POST", ["fact"]),
    "past_calls": Route(PATIENTS),
    "transcript": Route(OWNER, "GET", ["call"]),
    "forget_call": Route(OWNER, "POST", ["call"]),
    "show_turn": Route(OWNER, "GET", ["turn"]),
    "forget_turn": Route(OWNER, "POST", ["turn"]),
    # Import and export
    "your_data": Route(PATIENTS, "GET POST"),
    "upload_piece": Route(PATIENTS, "PUT DELETE", ["import"]),  # any id will do: it is joined to the sender's own
    "finish_upload": Route(PATIENTS, "POST", ["import"]),
    "import": Route(OWNER, "GET", ["import"]),
    "import_progress": Route(OWNER, "GET", ["import"]),
    "answer_import": Route(OWNER, "POST", ["import"]),
    "confirm_import": Route(OWNER, "POST", ["import"]),
    "cancel_import": Route(OWNER, "POST", ["import"]),
    "undo_import": Route(OWNER, "POST", ["import"]),
    "request_download": Route(PATIENTS, "POST"),
    "download_progress": Route(OWNER, "GET", ["download"]),
    "download_file": Route(OWNER, "GET", ["download"]),
    "discard_download": Route(OWNER, "POST", ["download"]),
    # Accounts
    "account_signup": Route(ANYONE, "GET POST"),
    "account_login": Route(ANYONE, "GET POST"),
    "account_logout": Route(ANYONE, "GET POST"),
    "account_inactive": Route(ANYONE),
    "account_change_password": Route(SIGNED_IN, "GET POST"),
    "account_reset_password": Route(ANYONE, "GET POST"),
    "account_reset_password_done": Route(ANYONE),
    "account_reset_password_from_key": Route(ANYONE, "GET", ["1", "expired"]),
    "start": Route(SIGNED_IN),
    "settings": Route(SIGNED_IN, "GET POST"),
    "account_reauthenticate": Route(SIGNED_IN, "GET POST"),
    "mfa_authenticate": Route(ANYONE, "GET POST"),
    "mfa_index": Route(SIGNED_IN),
    "mfa_activate_totp": Route(SIGNED_IN, "GET POST"),
    "mfa_deactivate_totp": Route(NO_READER, "GET POST"),  # nobody here has a second factor
    "mfa_view_recovery_codes": Route(NO_READER),
    "mfa_download_recovery_codes": Route(NO_READER),
    "mfa_generate_recovery_codes": Route(SIGNED_IN, "GET POST"),
    "erase_account": Route(NOT_ADMINS, "GET POST"),
    "create_token": Route(NOT_ADMINS, "POST"),
    "revoke_token": Route((SIGN_IN, IN, NOT_FOUND, NOT_FOUND, FORBIDDEN), "POST", ["token"]),
    "your_voice": Route(PATIENTS, "GET POST"),
    "voice_sample": Route(PATIENTS),
    "hosted": Route(PATIENTS, "GET POST"),
    "taking_part": Route(PATIENTS, "GET POST"),
    "call_rating": Route(OWNER, "GET POST", ["call"]),
    # Sharing
    "sharing": Route(PATIENTS),
    "invite": Route(PATIENTS, "GET POST"),
    "share_link": Route(OWNER, "GET POST", ["share"]),
    "revoke_share": Route(OWNER, "POST", ["share"]),
    "open_invitation": Route(ANYONE, "GET POST"),
    "invitation": Route(ANYONE, "GET POST"),
    "register_from_invitation": Route(ANYONE, "GET POST"),
    "clinic": Route(NOT_ADMINS, "GET POST"),
    "mark_visit": Route(READER, "POST", ["share"]),
    "shared_fhir": Route(READER, "GET", ["share"]),
    "carer_add": Route(READER, "GET POST", ["share"]),
    "carer_undo": Route(NO_READER, "POST", ["share", "entry"]),  # the entry is not theirs
    # Setting up studies
    "studies": Route(ADMINS),
    "study": Route(ADMINS, "GET", ["draft_study"]),
    "round": Route(ADMINS, "GET", ["draft_round"]),
    "next_round": Route(ADMINS, "POST", ["draft_round"]),
    "add_study": Route(ADMINS, "GET POST"),
    "study_reach": Route(ADMINS),
    "edit_study": Route(ADMINS, "GET POST", ["draft_study"]),
    "close_study": Route(ADMINS, "POST", ["draft_study"]),
    "delete_study": Route(ADMINS, "POST", ["draft_study"]),
    "recruiting": Route(ADMINS, "GET POST", ["draft_study"]),
    "invite_listeners": Route(ADMINS, "POST", ["draft_study"]),
    "study_invitations": Route(ADMINS, "GET", ["draft_study"]),
    "round_progress": Route(ADMINS, "GET", ["draft_round"]),
    "add_candidates": Route(ADMINS, "POST", ["draft_round"]),
    "round_target": Route(ADMINS, "POST", ["draft_round"]),
    "repair_round": Route(ADMINS, "POST", ["draft_round"]),
    "open_round": Route(ADMINS, "POST", ["draft_round"]),
    "close_round": Route(ADMINS, "POST", ["draft_round"]),
    "discard_round": Route(ADMINS, "POST", ["draft_round"]),
    "rewrite_candidate": Route(ADMINS, "GET POST", ["draft_candidate"]),
    "remove_candidate": Route(ADMINS, "POST", ["draft_round", "draft_candidate"]),
    # Experiments on real calls
    "experiments": Route(ADMINS),
    "add_experiment": Route(ADMINS, "GET POST"),
    "add_ready_trial": Route(ADMINS, "GET POST", ["new_voice"]),
    "trial_reach": Route(ADMINS),
    "stop_experiments": Route(ADMINS, "POST"),
    "experiment": Route(ADMINS, "GET", ["experiment"]),
    "start_experiment": Route(ADMINS, "POST", ["experiment"]),
    "stop_experiment": Route(ADMINS, "POST", ["experiment"]),
    "discard_experiment": Route(ADMINS, "POST", ["experiment"]),
    "add_arm": Route(ADMINS, "POST", ["experiment"]),
    "probabilities_csv": Route(ADMINS, "GET", ["experiment"]),
    "pause_arm": Route(ADMINS, "POST", ["arm"]),
    "resume_arm": Route(ADMINS, "POST", ["arm"]),
    "variants": Route(ADMINS),
    "add_variant": Route(ADMINS, "GET POST"),
    "variant": Route(ADMINS, "GET", ["variant"]),
    "revise_variant": Route(ADMINS, "GET POST", ["variant"]),
    "promote_variant": Route(ADMINS, "POST", ["variant"]),
    "call_defaults": Route(ADMINS),
    "promote_layer": Route(ADMINS, "POST", ["layer"]),
    "undo_layer": Route(ADMINS, "POST", ["layer"]),
    # Taking part in a study, where the link is the only key
    "listen": Route(ANYONE, "GET POST", ["study_link"]),
    "listen_invited": Route(ANYONE, "GET POST", ["study_invitation"]),
    "listening": Route(ANYONE, "GET", ["listener"]),
    "listening_questions": Route(ANYONE, "GET POST", ["listener"]),
    "listening_voice": Route(ANYONE, "GET POST", ["listener", "1"]),
    "listening_audio": Route((NOT_FOUND,) * len(VISITORS), "GET", ["listener", "1"]),  # the round isn't open
    "listening_picks": Route(ANYONE, "GET POST", ["listener"]),
    "listening_withdraw": Route(ANYONE, "GET POST", ["listener"]),
    # Voice profiles
    "voice_profiles": Route(ADMINS),
    "add_voice_profile": Route(ADMINS, "GET POST"),
    "voice_profile": Route(ADMINS, "GET POST", ["voice_profile"]),
    "edit_voice_profile": Route(ADMINS, "GET POST", ["voice_profile"]),
    "offer_voice_profile": Route(ADMINS, "POST", ["voice_profile"]),
    "delete_voice_profile": Route(ADMINS, "POST", ["voice_profile"]),
    "create_voice": Route(ADMINS, "GET POST", ["voice_profile"]),
    "voice_clip": Route(ADMINS, "GET POST", ["voice_clip"]),
    "voice_clip_audio": Route(ADMINS, "GET", ["voice_clip"]),
    "created_voices": Route(ADMINS),
    "remove_created_voice": Route(ADMINS, "POST", ["creation"]),
    # Offline review
    "review": Route(ADMINS),
    "review_now": Route(ADMINS, "POST"),
    "approve_proposal": Route(ADMINS, "POST", ["proposal"]),
    "decline_proposal": Route(ADMINS, "POST", ["proposal"]),
    # Comparing models
    "comparison": Route(ADMINS),
    "run_comparison": Route(ADMINS, "POST"),
    "model_prices": Route(ADMINS, "GET POST"),
    "promote_model": Route(ADMINS, "POST"),
    "next_pair": Route(ADMINS, "POST", ["patients"]),
    "blind_pair": Route(ADMINS, "GET POST", ["call"]),  # any id will do: a pair that is gone leads back to the list
    # Scoring
    "scoring": Route(ADMINS),
    "set_weights": Route(ADMINS, "POST"),
    "add_scoring_question": Route(ADMINS, "POST"),
    "retire_scoring_question": Route(ADMINS, "POST", ["scoring_question"]),
    # Results of studies
    "round_results": Route(ADMINS, "GET", ["rated_round"]),
    "round_comments": Route(ADMINS, "GET", ["rated_round"]),
    "answers_csv": Route(ADMINS, "GET", ["rated_round"]),
    "totals_csv": Route(ADMINS, "GET", ["rated_round"]),
    "results_clip": Route(ADMINS, "GET", ["rated_round", "rated_voice", "rated_line"]),
    "promote_voice": Route(ADMINS, "POST", ["rated_round"]),
    "undo_promotion": Route(ADMINS, "POST", ["rated_round", "promotion"]),
    "publish_results": Route(ADMINS, "POST", ["rated_round"]),
    "public_results": Route(ANYONE, "GET", ["published"]),
    "public_round": Route(ANYONE, "GET", ["published", "1"]),
    "public_clip": Route(ANYONE, "GET", ["published", "1", "rated_voice", "rated_line"]),
    # API
    "api-shared-list": Route(SIGNED_IN),
    "api-shared-entries": Route(READER, "GET POST", ["share"]),
    "api-shared-undo": Route(NO_READER, "DELETE", ["share", "entry"]),
    "api-shared-insights": Route(READER, "GET", ["share"]),
    "api-shared-fhir": Route(READER, "GET", ["share"]),
    "api-fhir": Route(PATIENTS),
    "api-schema": Route(ANYONE),
    "api-entry-list": Route(PATIENTS, "GET POST"),
    "api-entry-detail": Route(OWNER, "GET PUT PATCH DELETE", ["entry"]),
    "api-entry-restore": Route(OWNER, "POST", ["entry"]),
    "api-insights": Route(PATIENTS),
    "api-messages": Route(PATIENTS, "GET POST"),
    "api-attachment": Route(OWNER, "GET DELETE", ["attachment"]),
    "api-call-list": Route(PATIENTS, "GET POST"),
    "api-call-detail": Route(OWNER, "GET", ["call"]),
    "api-call-rating": Route(OWNER, "GET PUT", ["call"]),
    # Admin
    "admin:index": Route(ADMINS),
    "admin:login": Route((SIGN_IN,) * len(VISITORS), "GET POST"),
    "admin:jsi18n": Route(ADMINS),
    "admin:app_list": Route(ADMINS, "GET", ["accounts"]),
    "admin:accounts_user_changelist": Route(ADMINS, "GET POST"),
    "admin:accounts_user_add": Route(ADMINS, "GET POST"),
    "admin:accounts_user_change": Route(ADMINS, "GET POST", ["patient"]),
    "admin:accounts_user_history": Route(ADMINS, "GET", ["patient"]),
    "admin:accounts_user_delete": Route(NOBODY, "GET POST", ["patient"]),
    "admin:accounts_installation_changelist": Route(ADMINS),
    "admin:accounts_installation_add": Route(NOBODY, "GET POST"),
    "admin:accounts_installation_change": Route(ADMINS, "GET POST", ["installation"]),
    "admin:accounts_installation_history": Route(ADMINS, "GET", ["installation"]),
    "admin:accounts_installation_delete": Route(NOBODY, "GET POST", ["installation"]),
    "admin:providers_chatendpoint_changelist": Route(ADMINS),
    "admin:providers_chatendpoint_add": Route(ADMINS, "GET POST"),
    "admin:providers_chatendpoint_change": Route(ADMINS, "GET POST", ["chat"]),
    "admin:providers_chatendpoint_history": Route(ADMINS, "GET", ["chat"]),
    "admin:providers_chatendpoint_delete": Route(ADMINS, "GET POST", ["chat"]),
    "admin:providers_patientcap_changelist": Route(ADMINS),
    "admin:providers_patientcap_add": Route(ADMINS, "GET POST"),
    "admin:providers_patientcap_change": Route(ADMINS, "GET POST", ["cap"]),
    "admin:providers_patientcap_history": Route(ADMINS, "GET", ["cap"]),
    "admin:providers_patientcap_delete": Route(ADMINS, "GET POST", ["cap"]),
    "admin:providers_limits_changelist": Route(ADMINS),
    "admin:providers_limits_add": Route(NOBODY, "GET POST"),
    "admin:providers_limits_change": Route(ADMINS, "GET POST", ["limits"]),
    "admin:providers_limits_history": Route(ADMINS, "GET", ["limits"]),
    "admin:providers_limits_delete": Route(NOBODY, "GET POST", ["limits"]),
    "admin:providers_providerfault_changelist": Route(ADMINS, "GET POST"),
    "admin:providers_liveusage_changelist": Route(ADMINS),
    "admin:providers_replyattempt_changelist": Route(ADMINS),
    "admin:rehearsal_doctorattempt_changelist": Route(ADMINS),
}


@pytest.fixture(scope="module")
def users(django_db_setup, django_db_blocker):
    """Each of VISITORS. They and their things are made once, since no visit leaves a trace."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield {
            "anonymous": None,
            "owner": User.objects.create(email="patient@example.org", timezone="America/New_York", country="US"),
            "stranger": User.objects.create(email="stranger@example.org", timezone="Europe/London", country="GB"),
            "clinician": User.objects.create(email="clinician@example.org", role=Role.CLINICIAN),
            "admin": User.objects.create(email="admin@example.org", role=Role.ADMIN),
        }
        transaction.set_rollback(True)


@pytest.fixture(scope="module")
def things(users):
    patient, clinician = users["owner"], users["clinician"]
    report = Report(kind=Kind.SYMPTOM, name=SECRET, at=timezone.now(), quote=WORDS, original_value=WORDS, site=WORDS)
    issue_token(user=patient, name=SECRET)
    stand_test = patient.stand_tests.create(method="lean", started_at=timezone.now())
    stand_test.readings.create(standing=False, minute=5, pulse=70, quote=SECRET)
    call, now = start_call(owner=patient), timezone.now()
    photo = patient.attachments.create(kind="photo", media_type="image/jpeg", size=1)
    Content.objects.create(attachment=photo, preview=WORDS.encode(), whole=WORDS.encode())
    draft = make_round(state="draft")
    rated = make_round("Cedar", state="closed", results_token="published")
    return {
        "variant": (variant := Variant.objects.create(name="Brief", settings_json={"brief": True})).pk,
        "experiment": (experiment := Experiment.objects.create(name="Brevity", method="bandit")).pk,
        "arm": experiment.arms.create(variant=variant).pk,
        "layer": variant.promotions.create(kind="first", settings_json=variant.settings_json).pk,
        "proposal": Review.objects.create().proposals.create(name="Slower").pk,
        "scoring_question": Question.objects.create(text="Was Juno brief?").pk,
        "rated_round": rated.pk,
        "rated_voice": (rated_voice := rated.candidates.last()).pk,
        "rated_line": rated.study.lines.first().pk,
        "promotion": rated_voice.profile.promotions.create(occasion="exhausted").pk,
        "draft_study": draft.study_id,
        "draft_round": draft.pk,
        "draft_candidate": draft.candidates.create(profile=rated_voice.profile, earlier=rated_voice).pk,
        "voice_profile": (voice := draft.candidates.last().profile).pk,
        "voice_clip": voice.clips.first().pk,
        "creation": voice.creations.create(state="unknown").pk,
        "study_link": draft.study.token,
        "study_invitation": draft.study.invitations.create().code,
        "listener": draft.listeners.create().token,
        "fact": patient.facts.create(kind="other", subject=WORDS, text=WORDS, quote=WORDS, said_at=now).pk,
        "turn": patient.turns.create(call=call, key="a", sequence=1, speaker="patient", text=WORDS, spoken_at=now).pk,
        "attachment": photo.pk,
        "message": patient.turns.create(key="b", sequence=2, speaker="patient", text=WORDS, spoken_at=now).pk,
        "job": patient.jobs.create(
            turn=call.turns.get(), revision=1, asked_at=now, request_json={}, frozen_json={}, state="cancelled"
        ).pk,
        "approval": patient.approvals.create(arguments={}, statement=WORDS, expires_at="2100-01-01T00:00Z").pk,
        "stand_test": stand_test.pk,
        "import": patient.imports.create(file_name=WORDS, size=1, state="done").pk,
        "download": patient.downloads.create(format="csv", state="ready").pk,
        "patient": patient.pk,
        "pdf": patient.summary_pdfs.create(since="2025-01-06", until="2025-01-06", state="ready").pk,
        "share": share_with(clinician, patient=patient, relation="carer").pk,
        "entry": log_entry(owner=patient, report=report, source=Source.FORM).pk,
        "course": patient.courses.create(name=SECRET).pk,
        "reminder": (reminder := patient.reminders.create(about="other", text=WORDS, since=now, check_at=now)).pk,
        "notice": patient.notices.create(reminder=reminder, due_at=now, expires_at=now).pk,
        "device": patient.devices.create().pk,
        "appointment": patient.appointments.create(title=SECRET, on="2100-01-01").pk,
        "question": patient.questions.create(text=SECRET).pk,
        "token": patient.api_tokens.get().pk,
        "call": call.pk,
        "debriefed": rehearsed(patient, ("doctor", WORDS)).call_id,
        "opening": patient.openings.create(text=WORDS, counts_from=now).pk,
        "installation": Installation.objects.create().pk,
        "chat": ChatEndpoint.objects.create(role="primary", label="Ward", base_url="http://127.0.0.1:9/chat").pk,
        "cap": PatientCap.objects.create(patient=patient).pk,
        "limits": Limits.objects.create().pk,
    }


def route_names(resolver, prefix=""):
    for route in resolver.url_patterns:
        if isinstance(route, URLResolver):
            yield from route_names(route, f"{prefix}{route.namespace}:" if route.namespace else prefix)
        else:
            yield prefix + (route.name or f"unnamed {route.pattern}")


READING_PAGES = set(route_names(get_resolver("symptoms.reading_urls")))
ROUTES |= {
    f"shared:{name}": Route(route.shared, route.methods, ["share", *route.args])
    for name, route in ROUTES.items()
    if name in READING_PAGES
}


def visit(user, method, url):
    """Leaves no trace, so that each visitor finds the same things there."""
    with transaction.atomic():
        browser = Client()
        if user:
            browser.force_login(user)
        response = browser.generic(method, url)
        response.logged = Access.objects.exists()
        transaction.set_rollback(True)
    return response


def outcome(response):
    assert response.status_code not in (405, 429, 500)
    if response.status_code == 401 or "/login/?next=" in response.get("Location", ""):
        return SIGN_IN
    return {403: FORBIDDEN, 404: NOT_FOUND}.get(response.status_code, IN)


def test_the_table_has_every_route():
    assert set(route_names(get_resolver())) == set(ROUTES)


@pytest.mark.parametrize(("name", "method"), [(name, how) for name in ROUTES for how in ROUTES[name].methods.split()])
def test_each_visitor_gets_what_the_table_says(name, method, things, users, db):
    url = reverse(name, args=[things.get(arg, arg) for arg in ROUTES[name].args])

    responses = {visitor: visit(users[visitor], method, url) for visitor in VISITORS}

    assert tuple(map(outcome, responses.values())) == ROUTES[name].access
    for visitor, response in responses.items():
        reads_a_share = visitor == "clinician" and ROUTES[name].access == READER
        body = response.getvalue().lower()
        assert response["Content-Security-Policy"].count("default-src") == 1
        assert not INLINE_CODE.search(body), "The Content-Security-Policy forbids inline scripts and styles."
        assert visitor == "owner" or reads_a_share or SECRET.encode() not in body
        assert visitor == "owner" or WORDS.encode() not in body
        if reads_a_share:
            assert response.logged
            assert users["owner"].email.encode() not in body, "Show `share.patient_name` instead."
        assert visitor == "anonymous" or "no-store" in response["Cache-Control"]
