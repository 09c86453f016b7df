import json
import re

from playwright.sync_api import expect

from tests.browser.people import Person


def test_typing_starts_a_call_whose_entries_can_be_corrected_and_undone_in_place(robin):
    robin.types("I have a headache, about a six")
    expect(robin.entry("Headache")).to_contain_text("6/10")
    expect(robin.box).to_be_empty()
    assert not robin.microphone_is_open()

    robin.page.get_by_role("link", name="Edit headache").click()
    robin.page.get_by_role("radio", name="4").check()
    robin.presses("Save")
    expect(robin.entry("Headache")).to_contain_text("4/10")
    expect(robin.page.get_by_role("link", name="Edit headache")).to_be_focused()

    robin.presses("Undo headache")
    expect(robin.entry("Removed: Headache")).to_be_visible()
    assert robin.journal() == []
    robin.presses("Put back")
    expect(robin.entry("Headache")).to_contain_text("4/10")

    robin.types("<b>I feel sick</b>")
    expect(robin.own_captions.last).to_contain_text("<b>I feel sick</b>")
    expect(robin.entry("Nausea")).to_be_visible()
    robin.types("undo that")
    expect(robin.entry("Removed: Nausea")).to_be_visible()
    robin.types("that's all")
    expect(robin.status).to_have_text("Call ended")


def test_a_reload_keeps_the_call_the_mute_and_the_draft_and_greets_nobody(robin):
    robin.starts_a_silent_call()
    robin.types("I took ten milligrams of propranolol")
    expect(robin.reply("propranolol")).to_be_visible()
    said = robin.replies.all_text_contents()
    robin.flips("Sound")
    robin.presses("Tap to mute")
    robin.box.fill("and my knee")

    robin.audio_received.clear()
    robin.page.reload()
    expect(robin.status).to_have_text("Muted")
    expect(robin.entry("Propranolol")).to_be_visible()
    expect(robin.box).to_have_value("and my knee")
    robin.page.wait_for_timeout(1000)
    expect(robin.replies).to_have_text(said)
    assert robin.audio_received == []


def test_earlier_entries_and_links_do_not_pass_for_the_latest(robin):
    link = robin.page.get_by_role("link", name="See the entry")
    robin.starts_a_silent_call()
    robin.types("Headache about a six")
    expect(robin.entry("Headache")).to_be_visible()
    robin.types("How many headaches this week?")
    expect(link).to_be_visible()
    later = ["Nausea", "Dizziness", "Fatigue", "Palpitations", "Brain fog", "Knee pain", "Back pain"]
    for symptom in later:
        robin.types(f"{symptom} about a four")
        expect(robin.reply(symptom.lower())).to_be_visible()
        expect(link).to_have_count(0)

    robin.page.reload()

    expect(robin.entries).to_contain_text(["Headache", *later])
    expect(robin.own_captions.filter(has_text="Headache")).to_have_count(0)


def test_a_turn_lost_with_the_connection_is_sent_again_and_logged_once(robin):
    ids = []

    def lose_the_first_turn(socket):
        server = socket.connect_to_server()

        def forward(frame):
            if (message := json.loads(frame))["type"] == "text":
                ids.append(message["id"])
                if len(ids) == 1:
                    return socket.close(code=4500)
            return server.send(frame)

        socket.on_message(forward)

    robin.page.route_web_socket("**/calls/**", lose_the_first_turn)
    robin.page.reload()
    robin.types("I have a headache")
    expect(robin.entry("Headache")).to_be_visible()
    expect(robin.own_captions).to_have_count(1)
    assert (len(ids), len(set(ids)), len(robin.journal())) == (2, 1, 1)


def test_a_call_carries_on_after_the_server_is_killed(robin, server):
    robin.starts_a_silent_call()
    server.stop()
    expect(robin.status).to_contain_text("Reconnecting")
    robin.types("I have a headache")
    expect(robin.own_captions).to_contain_text("Sending…", use_inner_text=True)
    server.serve()
    expect(robin.entry("Headache")).to_be_visible()
    expect(robin.status).to_have_text("Listening")


def test_a_turn_that_the_server_refuses_goes_back_in_the_box(robin):
    robin.starts_a_silent_call()
    robin.page.evaluate(
        """() => {
          const box = document.getElementById("draft");
          for (let n = 1; n <= 60; n++) {
            box.value = `thanks ${n}`;
            box.form.requestSubmit();
          }
        }"""
    )
    expect(robin.notice).to_be_visible()
    expect(robin.box).to_have_value(re.compile(r"thanks 5\d"))  # the allowance refills, so any one might get through


def test_a_draft_that_is_too_long_stays_in_the_box_and_is_not_left_for_the_next_person(robin):
    essay = "tired " * 1000
    robin.types(essay)
    expect(robin.notice).to_contain_text("5,000 characters")
    robin.page.reload()
    expect(robin.box).to_have_value(essay)

    robin.page.context.clear_cookies()
    someone_else = Person(robin.page).signs_up()
    expect(someone_else.status).to_have_text("Ready when you are")
    assert "tired" not in robin.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    expect(someone_else.box).to_be_empty()


def test_a_refused_microphone_says_what_to_do_and_typing_works(arrive):
    robin = arrive(permissions=[]).signs_up()
    robin.presses("Start talking")
    expect(robin.notice).to_contain_text("microphone is blocked")
    expect(robin.box).to_be_focused()
    robin.types("I have a headache")
    expect(robin.entry("Headache")).to_be_visible()


def test_plain_http_says_why_there_is_no_microphone_and_typing_works(arrive, server):
    robin = arrive(base_url=server.plain_http_url).signs_up()
    expect(robin.notice).to_contain_text("only over HTTPS")
    robin.types("I have a headache")
    expect(robin.entry("Headache")).to_be_visible()
    expect(robin.replies.last).to_contain_text("headache", ignore_case=True)


def test_an_unsure_answer_brings_guidance_that_stays_until_it_is_dismissed(robin):
    robin.starts_a_silent_call()
    robin.types("I have some chest pain")
    expect(robin.page.locator("#check")).to_contain_text("new, worse or different")
    robin.presses("Not sure")
    guidance = robin.page.get_by_role("region", name="Get help now")
    expect(guidance).to_be_focused()
    expect(guidance.get_by_role("link", name="999")).to_have_attribute("href", "tel:999")

    robin.presses("End the call")
    robin.page.reload()
    expect(guidance.get_by_role("link", name="999")).to_be_in_viewport(ratio=1)
    robin.presses("Dismiss")
    expect(guidance).to_be_hidden()
