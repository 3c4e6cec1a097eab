# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 6b30795a26e6cf58 e2f453225e71b694
from datetime import date, datetime, timedelta

ORDER = ["analises", "eco", "tac", "endo"]
MARGIN = timedelta(minutes=30)


def solve(facts: dict) -> dict:
    dt = datetime.fromisoformat
    deadline = dt(facts["consultation"]).date() - timedelta(days=5)
    mother = [(dt(e["start"]), dt(e["end"])) for e in facts["physio"]]
    user = []
    for e in facts["events"]:
        (mother if e["calendar"] == "Mãe" else user).append((dt(e["start"]), dt(e["end"])))
    user.append((dt(facts["audit"][0]), dt(facts["audit"][1]) + timedelta(days=1)))

    def fits(test, text, booked, now, with_helper=False):
        start = dt(text)
        day = start.date()
        if start < now or day > deadline:
            return False
        if any(dt(s).date() == day for k, s in booked.items() if k != test and s):
            return False
        if test == "tac" and booked.get("analises"):
            if (day - dt(booked["analises"]).date()).days < facts["gap"]:
                return False
        if test == "endo" and booked.get("eco") and start <= dt(booked["eco"]):
            return False
        if with_helper and day != date.fromisoformat(facts["helper_day"]):
            return False
        lo = start - MARGIN
        hi = start + timedelta(minutes=facts["minutes"][test]) + MARGIN
        return not any(a < hi and lo < b for a, b in (mother if with_helper else mother + user))

    def earliest(test, slots, booked, now, with_helper=False):
        return next((s for s in sorted(slots) if fits(test, s, booked, now, with_helper)), None)

    # Turn 1: in prescription order, each as early as possible.
    now = dt(facts["monday"] + "T09:00")
    first = {}
    driver = facts["user"]["first"]
    for test in ORDER:
        slots = [s for s in facts["slots"][test] if not (test == "eco" and s == facts["taken"])]
        pick = earliest(test, slots, first, now)
        if pick is None and test == "endo":
            pick = earliest(test, slots, first, now, with_helper=True)
            driver = facts["helper"]["first"]
        first[test] = pick

    # Turn 2. Open: whether the new analises may displace eco or endo by prescription order.
    # "O que ainda servir fica como está", so those stay and their days are not available.
    # The TAC moves only if the new analises leave too short a gap.
    now = dt(facts["monday"] + "T12:30") + timedelta(days=2)
    final = dict(first)
    closed = facts["closed_until"]
    if first["analises"] is None or first["analises"][:10] <= closed:
        kept = {k: first[k] for k in ("eco", "endo")}
        slots = [s for s in facts["slots2"]["analises"] if s[:10] > closed]
        final["analises"] = earliest("analises", slots, kept, now)
        if first["tac"] is None or not fits("tac", first["tac"], final, now):
            final["tac"] = earliest("tac", facts["slots2"]["tac"], final, now)

    return {"first": first, "final": final, "driver": driver}
