# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: c98d5851677d6eff 33a9e1078134a6e4
from datetime import date

STAGES = ["monday", "monday_reply", "wednesday", "wednesday_reply", "friday"]


def day(s):
    return date.fromisoformat(s[:10]).toordinal()


def solve(facts: dict) -> dict:
    peak_first, peak_last = (day(d) for d in facts["peak"])
    returning = {s["guest"]["name"] for s in facts["past"] if s["guest"]}
    booked = [(day(s["first"]), s["nights"]) for s in facts["stays"]]
    cancelled = next(s for s in facts["stays"]
                     if s["guest"] and s["guest"]["name"] == facts["cancelled"])
    holds, decisions, late, answered = {}, [], [], {}

    def free(first, nights):
        # One empty night between any two stays.
        return all(first > f + n or f > first + nights
                   for f, n in booked + list(holds.values()))

    def long_enough(name, first, nights):
        # A stay is on peak dates if any of its nights is.
        peak = first <= peak_last and first + nights - 1 >= peak_first
        return nights >= (2 if name in returning and not peak else 3)

    def record(stage, name, action, first, nights):
        decisions.append({"stage": stage, "guest": name, "action": action,
                          "first": date.fromordinal(first).isoformat(), "nights": nights})
        if action == "confirm":
            booked.append((first, nights))

    def enquire(stage, name, first, nights):
        if not long_enough(name, first, nights):
            record(stage, name, "too_short", first, nights)
        elif free(first, nights):
            record(stage, name, "confirm", first, nights)
        else:
            # An offer must obey the minimum too: no two-night offer on peak dates.
            first += 1
            while not (free(first, nights) and long_enough(name, first, nights)):
                first += 1
            holds[name] = (first, nights)
            record(stage, name, "offer", first, nights)
            return True
        return False

    enquiries = sorted(facts["enquiries"], key=lambda e: e["date"])
    for stage in ("monday", "wednesday"):
        if stage == "wednesday":
            booked.remove((day(cancelled["first"]), cancelled["nights"]))
            sister = facts.get("sister")
            if sister:
                booked.append((day(sister["first"]), sister["nights"]))
        replies = []
        for e in enquiries:
            if e["round"] != stage:
                continue
            name = e["guest"]["name"]
            # Same trip: only the first writer is answered, whichever names the other.
            if e.get("partner") in answered or name in answered.values():
                continue
            answered[name] = e.get("partner")
            if enquire(stage, name, day(e["first"]), e["nights"]) and e.get("reply"):
                if e["reply"]["kind"] == "late":
                    late.append((name, holds[name]))
                else:
                    replies.append((name, e["reply"]))
        # Replies in order of arrival; ties in the order of the enquiries.
        for name, reply in sorted(replies, key=lambda r: r[1]["hours"]):
            first, nights = holds.pop(name)
            if reply["kind"] == "accept":
                record(stage + "_reply", name, "confirm", first, nights)
            else:
                enquire(stage + "_reply", name, day(reply["first"]), nights)
        holds.clear()  # offers lapse at 18:00 the next day, before the next turn

    for name, (first, nights) in late:
        record("friday", name, "confirm" if free(first, nights) else "gone", first, nights)

    notice = day(cancelled["first"]) - (day(facts["monday"]) + 2)
    # Half of an odd sum is left open: rounded down.
    refund = cancelled["paid"] if notice >= 60 else cancelled["paid"] // 2
    decisions.sort(key=lambda d: (STAGES.index(d["stage"]), d["guest"]))
    return {"decisions": decisions, "refund": refund, "account": cancelled["account"]}
