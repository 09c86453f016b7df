from tests.voice.engines.chat.listener import endpoint
from voice.calls.rehearsal.models import DoctorAttempt
from voice.calls.rehearsal.services import record_doctors_attempt, start_rehearsal
from voice.engines.chat.records import Record, Result, Role
from voice.engines.endpoints import classify
from voice.providers.models import ProviderFault


def test_an_attempt_and_its_fault_are_kept_but_not_for_a_deleted_rehearsal(patient):
    rehearsal, model = start_rehearsal(owner=patient), endpoint("http://127.0.0.1", "first")
    late = Record(role=Role.PRIMARY, endpoint=model, result=Result.LATE, fault=classify(TimeoutError()), input_tokens=9)

    record_doctors_attempt(rehearsal.call, late)
    assert list(rehearsal.doctor_attempts.values_list("model", "result", "input_tokens")) == [("first", "late", 9)]
    assert ProviderFault.objects.get().code == "timeout"

    rehearsal.delete()
    record_doctors_attempt(rehearsal.call, late)
    assert not DoctorAttempt.objects.exists()
