"""What an error means for a job: what to tell the user, and whether another try can help."""

import logging
import traceback
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool

from stageclaw.errors import InputError
from stageclaw.llm.errors import BudgetSpent, ProviderError, SettingsError
from stageclaw.llm.keys import redact
from stageclaw.sandbox.base import SandboxError
from stageclaw.store.journal import NotSaved
from stageclaw.workspace.settings import Settings

_log = logging.getLogger(__name__)


class JobFailed(Exception):
    """The only error that Prefect sees from a job. Its message holds no key, and it is chained to nothing."""

    def __init__(self, message: str, retry: bool = False, settings: bool = False, not_run: bool = False) -> None:
        super().__init__(message, retry, settings, not_run)
        self.retry = retry  # the fault was ours, and another try may pass. A provider's were retried already.
        self.settings = settings  # the user's settings or input are wrong
        self.not_run = not_run  # nothing went wrong, and the job waits for the next run

    def __str__(self) -> str:
        return str(self.args[0])

    def __repr__(self) -> str:
        return str(self)


def classify(error: Exception, settings: Settings, log: Callable[[str], object] = _log.error) -> JobFailed:
    """`log` gets the traceback of an error that is a fault in StageClaw."""
    if isinstance(error, JobFailed):
        return JobFailed(*error.args)
    text = redact(str(error), settings)
    match error:
        case BudgetSpent():
            return JobFailed(text, not_run=True)
        case SettingsError() | InputError():
            return JobFailed(text, settings=True)
        case ProviderError():
            return JobFailed(text)
        case SandboxError():
            return JobFailed(f"The sandbox failed: {text}", retry=True)
        case NotSaved():
            return JobFailed(f"A reply was paid for but could not be saved: {text}. Make room, and run this again.")
        case OSError():
            return JobFailed(f"A file could not be read or written: {text}", retry=True)
        case BrokenProcessPool():
            return JobFailed("A worker process was killed, perhaps for lack of memory.", retry=True)
    log(redact("".join(traceback.format_exception(error)), settings))
    return JobFailed(f"A fault in StageClaw: {type(error).__name__}: {text}", retry=True)
