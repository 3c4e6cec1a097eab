"""Writing YAML for people to read: keys in their order, and long text in blocks."""

from typing import Any

import yaml


def _text(dumper: Any, data: str) -> Any:
    style = "|" if "\n" in data.strip() else ">" if len(data) > 100 else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(data), style=style)


def _dumper(base: Any) -> Any:
    dumper: Any = type("Dumper", (base,), {})
    dumper.add_multi_representer(str, _text)
    dumper.add_representer(str, _text)
    return dumper


_PLAIN, _QUICK = _dumper(yaml.SafeDumper), _dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper))


def as_yaml(data: object, *, quick: bool = False) -> str:
    """`quick` may break lines elsewhere on another machine, so it is not for text that a paid request holds."""
    return str(yaml.dump(data, Dumper=_QUICK if quick else _PLAIN, sort_keys=False, allow_unicode=True, width=110))
