"""One attempt at one job. Only the attempt that holds the job's claim can write, or say anything."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from accounts.locks import lock_person
from accounts.models import User
from voice.assistant.jobs import approving, cancelling, lines, services
from voice.assistant.jobs.progress import note, note_write, progress_of
from voice.assistant.models import Announcement, Job
from voice.assistant.planner.loop import may_plan, plan
from voice.assistant.results import Ambiguous, Answer, NeedsApproval, Result, Started
from voice.assistant.steps import Step
from voice.assistant.tools.dispatch import READERS, run_step
from voice.decisions.hosted.lease import spare_thread
from voice.engines.speech.pronunciation import sentences
from voice.thread.outcomes import Question, Topic

MOST_LOOKS = 1200  # at a step that has started: ten minutes' worth


class ClaimLost(Exception):
    """The job was cancelled, forgotten, or given to another worker."""


class Attempt:
    def __init__(self, job: Job) -> None:
        self._job, self._claim = job, job.claim
        self._ran: list[tuple[Step, Result]] = []

    def run(self) -> None:
        try:
            self._work()
        except (ClaimLost, User.DoesNotExist):
            return
        except (OperationalError, InterfaceError):
            raise  # the database is away, which is not the job's fault; the sweeper comes back to it
        except Exception as error:
            self._fail(error)

    def _work(self) -> None:
        progress, request = progress_of(self._job), services.request_of(self._job)
        if progress.to_do is not None:
            self._follow(progress.to_do)
        elif progress.written or not self._plan():
            # A model might choose otherwise a second time, so no request goes on once it has written.
            if writes := progress_of(self._job).unannounced:
                self._finish([*writes, Answer(text=lines.INTERRUPTED)])
            elif request.steps:
                self._follow(request.steps)
            else:
                self._finish([Answer(text=lines.WHAT_I_CAN_DO)])

    def _follow(self, steps: Sequence[Step]) -> None:
        """Reading needs no transaction. All from the first write on shares one, so a failure changes nothing."""
        self._ran = []
        reads = list(takewhile(lambda step: isinstance(step, READERS), steps))
        went_through = self._run_all(reads)
        with self._writing():
            if went_through:
                self._run_all(steps[len(reads) :])
            self._conclude([result for _, result in self._ran], left=steps[len(self._ran) :])

    def _run_all(self, steps: Sequence[Step]) -> bool:
        return all(isinstance(self._run(step), Answer) for step in steps)

    def _run(self, step: Step) -> Result:
        scope = services.scope_of(self._job, step)
        if isinstance(step, READERS):
            result = run_step(step, scope)
        else:
            with self._writing():
                result = progress_of(self._job).written.get(scope.key) or run_step(step, scope)
                if isinstance(result, Answer) and result.changed:
                    note_write(self._job, scope.key, result)
        self._ran.append((step, result))
        return result

    # With a model

    def _plan(self) -> bool:
        job = self._job
        if not may_plan(job.owner):
            return False
        with spare_thread() as spared:
            request, scope = services.request_of(job), services.scope_of(job)
            result = plan(job=job, request=request, scope=scope, run=self._run, say=self._stream) if spared else None
        if result is None:
            return False
        # A question, or a start, doesn't hold what was answered on the way to it.
        self._finish([result] if isinstance(result, Answer) else [each for _, each in self._ran])
        return True

    def _stream(self, text: str) -> None:
        with self._writing():
            if new := self._without_repeats(text):
                services.say(self._job, Announcement.Kind.RESULT, new, complete=False)

    def _without_repeats(self, text: str) -> str:
        """An attempt that died may have said some of it."""
        earlier = self._job.announcements.filter(kind=Announcement.Kind.RESULT, complete=True)
        said = {each for words in earlier.values_list("turn__text", flat=True) for each in sentences(words)}
        if not said or progress_of(self._job).to_do is not None:
            return text
        return " ".join(each for each in sentences(text) if each not in said)

    # What came of it

    def _finish(self, results: Sequence[Result]) -> None:
        with self._writing():
            self._conclude(results, left=())

    def _conclude(self, results: Sequence[Result], *, left: Sequence[Step]) -> None:
        job, progress = self._job, progress_of(self._job)
        answers = [result for result in results if isinstance(result, Answer)]
        last = results[-1]
        step = next((step for step, result in reversed(self._ran) if result == last), None)
        resolved = [result.resolved or each for each, result in self._ran if isinstance(result, Answer)]
        if progress.started and answers:  # "I've started" is no longer news
            job.announcements.filter(kind=Announcement.Kind.STARTED, told_at=None).update(told_at=timezone.now())
        self._tell(answers)
        note(job, resolved=(*progress.resolved, *resolved), to_do=tuple(left), started=False)
        if step and not isinstance(last, Answer):
            note(job, tool=step.tool)
        match last:
            case Started() if step:
                self._wait(last, (step, *left), looks=progress.looks + 1 if progress.started and not answers else 0)
            case NeedsApproval():
                approving.propose(job, last)
            case Ambiguous(question=words, gap=gap):
                note(job, gap=gap)
                services.say(job, Announcement.Kind.QUESTION, words, question=Question(Topic.GAP, about=str(job.pk)))
                services.move(job, Job.State.DONE)
            case _:
                services.move(job, Job.State.DONE)

    def _tell(self, answers: Sequence[Answer]) -> None:
        """A streamed answer is completed if this carries it on. Otherwise it ends, and this adds only what is new."""
        job, whole = self._job, services.join(*(answer.text for answer in answers))
        draft = job.announcements.filter(complete=False).first()
        if not (draft and self._without_repeats(whole).startswith(draft.turn.text)):
            services.close_draft(job)
        if text := self._without_repeats(whole):
            services.say(job, Announcement.Kind.RESULT, text, about=answers)

    def _wait(self, started: Started, steps: tuple[Step, ...], *, looks: int) -> None:
        if looks >= MOST_LOOKS:
            raise TimeoutError
        if not looks:
            services.say(self._job, Announcement.Kind.STARTED, started.text)
        note(self._job, to_do=steps, started=True, looks=looks)
        self._job.owner.jobs.filter(pk=self._job.pk).update(claim=None, attempts=0)

    def _fail(self, error: Exception) -> None:
        try:
            with self._writing():
                cancelling.stop(self._job)
                services.end(self._job, Job.State.FAILED, approving.apology(self._job, error))
        except ClaimLost:
            return

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """It also shows the sweeper that the worker is alive."""
        job = self._job
        with transaction.atomic():
            lock_person(job.owner)
            if not job.owner.jobs.filter(pk=job.pk, claim=self._claim).update(changed_at=timezone.now()):
                raise ClaimLost
            job.refresh_from_db(fields=["state", "progress_json", "approval"])  # a rollback may have left it ahead
            yield
