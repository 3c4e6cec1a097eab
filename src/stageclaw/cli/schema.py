"""`stageclaw schema`."""

import argparse
import json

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
    from stageclaw.apps.registry import TOOLS
    from stageclaw.task import reference

    if args.markdown:
        tools = reference.tools_reference(TOOLS.values())
        print(_PAGE.format(models=reference.models_reference(), kinds=reference.kinds_reference(), tools=tools))
    else:
        print(json.dumps(reference.json_schema(), indent=1, ensure_ascii=False))
    return 0
