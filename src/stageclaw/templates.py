"""Text files that ship beside the code, and filling them in."""

from functools import cache
from importlib.resources import files
from typing import Any


@cache
def packaged_text(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def render(package: str, name: str, **values: Any) -> str:
    """A Jinja template filled in, without its last line break. The values are never read as a template."""
    from jinja2 import StrictUndefined, Template

    return str(Template(packaged_text(package, name), undefined=StrictUndefined, trim_blocks=True).render(values))
