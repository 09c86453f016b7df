import pytest
from django.urls import reverse

from accounts.push.addresses import is_push_service
from accounts.push.services import MOST_DEVICES, add_device, server_keys


@pytest.mark.parametrize(
    ("address", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a1:B-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA", True),
        ("https://web.push.apple.com/QGx", True),
        ("https://wns2-ln2p.notify.windows.com/w/?token=BQ%2b", True),
        ("https://push.invalid/send", False),
        ("https://fcm.googleapis.com.invalid/send", False),
        ("https://fcm.googleapis.com@push.invalid/send", False),
        ("https://push.invalid/web.push.apple.com/send", False),
        ("http://fcm.googleapis.com/send", False),
        ("https://fcm.googleapis.com/send\n", False),
    ],
)
def test_only_known_push_services_are_believed(address, known):
    """Judged as text: nothing is sent."""
    assert is_push_service(address) == known


def test_loopback_is_refused_outside_tests(browser, patient, push_service, settings):
    settings.PUSH_TO_LOOPBACK = False
    response = browser.post(reverse("add_device"), push_service.subscription)
    assert "only through the push services" in response.json()["error"]
    assert not patient.devices.exists()


@pytest.mark.parametrize("flaw", [{"public_key": "AAAA"}, {"secret": "é"}, {"secret": "AAAA"}, {"address": ""}])
def test_broken_keys_are_refused(browser, patient, push_service, flaw):
    assert browser.post(reverse("add_device"), push_service.subscription | flaw).status_code == 400
    assert not patient.devices.exists()


def test_a_device_is_signed_for_with_the_key_on_the_page_until_it_signs_out(browser, patient, push_service):
    page = browser.get(reverse("reminders"))
    for _ in range(2):
        browser.post(reverse("add_device"), push_service.subscription, headers={"User-Agent": "Android Firefox/140"})
        browser.post(reverse("test_reminders"))  # the second is too soon
    assert [message["title"] for message in push_service.shown] == ["A test from Juno"]
    assert push_service.signed_with == page.context["push_key"] == server_keys().for_browsers
    assert patient.devices.get().label == "Firefox on Android"

    browser.post(reverse("account_logout"))
    assert not patient.devices.exists()


def test_a_browser_that_changes_hands_gets_only_its_new_owners_reminders(patient, stranger, phone):
    add_device(owner=stranger, label="Phone", **phone.subscription)
    assert (patient.devices.count(), stranger.devices.count()) == (0, 1)


def test_devices_are_limited(browser, patient, push_service):
    for number in range(MOST_DEVICES):
        patient.devices.create(address=str(number))
    assert "up to 10 devices" in browser.post(reverse("add_device"), push_service.subscription).json()["error"]


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (500, True), (307, True)])
def test_an_expired_device_is_removed_and_a_redirect_is_not_followed(patient, day, remind, phone, status, kept):
    remind("08:00")
    phone.status = status
    day.reaches("03-03 08:00")
    assert (patient.devices.exists(), len(phone.requests)) == (kept, 1)
