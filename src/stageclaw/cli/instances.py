"""`stageclaw instances`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.display import counted, printable
from stageclaw.errors import InputError

if TYPE_CHECKING:
    from stageclaw.workspace.seeds import InstanceChoice


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("family", metavar="FAMILY", help="its id, its file or its folder")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="each goes to DIR/ID/task.yaml")
    seeds = parser.add_mutually_exclusive_group(required=True)
    seeds.add_argument("--seeds", metavar="A:B", help="from A up to, but not with, B; or a list such as 3,7")
    seeds.add_argument("--count", metavar="N", help="the first N seeds of the split")
    parser.add_argument("--split", choices=("train", "test"), help="only its seeds (default with --count: train)")
    parser.add_argument("--sizes", "--size", metavar="SIZES", help="numbers, or smallest (the default), largest or all")
    parser.add_argument("--check", action="store_true", help="put each through the gates, and keep those that pass")


def _choice(args: argparse.Namespace) -> "InstanceChoice":
    from pydantic import ValidationError

    from stageclaw.task.yamlfile import explain
    from stageclaw.workspace.seeds import InstanceChoice

    given = {name: value for name in ("seeds", "count", "split", "sizes") if (value := getattr(args, name)) is not None}
    try:
        return InstanceChoice.model_validate(({"split": "train"} if args.count else {}) | given)
    except ValidationError as error:
        path, message, fix = explain(InstanceChoice, error.errors()[0])
        raise InputError(f"--{path[0] if path else 'seeds'}", message, fix) from None


def run(args: argparse.Namespace) -> int:
    from stageclaw.filenames import TASK_FILE
    from stageclaw.sandbox.choose import open_sandbox
    from stageclaw.textfile import write_whole
    from stageclaw.workspace.find import find_family, instance_file, workspace_or_defaults

    choice, sandbox = _choice(args), open_sandbox(workspace_or_defaults().settings.run.sandbox)
    family, out = find_family(args.family, sandbox), args.out.expanduser()
    sizes, written, unsound = choice.chosen_sizes(family.sizes), 0, 0
    for instance in family.instances((seed, size) for size in sizes for seed in choice.chosen_seeds()):
        if args.check:
            from stageclaw.validation.instance import certify_instance

            if findings := certify_instance(instance_file(instance), sandbox).findings:
                print(printable(f"Left out {instance.id}: [{findings[0].gate}] {findings[0].message}"))
                unsound += 1
                continue
        try:
            write_whole(out / instance.id / TASK_FILE, instance.text)
        except OSError as error:
            raise InputError(str(args.out), f"{error.strerror}.", "Name a folder that you can write to.") from None
        written += 1
    print(f"Wrote {counted(written, 'task')} of size {', '.join(map(str, sizes))} to {args.out}")
    return int(unsound > 0)
