"""Reading a task."""

from pathlib import Path

from stageclaw.errors import InputError
from stageclaw.task.model import Task
from stageclaw.task.references import reference_problems
from stageclaw.task.yamlfile import Source, parse_model, shown
from stageclaw.textfile import read_text


def parse_task(text: str, name: str = "task.yaml", folder: Path | None = None) -> Task:
    """A task whose labels and references all resolve, or an InputError with every problem found."""
    source = Source(name, text)
    task = parse_model(Task, source)
    task._source, task._folder = source, folder
    if problems := list(reference_problems(task)):
        raise InputError.of(problems)
    return task


def load_task(path: Path) -> Task:
    """The task in a file, or in a folder's `task.yaml`."""
    file = path / "task.yaml" if path.is_dir() else path
    return parse_task(read_text(file), shown(file), file.resolve().parent)
