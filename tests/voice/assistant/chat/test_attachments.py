from io import BytesIO
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import timezone
from PIL import Image
from pypdf import PdfReader

from symptoms.services import erase_deleted_entries
from tests.sharing import share_with
from tests.voice.assistant.chat.files import PLACE, photo, scanned_letter, upload
from voice.assistant.chat.selectors import recent_messages
from voice.memory.forgetting import forget_everything
from voice.thread.attachments import cleaner, cleaning, services
from voice.thread.attachments.models import Content


@pytest.fixture
def quickly(monkeypatch):
    """For tests of what happens around the cleaning, without a process for each."""
    file = cleaning.CleanFile(kind="photo", media_type="image/jpeg", pages=0, preview=b"small", whole=b"large")
    monkeypatch.setattr(cleaning, "clean", lambda _: file)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_comes_out_upright_and_without_its_location(kind):
    assert PLACE in photo(kind)

    _, preview, whole = cleaner.clean_photo(photo(kind))

    for data in (preview, whole):
        image = Image.open(BytesIO(data))
        assert PLACE not in data
        assert (image.size, dict(image.getexif())) == ((40, 60), {})


def test_an_iphones_photo_is_turned_once_though_it_says_so_twice():
    """Stored 64 by 32, with a red top left corner, and a quarter turn in both its container and its Exif."""
    sideways = Path(__file__).with_name("sideways.heic").read_bytes()
    assert PLACE in sideways

    whole = cleaning.clean(sideways).whole

    image = Image.open(BytesIO(whole))
    is_red = [image.getpixel((x, y))[0] > 128 for y in (16, 48) for x in (8, 24)]
    assert (image.size, is_red) == ((32, 64), [False, True, False, False])
    assert PLACE not in whole


def test_a_scan_keeps_its_picture_and_loses_its_location_scripts_and_files():
    facts, _, whole = cleaner.clean_pdf(scanned_letter())

    letter = PdfReader(BytesIO(whole))
    assert not any(gone in whole for gone in (PLACE, b"Quince", b"Exif", b"JavaScript", b"EmbeddedFile"))
    assert letter.pages[0].images[0].image.tobytes() == Image.open(BytesIO(photo())).tobytes()
    assert facts["pages"] == 1


def test_limits_on_pixels_pages_and_passwords(monkeypatch):
    monkeypatch.setattr(cleaner, "MOST_PIXELS", 2_000)

    with pytest.raises(cleaner.Unfit, match="pixels"):
        cleaner.clean_photo(photo())
    with pytest.raises(cleaner.Unfit, match="pages"):
        cleaner.clean_pdf(scanned_letter(pages=101))
    with pytest.raises(ValidationError, match="needs a password"):
        cleaning.clean(scanned_letter(password="open"))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "something else"),
        (lambda: b"GIF89a", "something else"),
        (lambda: b"", "empty"),
        (lambda: photo()[:200], "damaged"),
        (lambda: photo() + bytes(cleaning.MOST_BYTES), "larger than 15 MB"),
    ],
)
def test_a_file_is_judged_by_its_content_and_a_refusal_saves_nothing(writer, make, cause):
    response = writer.posts("my rash", file=upload(make()))

    assert response.status_code == 400
    assert cause in response.json()["file"][0]
    assert writer.thread == []


def test_a_photo_goes_with_the_symptom_in_its_caption_for_its_owner_alone(writer, browser, patient, clinician):
    assert "photo" in writer.sends("Took cetirizine 10 mg for this rash on my arm", file=upload(photo()))

    attachment = patient.attachments.get()
    served = writer.api.get(writer.thread[0]["attachment"]["path"])
    assert attachment.entry.kind == "symptom"
    assert served["Content-Type"] == "image/jpeg"
    assert "sandbox" in served["Content-Security-Policy"]
    assert PLACE not in served.content
    assert str(attachment.pk) in browser.get("/journal/").text

    share = share_with(clinician, patient=patient, words=True)
    browser.force_login(clinician)
    shared = browser.get(reverse("shared:day", args=[share.pk, timezone.localdate(timezone=patient.zone)])).text
    assert str(attachment.entry_id) in shared
    assert str(attachment.pk) not in shared


def test_a_pdf_is_downloaded_whatever_it_was_called(writer, patient):
    writer.sends("", file=upload(scanned_letter(), "letter.html"))

    served = writer.api.get(writer.thread[0]["attachment"]["path"], headers={"Accept": "application/pdf"})
    assert served["Content-Type"] == "application/pdf"
    assert served["Content-Disposition"].startswith("attachment")
    assert writer.journal == [("document", None)]


@pytest.mark.parametrize("caption", ["", "from the post today"])
def test_a_caption_that_logs_nothing_gets_one_note(writer, patient, quickly, caption):
    writer.posts(caption, id="a", file=upload(b"."))
    reply = writer.sends(caption, id="a", file=upload(b"."))

    note = patient.entries.get()
    assert (note.kind, note.quote, note.attachments.count()) == ("note", caption, 1)
    assert reply == "I've kept the photo in your journal. I don't look at what's in it."
    assert recent_messages(patient, 2)[0].words == f"[photo attached, not shown] {caption}".strip()


def test_it_outlives_the_transcript_and_is_erased_with_its_entry(writer, browser, patient, quickly, time_machine):
    writer.sends("rash on my arm", file=upload(b"."))
    forget_everything(owner=patient)
    services.erase_strays()
    assert Content.objects.count() == 1

    browser.post(reverse("delete_entry", args=[patient.entries.get().pk]))
    time_machine.move_to(timezone.now().timestamp() + 25 * 3600)
    erase_deleted_entries()

    assert Content.objects.count() == 0


def test_deleting_it_keeps_the_entry_and_frees_its_room(writer, browser, patient, quickly, monkeypatch):
    monkeypatch.setattr(services, "MOST_MEGABYTES_KEPT", 8 / 1_000_000)
    writer.sends("rash on my arm", file=upload(b"."))
    assert "make room" in writer.posts("again", file=upload(b".")).json()["file"][0]
    assert len(writer.thread) == 2

    browser.post(reverse("delete_attachment", args=[patient.attachments.get().pk]))

    assert (Content.objects.count(), patient.entries.count()) == (0, 1)
    assert writer.posts("again", file=upload(b".")).status_code == 201
