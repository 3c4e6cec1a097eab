"""A task of any size, for measuring validation: one mail, one truth and one check for each expense claim."""

import random
from typing import Any

TABLE = "Documents/payments.csv"
_ITEMS = ("train fare", "printer ink", "hall hire", "paint", "postage", "sandwiches")
_PLEASANTRY = "I hope that the week has been kind. The receipt is in the tray by the door, under my name, as usual. "


def large_task(size: int, seed: int = 0) -> dict[str, Any]:
    rng = random.Random(seed)
    mails, truth, checks, reads, rows = [], {}, [], [], [["claim", "pay"]]
    for number in range(1001, 1001 + size):
        spent, advance = rng.randrange(6000, 30000) / 100, rng.randrange(10, 50)
        label, pay = f"claim_{number}", f"pay_{number}"
        facts = f"I spent {spent:.2f} on {rng.choice(_ITEMS)}", f"an advance of {advance}"
        body = f"{_PLEASANTRY * 2}{facts[0]}, and had {facts[1]}."
        sender, subject = f"member{number}@club.example", f"Claim {number}"
        mails.append({"label": label, "from": sender, "date": "2026-03-02T10:00", "subject": subject, "body": body})
        truth[pay] = {
            "type": "number",
            "value": round(spent - advance, 2),
            "evidence": [{"in": label, "quote": fact} for fact in facts],
            "traps": [
                {"value": spent, "pattern": "missed-constraint", "why": "The advance is overlooked."},
                {"value": round(spent + advance, 2), "pattern": "calculation", "why": "The advance is added."},
            ],
        }
        row = {"claim": str(number), "pay": f"${{{pay}}}"}
        checks.append(_check(f"Claim {number} is paid rightly", {"includes": [row]}))
        reads.append({"tool": "mail_read", "args": {"id": f"${{{label}}}"}})
        rows.append(list(row.values()))
    checks.append(_check("Each claim is there once", {"exactly": [{"claim": row[0]} for row in rows[1:]]}))
    search = {"tool": "mail_search", "args": {"query": "Claim"}, "all_pages": True}
    return {
        "id": f"claims-{size}",
        "user": {"name": "Noor Aziz", "email": "noor@club.example", "timezone": "Europe/London"},
        "now": "2026-03-09T09:00",
        "world": {"background": {"seed": seed, "avoid": ["claim"]}, "mail": mails},
        "turns": [{"prompt": f"List the claims in my mail, less advances, in {TABLE}, with columns claim and pay."}],
        "truth": truth,
        "checks": checks,
        "solution": [[search, *reads, {"tool": "files_write", "args": {"path": TABLE, "rows": rows}}]],
    }


def _check(name: str, rows: dict[str, Any]) -> dict[str, Any]:
    return {"name": name, "created": "file", "fields": {"path": TABLE, "rows": rows}}
