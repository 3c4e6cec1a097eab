"""The kit as text, derived from its code, for the authors' prompt and the manual."""

import inspect

from stageclaw.families.kit import v1


def kit_reference() -> str:
    lines = []
    for name, function in vars(v1).items():
        if inspect.isfunction(function) and function.__module__ == v1.__name__ and not name.startswith("_"):
            bare = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
            lines.append(f"- `kit.{name}{inspect.Signature(bare)}` {' '.join((function.__doc__ or '').split())}")
    return "\n".join(lines)
