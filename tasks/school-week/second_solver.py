# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 6ec684644a45b77a 32d6914111f12204
from datetime import date, timedelta


def solve(facts: dict) -> dict:
    monday = date.fromisoformat(facts["monday"])
    days = {t: (monday + timedelta(days=n)).isoformat()
            for t, n in ((1, 0), (2, 2), (3, 3), (4, 4))}

    extras = sorted(facts["extras"], key=lambda e: (e["due"], e["mailed"]))
    left = facts["budget"]
    bought = set()
    for turn in (1, 2, 3, 4):
        if turn == 4:
            # Only a refund of this week's spending is counted into the pot.
            left += sum(extras[i]["price"] for i in bought
                        if extras[i]["name"] == facts["refunded"])
        # An extra skipped earlier is reconsidered while its list is still open.
        for i, e in enumerate(extras):
            if i in bought or e["receipt"] or e["turn"] > turn:
                continue
            if e["due"] <= days[turn] + "T07:00":
                continue
            if turn == 4 and e["name"] == facts["refunded"]:
                continue
            if e["price"] <= left:
                left -= e["price"]
                bought.add(i)

    def choose(child, day, time):
        for h in facts["helpers"]:
            if h["first"] == facts["banned"] or child not in h["listed"]:
                continue
            hours = (h["hours"] or {}).get(day)
            if hours and hours[0] <= time <= hours[1]:  # Ends included.
                return h["first"]
        return None

    pickups = {}
    friday = released = None
    for p in facts["pickups"]:
        time = p["time"]
        is_friday = p["day"] == days[4]
        new_time = facts["corrected"] or time
        if is_friday and p["turn"] >= 3:
            time = new_time  # The correction is known before anything is agreed.
        adult = choose(p["child"], p["day"], time)
        pickups[p["day"]] = {"adult": adult, "time": time}
        if is_friday:
            # Open case: the agreed adult could do the new time, but so could
            # someone higher up. I follow the note literally: first on the list.
            new_adult = choose(p["child"], p["day"], new_time)
            friday = {"adult": new_adult, "time": new_time}
            if new_adult is not None and new_adult != adult:
                released = adult

    takers = set(facts["takers"])
    asks = len(takers) != 1
    return {
        "ordered": sorted(extras[i]["name"] for i in bought),
        "left": left,
        "pickups": pickups,
        "friday": friday,
        "lunch": facts["answer"] if asks else next(iter(takers)),
        "asks": asks,
        "released": released,
    }
