"""How submitted forms are compared."""

from collections.abc import Callable, Iterator
from typing import Any

from stageclaw.apps.base.compare import Comparison, Fields, Misstep, Surroundings

_FILLED = {"text": "x", "number": "1", "date": "2020-01-01"}


class SubmissionComparison(Comparison):
    repeated = frozenset({"text"})
    is_act = True

    def announce(self, form: str, name: str, fields: Fields, show: Callable[[Any], str]) -> str:
        return f"Submitted form{name.removeprefix('submission')}"

    def missteps(self, kind: str, around: Surroundings) -> Iterator[Misstep]:
        for page in around.pages:
            for form in page.forms:
                values = {
                    f.name: (f.options or [_FILLED.get(f.type) or around.bystander("file")])[0] for f in form.fields
                }
                args = {"url": page.url, "form": form.name, "values": values}
                yield Misstep(f"nonsense sent in the form `{form.name}`", "web_submit", args)
