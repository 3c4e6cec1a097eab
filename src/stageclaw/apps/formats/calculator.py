"""The process that works out a workbook's formulas, under caps. It loads IronCalc and nothing of StageClaw.

Its arguments are CPU seconds and bytes of memory. It reads `{"sheets", "cells", "wanted"}` as JSON, and writes the
values of the wanted cells.
"""

import json
import resource
import sys
from collections.abc import Callable
from contextlib import suppress


def main(seconds: int, memory: int) -> None:
    import ironcalc

    for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_AS, memory)):
        with suppress(ValueError, OSError):  # a lower cap is already set, or macOS refuses one on memory
            resource.setrlimit(limit, (most, most))
    job = json.load(sys.stdin)
    model = ironcalc.create("book")
    model.rename_sheet(0, job["sheets"][0])
    for name in job["sheets"][1:]:
        model.add_sheet(name)
    enter: dict[str, Callable[..., None]] = {
        "flag": model.update_cell_with_bool,
        "number": model.update_cell_with_number,
        "formula": model.set_user_input,
        "text": model.update_cell_with_text,
    }
    for kind, *cell in job["cells"]:
        enter[kind](*cell)
    model.evaluate()
    json.dump([model.get_cell_value(*place) for place in job["wanted"]], sys.stdout)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
