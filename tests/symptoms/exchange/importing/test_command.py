import pytest
from django.core.management import CommandError, call_command

from tests.symptoms.exchange.importing.conftest import SAMPLES, bearable, dose


@pytest.fixture
def run(importer, patient, capsys):
    def run(*arguments, email=patient.email):
        call_command("importjournal", email, *map(str, arguments))
        return capsys.readouterr()

    return run


def test_a_dry_run_an_import_with_an_answer_and_its_undo(run, importer):
    path = importer.file(content := (SAMPLES / "daylio_8col.csv").read_bytes())
    assert '--answer "mood:drained=CHOICE"' in run(path, "--dry-run").out
    assert (importer.journal("name"), importer.patient.imports.count()) == ([], 0)

    said = run(path, "--answer", "mood:drained=2")
    assert ("Added 4" in said.out, "100%" in said.err, "%" in said.out) == (True, True, False)
    assert ("drained", 2) in importer.journal("original_value", "value")
    assert "Nothing in this file is new" in run(path).out

    assert "Would undo" in run("--undo", "--dry-run").out
    assert len(importer.journal("name")) == 4
    run("--undo")
    assert (importer.journal("name"), path.read_bytes()) == ([], content)


def test_a_misspelt_answer_is_pointed_out(run):
    said = run(SAMPLES / "daylio_8col.csv", "--dry-run", "--answer", "mood:draned=2", "--answer", "mood:drained=2").out
    assert ("Ignored --answer mood:draned" in said, said.count("Ignored")) == (True, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([SAMPLES / "missing.csv"], "There is no file"),
        ([SAMPLES], "isn’t a file"),
        ([SAMPLES / "flaredown_kaggle.csv"], "many people"),
        ([SAMPLES / "daylio_8col.csv", "--answer", "mood:drained=9"], "must be one of: unscored, 1"),
        ([SAMPLES / "daylio_8col.csv", "--answer", "drained"], "QUESTION=CHOICE"),
        (["--undo"], "no import to undo"),
    ],
)
def test_a_refusal_names_its_cause(run, importer, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)
    assert importer.journal("name") == []


def test_a_file_whose_every_row_is_skipped_is_a_failure(run, importer):
    with pytest.raises(CommandError, match="No row of this file could be imported"):
        run(importer.file(bearable(dose().replace("2021", "2099"))))


def test_only_a_patient_has_a_journal_and_only_their_own_imports(run, importer, clinician, stranger):
    job = importer.imports(bearable(dose()))
    with pytest.raises(CommandError, match="isn’t a patient"):
        run(SAMPLES / "visible.csv", email=clinician.email)
    with pytest.raises(CommandError, match="no such import"):
        run("--undo", job.pk, email=stranger.email)
