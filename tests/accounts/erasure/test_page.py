import pytest
from django.urls import reverse

from accounts import tasks
from accounts.models import User

PASSWORD = "a quiet evening indoors"


@pytest.fixture
def tries(client, patient, monkeypatch, django_capture_on_commit_callbacks):
    def try_password(password):
        with django_capture_on_commit_callbacks(execute=True):
            return client.post(reverse("erase_account"), {"password": password}, follow=True)

    monkeypatch.setattr(tasks.finish_erasure, "delay", tasks.finish_erasure)
    patient.set_password(PASSWORD)
    patient.save()
    client.force_login(patient)
    return try_password


def test_a_patient_signs_in_again_and_their_account_is_gone(tries, log):
    log()

    assert "Your account is closed" in tries(PASSWORD).text
    assert not User.objects.exists()


def test_someone_who_finds_the_phone_unlocked_gets_five_guesses(tries):
    for guess in ("", *"abcde"):
        assert "Nothing was deleted" in tries(guess).text

    assert "Too many tries" in tries(PASSWORD).text
    assert User.objects.get().is_active


def test_an_account_with_no_password_must_choose_one_first(tries, client, patient):
    patient.set_unusable_password()
    patient.save()
    client.force_login(patient)

    assert "Choose a password first" in tries(patient.password).text
    assert User.objects.get().is_active


def test_with_the_queue_away_the_account_is_still_closed_and_left_for_the_sweeper(tries, monkeypatch):
    def refuse(person_id):
        raise ConnectionError

    monkeypatch.setattr(tasks.finish_erasure, "delay", refuse)

    assert "Your account is closed" in tries(PASSWORD).text
    assert User.objects.get(is_active=False).erasing_at
