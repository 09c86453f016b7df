import errno
import io

import pytest
from django.core.management import CommandError, call_command

from symptoms.exchange.management.commands import exportjournal


def export(person, path, *options):
    call_command("exportjournal", person.email, str(path), *options, stdout=io.StringIO())


@pytest.mark.parametrize(
    ("name", "options", "start"),
    [("a.csv", [], b"\xef\xbb\xbfDate"), ("a.zip", [], b"PK"), ("a.csv", ["--format=fhir"], b'{"resourceType"')],
)
def test_the_file_is_private_and_of_the_format_asked_for(patient, log, tmp_path, name, options, start):
    log()
    export(patient, tmp_path / name, *options)
    (file,) = tmp_path.iterdir()
    assert (file.name, file.stat().st_mode & 0o777) == (name, 0o600)
    assert file.read_bytes().startswith(start)


def test_a_file_is_replaced_only_when_that_is_asked_for(patient, tmp_path):
    (file := tmp_path / "a.csv").write_text("precious")
    with pytest.raises(CommandError, match="--overwrite"):
        export(patient, file)
    assert file.read_text() == "precious"

    export(patient, file, "--overwrite")
    assert b"Date" in file.read_bytes()


def test_a_full_disk_leaves_the_old_file_and_nothing_else(patient, tmp_path, monkeypatch):
    def fill_up(*, journal, to):
        to.write(b"Date")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(exportjournal, "write_csv", fill_up)
    (tmp_path / "a.csv").write_text("precious")
    with pytest.raises(CommandError, match="No space left"):
        export(patient, tmp_path / "a.csv", "--overwrite")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


@pytest.mark.parametrize(("name", "cause"), [("a.txt", "--format"), ("missing/a.csv", "No such file")])
def test_a_bad_name_gets_its_cause(patient, tmp_path, name, cause):
    with pytest.raises(CommandError, match=cause):
        export(patient, tmp_path / name)


def test_a_clinician_has_no_journal(clinician, tmp_path):
    with pytest.raises(CommandError, match="not a patient"):
        export(clinician, tmp_path / "a.csv")
