import pytest
from django.urls import reverse

from tests.voice.providers.conftest import WARD
from voice.providers.access import access_for
from voice.providers.faults import record_fault
from voice.providers.models import ChatEndpoint, ProviderFault
from voice.providers.usage import record_live_usage
from voice.thread.services import start_call

ADD = reverse("admin:providers_chatendpoint_add")
FORM = {"role": "primary", "label": "Ward server", "base_url": f"{WARD}/v1", "model": "small"}


def test_an_admin_adds_a_self_hosted_server(office, patient):
    office.post(ADD, FORM | {"reasoning_effort": "none"})
    patient.consents.create(provider=WARD)

    endpoint = access_for(patient).chat_primary
    assert (endpoint.model, endpoint.reasoning_effort) == ("small", "none")
    assert endpoint.api_key  # or the SDK would look for OpenAI's


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"key_name": "DATABASE_URL"}, "end in _API_KEY"),
        ({"key_name": "sk-pasted-by-mistake"}, "not the key"),
        ({"key_name": "OPENAI_API_KEY"}, "only ever sent to"),
        ({"key_name": "OPENAI_API_KEY", "base_url": "http://127.0.0.1:9/v1/../elsewhere"}, "only ever sent to"),
        ({"base_url": "http://127.0.0.1:9/v1/"}, "takes OPENAI_API_KEY"),
        ({"base_url": "https://ward.invalid@other.invalid/v1"}, "no password or query"),
        ({"base_url": "https://ward.invalid/v1?key=1"}, "no password or query"),
        ({"base_url": "https://[:::]/v1"}, "Use an address such as"),
        ({"base_url": "https://ward.invalid:99999/v1"}, "Use an address such as"),
        ({"key_name": "BILLING_API_KEY"}, "only to the address in BILLING_BASE_URL"),
        ({"key_name": "GEMINI_API_KEY"}, "only to the address in GEMINI_BASE_URL"),
        ({"base_url": "ward.invalid"}, "Use an address such as"),
    ],
)
def test_an_endpoint_that_could_leak_or_mislead_is_refused(office, openai_key, changes, complaint):
    assert complaint in office.post(ADD, FORM | changes).text
    assert not ChatEndpoint.objects.exists()


def test_a_key_goes_only_to_the_address_that_the_operator_gave_it(office, monkeypatch):
    monkeypatch.setenv("WARD_BASE_URL", f"{WARD}/v1/")
    keyed = FORM | {"key_name": "WARD_API_KEY"}

    office.post(ADD, keyed | {"role": "fallback", "base_url": f"{WARD}/v1/elsewhere"})
    office.post(ADD, keyed)

    assert ChatEndpoint.objects.get().role == "primary"


def test_geminis_key_needs_no_word_from_the_operator_to_go_to_gemini(db):
    gemini = {"base_url": "https://generativelanguage.googleapis.com/v1beta/openai/", "key_name": "GEMINI_API_KEY"}

    ChatEndpoint(**FORM | gemini).full_clean()  # raises if it is refused


def test_a_saved_endpoint_keeps_its_key_but_cannot_take_it_elsewhere(office, chat):
    page = reverse("admin:providers_chatendpoint_change", args=[chat(key_name="WARD_API_KEY").pk])
    keyed = FORM | {"key_name": "WARD_API_KEY", "model": "large"}

    office.post(page, keyed)
    moved = office.post(page, keyed | {"base_url": "http://127.0.0.1:7/v1"})

    assert "WARD_BASE_URL" in moved.text
    assert ChatEndpoint.objects.values_list("model", "base_url").get() == ("large", f"{WARD}/v1")


def test_new_limits_reach_a_call_that_is_open(nudged, office, agreed):
    call = start_call(owner=agreed)
    page = office.get(reverse("admin:providers_limits_changelist")).url

    office.post(page, {"daily_minutes": 5, "speakable_characters": 40, "first_words_seconds": 0.8})

    access = access_for(agreed)
    assert (access.live_seconds_left, access.speakable_characters, access.first_words_seconds) == (300, 40, 0.8)
    assert nudged == [call]


def test_the_front_page_says_what_to_fix_and_clearing_it_ends_the_pause(office, agreed):
    record_fault(provider="openai", purpose="live", code="insufficient_quota", fatal=True)
    front_page = office.get(reverse("admin:index")).text
    assert "quota is used up" in front_page and "Paused until" in front_page

    clearing = {"action": "clear", "_selected_action": ProviderFault.objects.get().pk}
    office.post(reverse("admin:providers_providerfault_changelist"), clearing)

    assert access_for(agreed).live
    assert "quota" not in office.get(reverse("admin:index")).text


def test_the_front_page_names_a_missing_key(office, chat):
    chat(key_name="WARD_API_KEY")

    assert "Set WARD_API_KEY" in office.get(reverse("admin:index")).text


def test_usage_is_totalled_for_each_patient(office, patient, stranger):
    for owner, session, seconds in [(patient, "a", 90), (patient, "b", 60), (stranger, "a", 30)]:
        record_live_usage(call=start_call(owner=owner), session_id=session, seconds=seconds, confirmed=session == "a")

    page = office.get(reverse("admin:providers_liveusage_changelist"))

    totals = [(row.email, row.minutes, row.sessions, row.unconfirmed) for row in page.context["rows"]]
    assert totals == [(patient.email, 2.5, 2, 1), (stranger.email, 0.5, 1, 0)]
    assert "3.0 minutes" in page.text


def test_caps_cannot_be_filtered_by_what_a_patient_said(office):
    address = reverse("admin:providers_patientcap_changelist")

    assert office.get(address, {"patient__turns__text__contains": "a"}).status_code == 400
