"""Which instances of a family the settings and the command line call for."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from stageclaw.errors import InputError
from stageclaw.families.ids import instance_id, parse_instance
from stageclaw.sandbox.base import Sandbox
from stageclaw.store.digest import digest
from stageclaw.store.salt import salt_of
from stageclaw.textfile import write_whole
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace


@dataclass(frozen=True)
class InstanceSpec:
    """One planned instance."""

    family: Hint
    file: Path  # the family's code
    seed: int
    size: int

    @property
    def id(self) -> str:
        return instance_id(self.family.id, self.seed, self.size)


def _sizes(ws: Workspace, family: Hint, file: Path, sandbox: Sandbox | None) -> list[int]:
    """Cached, so that a run with nothing to do runs no family's code."""
    kept = ws.private / "outlines" / f"sizes-{digest(file.read_bytes())}.json"
    with suppress(OSError, ValueError):
        return list(json.loads(kept.read_bytes()))
    from stageclaw.families.load import load_family

    sizes = list(load_family(file, sandbox, pinned=bool(family.pinned)).sizes)
    with suppress(OSError):
        write_whole(kept, json.dumps(sizes))
    return sizes


class FamilyPlan:
    def __init__(self, ws: Workspace, family: Hint, file: Path, sandbox: Sandbox | None) -> None:
        self._ws, self._family, self._file = ws, family, file
        self._sizes = _sizes(ws, family, file, sandbox)

    def _named(self, globs: Sequence[str]) -> list[InstanceSpec]:
        specs = []
        for glob in globs:
            if (name := parse_instance(glob)) and name.family == self._family.id:
                if name.size not in (None, *self._sizes):
                    fix = f"Use one of: {', '.join(map(str, self._sizes))}."
                    raise InputError(glob, f"This family has no size {name.size}.", fix)
                specs.append(InstanceSpec(self._family, self._file, name.seed, name.size or self._sizes[0]))
        return specs

    def _narrowed(self, specs: Sequence[InstanceSpec], globs: Sequence[str]) -> list[InstanceSpec]:
        """Globs that name instances, and not the family too, choose only those."""
        named = self._named(globs)
        whole = not named or any(fnmatchcase(self._family.id, glob) for glob in globs)
        unwanted = self._named([glob[1:] for glob in globs if glob.startswith("!")])
        return [spec for spec in dict.fromkeys([*(specs if whole else ()), *named]) if spec not in unwanted]

    def configured(self, globs: Sequence[str] = ()) -> list[InstanceSpec]:
        """Those that the results hold: what params.yaml calls for, and any that the command's globs name."""
        choice = self._ws.settings.instances
        seeds = choice.chosen_seeds(salt_of(self._ws) if choice.private else "")
        sizes = choice.chosen_sizes(self._sizes)
        specs = [InstanceSpec(self._family, self._file, seed, size) for size in sizes for seed in seeds]
        specs = list(dict.fromkeys([*self._narrowed(specs, self._ws.settings.tasks), *self._named(globs)]))
        # A pinned task of the same id stands in for its instance.
        return [spec for spec in specs if not (self._ws.tasks / spec.id).is_dir()]

    def chosen(self, globs: Sequence[str]) -> list[InstanceSpec]:
        """Those of them that the command is to work on."""
        configured = self.configured(globs)
        narrowed = set(self._narrowed(configured, globs))
        return [spec for spec in configured if spec in narrowed]
