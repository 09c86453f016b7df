"""A patient who has used every part of Juno, and a way to compare two accounts whose ids all differ."""

import hashlib
import json
import re
from datetime import time, timedelta
from uuid import uuid4
from zipfile import ZipFile

from django.utils import timezone

from accounts.models import Role, User
from symptoms.alerts.services import record_alert
from symptoms.exchange.archive import layout
from symptoms.exchange.archive.writing import write_archive
from symptoms.language.reports import Kind, Report
from symptoms.models import Source
from symptoms.reminders.models import Preferences
from symptoms.reminders.raising import raise_notices
from symptoms.services import log_entry
from symptoms.summary.models import LeftOut
from tests.voice.assistant.chat.files import photo, scanned_letter, upload
from tests.voice.calls.rehearsal.debrief.practice import rehearsed
from tests.voice.conversation import Conversation
from voice.assistant.jobs.queue import run_in_order
from voice.memory import forgetting, services, tasks, upkeep
from voice.thread.services import end_call, release_microphone
from voice.thread.voices.models import VoicePreference

CLINIC = "My cardiologist is at the Larkfield clinic."
WHICH_CLINIC = "What did I tell you my cardiologist's clinic is called?"
AN_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# What a restore changes on purpose, or makes anew. Tests of their own cover these.
SETTLED = {"check_at", "send_at", "told_at", "vector", "embedder", "preview", "voice_profile_id", "job_id"}


def talk(patient, *turns):
    """One typed call. Returns the last reply."""
    conversation = Conversation(patient, sound=False)
    for text in turns:
        before = len(conversation.heard)
        conversation.types(text)
        conversation.listens()
        conversation.pauses(0.5)
    end_call(call=conversation.call)
    release_microphone(call=conversation.call)
    return " ".join(conversation.heard[before:])


def live(writer):
    patient, now = writer.patient, timezone.now()
    services.choose(owner=patient, enabled=True, retention=0)
    talk(patient, "My headache is a six.", CLINIC, WHICH_CLINIC)
    writer.sends("My rash is a 4.", file=upload(photo()))
    writer.sends("A letter from the clinic.", file=upload(scanned_letter()))
    writer.sends("How many headaches this week?")
    run_in_order(owner=patient)
    for words in ("The marzipan argument upset me.", "The new pillow is lovely."):
        log_entry(owner=patient, report=Report(kind=Kind.NOTE, name="note", at=now, quote=words), source=Source.FORM)
    upkeep.index_notes(owner=patient)
    forgetting.forget_passages(owner=patient, passages=patient.passages.filter(text__contains="marzipan"))
    tasks.sweep_memory()

    patient.terms.create(kind="symptom", words="the wobbles", name="dizziness")
    patient.courses.create(name="midodrine", value=2.5, unit="mg", times_a_day=2, parts=["morning"])
    visit = patient.appointments.create(title="POTS clinic", on=now.date() + timedelta(9), time=time(10, 30))
    question = patient.questions.create(appointment=visit, text="Could I try compression tights?")
    LeftOut.objects.create(owner=patient, keys=[f"question:{question.pk}"])
    patient.openings.create(appointment=visit, text="I get dizzy when I stand.", counts_from=now.date())
    rehearsed(patient, appointment=visit, problem="I get dizzy when I stand.")
    stood = patient.stand_tests.create(method="lean", started_at=now, ending="stopped")
    stood.readings.create(standing=True, minute=2, pulse=118, quote="118, a bit lightheaded.")
    record_alert(owner=patient, at=now, concern="faint", source_key=f"message:{uuid4()}")
    Preferences.objects.create(owner=patient, quiet_from=time(22), quiet_until=time(7), show_names=True)
    VoicePreference.objects.update_or_create(owner=patient, defaults={"speed": 80})
    due = now.astimezone(patient.zone)
    reminder = patient.reminders.create(
        about="dose", medicine="midodrine", times=[f"{due:%H:%M}"], since=now - timedelta(1), check_at=now
    )
    raise_notices(reminder=reminder, now=now)


def newcomer(name="new", role=Role.PATIENT):
    return User.objects.create(email=f"{name}@example.org", role=role)


def archive_of(patient, folder):
    with (path := folder / "archive.zip").open("wb") as file:
        write_archive(patient=patient, to=file)
    return path


def members_of(path):
    with ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def zip_of(members, folder):
    with ZipFile(path := folder / "altered.zip", "w") as zipped:
        for name, data in members.items():
            zipped.writestr(name, data)
    return path


def with_rows(members, table, change):
    """The same archive, with the rows that `change` makes of one table's."""
    name, manifest = layout.member_of(table), json.loads(members[layout.MANIFEST])
    rows = change([json.loads(line) for line in members[name].splitlines()])
    manifest["tables"][table]["rows"] = len(rows)
    return members | {name: "".join(f"{json.dumps(row)}\n" for row in rows), layout.MANIFEST: json.dumps(manifest)}


def everything(person):
    """Each restored table's rows, with every id replaced by a digest of the row that it leads to."""
    names, found = {(User, person.pk): "them"}, {}
    for table in layout.restored_tables():
        meta = table.model._meta
        found[table.name] = []
        for row in table.holding.rows(person).values():
            pk = row[meta.pk.attname]
            for field in meta.concrete_fields:
                if field.is_relation and row[field.attname] is not None:
                    row[field.attname] = names.get((field.related_model, row[field.attname]), "someone else's")
            kept = {name: value for name, value in row.items() if name not in {"id", *SETTLED}}
            text = json.dumps(kept, sort_keys=True, default=_spelt)
            names[table.model, pk] = names[str(pk)] = hashlib.sha256(AN_ID.sub("", text).encode()).hexdigest()[:12]
            found[table.name].append(text)
    return {
        table: sorted(AN_ID.sub(lambda match: names.get(match[0], "nowhere"), text) for text in texts)
        for table, texts in found.items()
    }


def _spelt(value):
    return hashlib.sha256(value).hexdigest() if isinstance(value, bytes | memoryview) else value.isoformat()
