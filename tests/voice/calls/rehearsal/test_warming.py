from types import SimpleNamespace

from voice.calls.rehearsal import warming
from voice.calls.rehearsal.script.building import build_scene


def test_both_voices_start_to_load_while_the_patient_chooses_a_doctor(client, patient, monkeypatch):
    loading = []
    for module in (warming, warming.casting):
        monkeypatch.setattr(module, "local_voices", lambda: SimpleNamespace(load=loading.append))
    monkeypatch.setattr(warming, "warm_up_the_rest", lambda: loading.append("the judge"))
    client.force_login(patient)

    client.get("/rehearse/")

    scene = build_scene(patient)
    assert set(loading) >= {scene.juno.local_voice, scene.doctor.local_voice, "the judge"}
