"""Reading a task."""

from pathlib import Path

from stageclaw.apps.base.app_set import AppSet
from stageclaw.apps.base.fields import listed, plain
from stageclaw.apps.registry import BUILT_IN, FORMAT_1, app_set
from stageclaw.errors import InputError, suggest
from stageclaw.filenames import TASK_FILE
from stageclaw.task.model import NEWEST_FORMAT, Task, task_model
from stageclaw.task.own_apps import own_apps
from stageclaw.task.reaction_problems import reaction_problems
from stageclaw.task.references import reference_problems
from stageclaw.task.yamlfile import Source, parse_model, shown
from stageclaw.textfile import read_text


def _apps_of(source: Source, folder: Path | None) -> AppSet:
    """The task's apps, which decide what the rest of it may hold."""
    format, names = source.top("format"), plain(source.top("apps"))
    if str(format).isdecimal() and int(format) > NEWEST_FORMAT:
        message = f"This release reads formats 1 and {NEWEST_FORMAT}, not {format}."
        raise InputError(source.place(["format"]), message, "Upgrade StageClaw, or write `format: 2`.")
    if not str(format).isdecimal() or int(format) < 2:
        return FORMAT_1
    if not names:
        fix = f"Add a list such as `apps: [mail, calendar]`. Built in are: {', '.join(BUILT_IN)}."
        raise InputError(source.place(["apps"]), "A task of format 2 names its apps.", fix)
    names = [str(name) for name in listed(names)]
    own = own_apps(folder) if set(names) - set(BUILT_IN) else {}
    for index, name in enumerate(names):
        if name not in BUILT_IN and name not in own:
            fix = f"{suggest(name, [*BUILT_IN, *own])} An app of your own is listed under `apps` in params.yaml."
            raise InputError(source.place(["apps", index]), f"There is no app `{name}`.", fix)
    try:
        return app_set([BUILT_IN.get(name) or own[name]() for name in names])
    except ValueError as error:
        raise InputError(source.place(["apps"]), str(error), "Rename one, or leave an app out.") from None


def parse_task(text: str, name: str = TASK_FILE, folder: Path | None = None) -> Task:
    """A task whose labels and references all resolve, or an InputError with every problem found."""
    source = Source(name, text)
    task = parse_model(task_model(_apps_of(source, folder)), source)
    task._source, task._folder = source, folder
    if problems := [*reference_problems(task), *reaction_problems(task)]:
        raise InputError.of(problems)
    return task


def load_task(path: Path) -> Task:
    """The task in a file, or in a folder's `task.yaml`."""
    file = path / TASK_FILE if path.is_dir() else path
    return parse_task(read_text(file), shown(file), file.resolve().parent)
