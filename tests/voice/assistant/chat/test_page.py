import re

from django.urls import reverse
from django.utils import timezone

from voice.assistant.announcing import announce
from voice.assistant.chat.showing import PAGE_SIZE, page_of, work_of
from voice.assistant.results import Link
from voice.assistant.selectors import untold
from voice.thread.services import commit_turn, start_call, write_reply
from voice.thread.utterances import JunoTurn, PatientTurn


def version(patient):
    with timezone.override(patient.zone):  # as in a request
        return page_of(patient).version + work_of(patient).version


def answered(turn, key):
    job = turn.jobs.create(
        owner=turn.owner, revision=1, asked_at=turn.spoken_at, request_json={}, frozen_json={}, state="done"
    )
    links = [Link("See them", "/journal/")]
    return announce(owner=turn.owner, job=job, key=key, kind="result", text="Three.", links=links)


def test_the_page_works_as_a_plain_form_and_words_stay_words(browser, writer):
    browser.post("/chat/", {"text": "<b>headache</b> 6"})
    refused = browser.post("/chat/", {"text": "long " * 1100})

    assert refused.status_code == 400
    assert "&lt;b&gt;headache" in refused.text
    assert "over 5,000 characters" in refused.text
    assert "long " * 1099 in refused.text


def test_a_corrected_entry_is_shown_once_as_it_now_stands(writer, patient):
    writer.sends("headache 6")
    writer.sends("actually it's a seven")

    assert [[entry.severity for entry in line.entries] for line in page_of(patient).lines] == [[], [], [7], []]


def test_a_page_is_told_only_of_changes(browser, writer, patient):
    writer.sends("headache 6")
    shown = {"version": version(patient)}
    assert browser.get("/chat/lines/", shown).status_code == 204

    writer.api.patch(f"/api/v1/entries/{patient.entries.get().pk}/", {"severity": 2})

    assert browser.get("/chat/lines/", shown).status_code == 200


def test_earlier_turns_follow_on_without_a_gap(browser, patient):
    for number in range(PAGE_SIZE + 2):
        write_reply(owner=patient, said=JunoTurn(key=str(number), text="Hello."))

    latest = browser.get("/chat/").text
    earlier = browser.get(re.search(r"/chat/\?before=\d+", latest)[0]).text

    assert re.findall(r'id="line-(\d+)"', earlier + latest) == [str(n + 1) for n in range(PAGE_SIZE + 2)]
    assert (earlier + latest).count('class="when"') == 1
    assert "Show earlier" not in earlier


def test_seeing_an_answer_counts_as_being_told_only_if_it_was_asked_for_here(browser, writer, patient):
    call = start_call(owner=patient)
    commit_turn(call=call, said=PatientTurn(key="1", text="how many"), spoken_at=timezone.now())
    spoken = answered(call.turns.get(), "a")
    typed = answered(patient.turns.get(sequence=writer.posts("how many").json()["sequence"]), "b")
    later = answered(patient.turns.get(sequence=writer.posts("and now").json()["sequence"]), "c")

    browser.post("/chat/seen/", {"before": typed.turn.sequence + 1})

    assert list(untold(patient)) == [spoken, later]
    assert "See them" in browser.get("/chat/work/").text


def test_an_answers_links_outlast_a_thank_you_and_no_more(patient):
    call = start_call(owner=patient)

    def links_after(text):
        commit_turn(call=call, said=PatientTurn(key=text, text=text), spoken_at=timezone.now())
        return [link["label"] for link in work_of(patient, with_links=True).links]

    links_after("how many")
    answered(call.turns.get(), "a")

    assert links_after("thanks") == ["See them"]
    assert links_after("anyway") == []


def test_a_change_to_the_medicine_list_waits_for_its_button(browser, writer, patient):
    writer.sends("Add midodrine 5 mg three times a day to my medicine list")
    button = reverse("answer_approval", args=[patient.approvals.get().pk])
    assert button in browser.get("/chat/work/").text
    assert browser.post(button, {"answer": "maybe"}).status_code == 400
    assert not patient.courses.exists()

    browser.post(button, {"answer": "yes"})
    browser.post(button, {"answer": "yes"})

    assert patient.courses.get().name == "midodrine"
    assert button not in browser.get("/chat/").text


def test_a_waiting_job_can_be_cancelled(browser, writer, patient):
    writer.sends("How many headaches have I had this week?")
    button = reverse("cancel_job", args=[patient.jobs.get().pk])
    assert button in browser.get("/chat/").text

    browser.post(button)

    assert patient.jobs.get().state == "cancelled"
    assert button not in browser.get("/chat/").text


def test_a_forgotten_message_leaves_the_thread_with_its_reply(browser, writer, patient):
    writer.sends("headache 6")

    browser.post(reverse("forget_message", args=[patient.turns.first().pk]))

    assert (writer.thread, writer.journal) == ([], [("headache", 6)])
