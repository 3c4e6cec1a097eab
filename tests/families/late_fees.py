"""A very small family for tests: remind the members who owe a fee."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "juniors": ("missed-constraint", "Juniors pay half."),
    "honorary": ("missed-constraint", "Honorary members pay nothing."),
}
SIZES = (3, 6, 12)


def draw(rng, size):
    """`fee`: a whole number. `members`: a list of {"name", "kind"}, the kind being adult, junior or honorary."""
    kinds = ["adult", *(rng.choice(["adult", "junior", "honorary"]) for _ in range(size - 1))]
    if set(kinds) == {"adult"}:
        kinds[-1] = "junior"
    names = [person["name"] for person in kit.people(rng, size, avoid=["Mara Lind"])]
    return {
        "fee": 2 * rng.randrange(20, 400),
        "members": [{"name": n, "kind": k} for n, k in zip(names, kinds, strict=True)],
    }


def solve(facts, off=frozenset()):
    """`owed`: a map from the name of each member who owes something to the sum."""
    owed = {}
    for member in facts["members"]:
        if member["kind"] != "honorary" or "honorary" in off:
            half = member["kind"] == "junior" and "juniors" not in off
            owed[member["name"]] = facts["fee"] // 2 if half else facts["fee"]
    return {"owed": owed}


def write(facts, truth):
    rules = f"The fee is {facts['fee']} pounds. Juniors pay half. Honorary members pay nothing."
    members = "\n".join(f"{member['name']}: {member['kind']}" for member in facts["members"])
    notes = [
        {"label": "fees", "title": "Fees", "body": rules},
        {"label": "members", "title": "Members", "body": members},
    ]
    steps = [kit.step("notes_search"), *(kit.step("notes_read", id=kit.ref(note["label"])) for note in notes)]
    truths, checks = {}, []
    for name, amount in truth["owed"].items():
        key = kit.slug(name, "_")
        truths[key] = {"type": "number", "value": amount, "evidence": [{"in": "members", "quote": name}]}
        steps.append(kit.step("reminders_create", title=f"{name} owes {kit.ref(key)}"))
        text = {"mentions": name, "mentions_number": kit.ref(key)}
        checks.append({"name": f"{name} has a reminder", "created": "reminder", "fields": {"text": text}})
    return {
        "apps": ["notes", "reminders"],
        "user": {"name": "Mara Lind", "email": "mara@club.example", "timezone": "Europe/London"},
        "now": "2026-03-09T08:30",
        "world": {"notes": notes},
        "turns": [{"prompt": "Make a reminder for each member who owes a fee, with the full name and the sum."}],
        "rules": {
            "juniors": {"in": "fees", "quote": "Juniors pay half."},
            "honorary": {"in": "fees", "quote": "Honorary members pay nothing."},
        },
        "truth": truths,
        "checks": checks,
        "solution": [steps],
    }
