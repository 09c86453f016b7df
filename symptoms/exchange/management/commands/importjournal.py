import os
import sys
from argparse import ArgumentTypeError
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from accounts.management.base import UserCommand
from accounts.models import Role, User
from symptoms.exchange.findings import Question, Unreadable
from symptoms.exchange.importing import inline, running
from symptoms.exchange.importing.planning import Progress
from symptoms.exchange.importing.preview import Preview
from symptoms.exchange.models import State
from symptoms.models import KIND_LABELS

LATEST = "latest"


class Command(UserCommand):
    help = "Imports a tracker's export, a spreadsheet or a Juno archive into a journal, adding only what is new."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("file", nargs="?", type=Path, help="recognised by its content, and never changed")
        what.add_argument(
            "--undo", nargs="?", const=LATEST, metavar="ID", help="take back an import, by default the last"
        )
        parser.add_argument("--dry-run", action="store_true", help="show what would happen, and the file's questions")
        parser.add_argument(
            "--answer",
            action="append",
            default=[],
            type=_answer,
            metavar="QUESTION=CHOICE",
            help="answer one of the questions that --dry-run lists; may be repeated",
        )

    def handle(self, *, email: str, file: Path | None, undo: str | None, dry_run: bool, **options: Any) -> None:
        patient = self.find(email)
        if patient.role != Role.PATIENT:
            raise CommandError(f"{patient.email} isn’t a patient, so has no journal.")
        try:
            if file:
                self.bring_in(patient, file, dict(options["answer"]), dry_run=dry_run)
            else:
                self.take_back(patient, undo or LATEST, dry_run=dry_run)
        except Unreadable as refusal:
            where = f"Row {refusal.row}: " if refusal.row else ""
            raise CommandError(f"{where}{refusal.cause} Nothing was imported.") from None
        except ValidationError as refusal:
            raise CommandError(" ".join(refusal.messages)) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run the same command again to finish.", returncode=130) from None

    def bring_in(self, patient: User, path: Path, answers: dict[str, str], *, dry_run: bool) -> None:
        if not path.is_file() or not os.access(path, os.R_OK):
            raise CommandError(
                f"{path} isn’t a file that can be read." if path.exists() else f"There is no file {path}."
            )
        with _progress_bar("Reading" if dry_run else "Importing") as progress:
            if dry_run:
                preview, job = (
                    running.preview_file(patient=patient, path=path, answers=answers, progress=progress),
                    None,
                )
                inline.check_answers(preview, answers)
            else:
                preview, job = inline.import_file(patient=patient, path=path, answers=answers, progress=progress)
        for line in _describe(preview, answers):
            self.stdout.write("".join(letter if letter.isprintable() else " " for letter in line))
        if dry_run:
            self.stdout.write("This was a dry run, so nothing was imported.")
        elif unanswered := preview.unanswered(answers):
            raise CommandError(f"{unanswered[0].text} Say with --answer. Nothing was imported.")
        elif job and job.restores:
            self.stdout.write(f"Restored the archive into {patient.email}.")
        elif job:
            self.stdout.write(f"Added {preview.new:,}, updated {preview.updated:,}, skipped {preview.skipped:,}.")
            self.stdout.write(f"To take it back: juno importjournal {patient.email} --undo {job.pk}")
        elif preview.known:
            self.stdout.write("Nothing in this file is new.")
        else:
            cause = f" {preview.skips[0].reason}" if preview.skips else ""
            raise CommandError(f"No row of this file could be imported.{cause}")

    def take_back(self, patient: User, which: str, *, dry_run: bool) -> None:
        standing = (
            job for job in patient.imports.exclude(state=State.UNDONE) if job.added or job.updated or job.restores
        )
        if not (job := next((job for job in standing if which in (LATEST, str(job.pk))), None)):
            raise CommandError(f"{patient.email} has no {'' if which == LATEST else 'such '}import to undo.")
        if job.restores:
            raise CommandError("That import restored a whole account from an archive, which can’t be undone.")
        if not dry_run:
            with _progress_bar("Undoing") as progress:
                inline.undo_now(job=job, progress=progress)
        done = "Would undo" if dry_run else "Undid"
        self.stdout.write(
            f"{done} the import of {job.file_name}, which added {job.added:,} and updated {job.updated:,}."
        )


def _answer(text: str) -> tuple[str, str]:
    question, _, choice = text.rpartition("=")
    if not question or not choice:
        raise ArgumentTypeError(f"“{text}” should look like QUESTION=CHOICE; --dry-run lists both")
    return question.strip(), choice.strip()


@contextmanager
def _progress_bar(doing: str) -> Iterator[Progress]:
    shape = "{l_bar}{bar}| {elapsed}"
    with tqdm(desc=doing, total=100, file=sys.stderr, bar_format=shape, mininterval=0.5, miniters=0) as bar:

        def advance(fraction: float) -> None:
            bar.update(max(0, int(fraction * 100) - bar.n))

        yield advance
        advance(1)


def _describe(preview: Preview, answers: Mapping[str, str]) -> Iterator[str]:
    yield f"{preview.format}, {preview.since} to {preview.until}" if preview.since else preview.format
    for label, number in (preview.restores or {}).items():
        yield f"  {label:<24}{number:>9,}"
    if preview.kinds:
        yield f"  {'':<14}{'new':>9}{'updated':>9}{'already there':>15}"
    for kind, count in preview.kinds.items():
        yield f"  {KIND_LABELS[kind]!s:<14}{count.new:>9,}{count.updated:>9,}{count.known:>15,}"
    for skip in preview.skips:
        more = ", …" if skip.count > len(skip.rows) else ""
        rows = f" (row{'s' * (len(skip.rows) > 1)} {', '.join(map(str, skip.rows))}{more})" if skip.rows else ""
        yield f"Skipped {skip.count:,}: {skip.reason}{rows}"
    for _choices, alike in groupby(preview.questions, lambda question: list(question.choices)):
        yield from _ask(list(alike), answers)
    for key in sorted(answers.keys() - {question.key for question in preview.questions}):
        yield f"Ignored --answer {key}, which this file doesn’t ask."


def _ask(questions: Sequence[Question], answers: Mapping[str, str]) -> Iterator[str]:
    """They have the same choices, which are listed once."""
    for question in questions:
        chosen = answers.get(question.key, question.default)
        yield f"{question.text} " + (f"Taken as: {question.choices.get(chosen, chosen)}" if chosen else "Not answered.")
        choices = f", with one of: {', '.join(question.choices)}" if question is questions[0] else ", likewise"
        yield f'  --answer "{question.key}=CHOICE"{choices}'
