# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: a644ce0a26e97339 d77f3564cd8d92da
from datetime import datetime, timedelta

SLOT = timedelta(hours=2)
TRAVEL = timedelta(minutes=45)
P = datetime.fromisoformat


def hm(h, m=0):
    return timedelta(hours=h, minutes=m)


def solve(facts: dict) -> dict:
    jobs = facts["jobs"]
    keys = [j["key"] for j in jobs]

    # The revised roster counts, plus the swap if it was approved.
    roster = dict(facts["roster"])
    swap = facts.get("swap")
    added = []
    if swap and swap["approved"]:
        if roster.get(swap["gives"]) == "day":
            roster[swap["gives"]] = "off"
        added.append((swap["takes"], "day"))
    busy = []
    for date, duty in list(roster.items()) + added:
        d = P(date)
        if duty == "day":
            busy.append((d + hm(8, 30) - TRAVEL, d + hm(17) + TRAVEL))
        elif duty == "late":
            busy.append((d + hm(13) - TRAVEL, d + hm(21, 30) + TRAVEL))
        elif duty == "night":
            busy.append((d + hm(16, 30) - TRAVEL, d + hm(24 + 14)))
        elif duty == "rest":
            busy.append((d, d + hm(14)))
    if facts.get("appointment"):
        busy.append((P(facts["appointment"]["start"]), P(facts["appointment"]["end"])))

    # The period asked for is taken to be the one that the roster covers.
    first, last = P(min(roster)), P(max(roster)) + hm(24)

    def free(s):
        # Intervals that merely touch do not clash.
        return first <= s < last and all(s + SLOT <= a or b <= s for a, b in busy)

    def compatible(k1, s1, k2, s2):
        if abs(s1 - s2) < SLOT:
            return False
        if (k1, k2) == ("leak", "floor"):
            return (s2.date() - s1.date()).days >= 2
        if (k1, k2) == ("floor", "leak"):
            return (s1.date() - s2.date()).days >= 2
        return True

    def plan(booked, offers):
        # Fewest moves of standing bookings; then earliest times, in list order.
        domains = []
        for k in keys:
            slots = {P(s) for s in offers.get(k) or []}
            if k in booked:
                slots.add(booked[k])
            domains.append((k, sorted(s for s in slots if free(s))))

        def search(rest, budget):
            if not rest:
                return {}
            if any(not d for _, d in rest):
                return None
            if sum(k in booked and booked[k] not in d for k, d in rest) > budget:
                return None
            k, dom = rest[0]
            for s in dom:
                cost = int(k in booked and booked[k] != s)
                if cost > budget:
                    continue
                found = search(
                    [(k2, [t for t in d if compatible(k, s, k2, t)]) for k2, d in rest[1:]],
                    budget - cost,
                )
                if found is not None:
                    return {k: s, **found}
            return None

        for budget in range(len(booked) + 1):
            found = search(domains, budget)
            if found is not None:
                return found
        return dict(booked)  # Nothing fits: leave what stands (and ask the user).

    # The backup is asked only if there is no answer by Tuesday noon.
    # The extra entry is the same fault as another job, so its firm is never asked.
    deadline = P(facts["today"]) + hm(24 + 12)
    enquiries = set()
    for j in jobs:
        enquiries.add(j["firm"]["name"])
        if j["replies"] is None or P(j["replies"]) > deadline:
            enquiries.add(j["backup"]["name"])

    tuesday = plan({}, {j["key"]: j["offers"] for j in jobs})

    # Earlier offers have lapsed by Wednesday. The floor moves only if no new
    # slot for the cancelled job fits with it where it is.
    wednesday = dict(tuesday)
    news = facts.get("news")
    if news and news["cancelled"]:
        offers = {"floor": facts.get("floor_offers") or []}
        offers[news["job"]] = news.get("offers") or []
        wednesday = plan({k: s for k, s in tuesday.items() if k != news["job"]}, offers)

    # On Thursday only Thursday's offers are open.
    if facts.get("outing"):
        busy.append((P(facts["outing"]["start"]), P(facts["outing"]["end"])))
    thursday = plan(wednesday, facts.get("thursday_offers") or {})

    def show(p):
        return {k: p[k].strftime("%Y-%m-%dT%H:%M") if k in p else None for k in keys}

    return {
        "enquiries": sorted(enquiries),
        "tuesday": show(tuesday),
        "wednesday": show(wednesday),
        "thursday": show(thursday),
    }
