"""`stageclaw schema`."""

import argparse
import json
from pathlib import Path

_PAGE = """# The task format

Every key of a task file, made from the code by `stageclaw schema --markdown`. [Writing a task](writing-tasks.md)
shows them in use, and [Verification](verification.md) says what checks and matchers mean.

## Keys

{models}

## Kinds

{kinds}

## Tools

{tools}"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--markdown", action="store_true", help="print a reference page in place of the JSON Schema")


def run(args: argparse.Namespace) -> int:
    from stageclaw.task import reference
    from stageclaw.task.model import task_model

    apps = reference.all_apps(Path.cwd())
    if args.markdown:
        tools = reference.tools_reference(apps.tools.values())
        models = reference.models_reference(task_model(apps))
        print(_PAGE.format(models=models, kinds=reference.kinds_reference(apps), tools=tools))
    else:
        print(json.dumps(reference.json_schema(apps), indent=1, ensure_ascii=False))
    return 0
