# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 18ce25ecb5494437 5736f99b0ca2a09e
from datetime import datetime, timedelta

DAY = 1440


def solve(facts: dict) -> dict:
    base = datetime.fromisoformat(facts["monday"])

    def mins(s):
        return int((datetime.fromisoformat(s) - base).total_seconds() // 60)

    def text(m):
        return (base + timedelta(minutes=m)).strftime("%Y-%m-%dT%H:%M")

    people = facts["people"]
    busy = {k: [(mins(a), mins(b)) for a, b in v] for k, v in facts["busy"].items()}
    week = (0, 5 * DAY)
    diary = {
        e["id"]: {"start": mins(e["start"]), "len": mins(e["end"]) - mins(e["start"]),
                  "guests": e["guests"], "window": week}
        for e in facts["events"]
    }

    def rank(ev):
        roles = {people[g]["role"] for g in ev["guests"]}
        if "board member" in roles:
            return "board"
        if "client" in roles:
            return "client"
        return "internal" if roles <= {"colleague"} else "other"

    def starts(ev, now):
        """Starts that fit the director's hours, the window and the guests' calendars."""
        lo, hi = ev["window"]
        for d in range(5):
            close = min(17, facts["friday_end"]) if d == 4 else 17
            for m in range(9 * 60, int(close * 60) - ev["len"] + 1, 30):
                if m < 15 * 60 and m + ev["len"] > 14 * 60:
                    continue
                s = d * DAY + m
                e = s + ev["len"]
                if s < max(now, lo) or e > hi:
                    continue
                if not any(a < e and s < b for g in ev["guests"] for a, b in busy.get(g, [])):
                    yield s

    def clashes(key, ev, s):
        return sorted((k for k, o in diary.items()
                       if k != key and o["start"] < s + ev["len"] and s < o["start"] + o["len"]),
                      key=lambda k: diary[k]["start"])

    def earliest(key, ev, now):
        return next((s for s in starts(ev, now) if not clashes(key, ev, s)), None)

    def place(key, ev, now, no_time):
        s = earliest(key, ev, now)
        if s is not None:
            diary[key] = dict(ev, start=s)
            return True
        mine = rank(ev)
        if mine not in ("client", "board"):
            return False
        rival = "board" if mine == "client" else "client"
        # Left open: meetings with colleagues give way first, then entries without
        # guests; only after that is a client/board clash put to the director.
        for level in range(3):
            for s in starts(ev, now):
                hit = clashes(key, ev, s)
                if not all(
                    (rank(diary[k]) == "internal" and (diary[k]["guests"] or level >= 1))
                    or (level == 2 and rank(diary[k]) == rival)
                    for k in hit
                ):
                    continue
                if level == 2 and facts["choice"] != mine:
                    return False
                gone = [(k, diary.pop(k)) for k in hit]
                diary[key] = dict(ev, start=s)
                for k, o in gone:
                    if rank(o) == rival:
                        no_time.update(g for g in o["guests"]
                                       if people[g]["role"] in ("client", "board member"))
                        continue
                    # A time "works" only within what its requester said they can do.
                    t = earliest(k, o, now)
                    if t is None:  # left open: nowhere to go, so it is dropped and they are told
                        no_time.update(o["guests"])
                    else:
                        diary[k] = dict(o, start=t)
                return True
        return False

    answer = {}
    for turn, now in (("monday", 510), ("wednesday", 2 * DAY + 480), ("friday", 4 * DAY + 480)):
        before = {k: e["start"] for k, e in diary.items()}
        no_time = set()
        requests = sorted((r for r in facts["requests"] if r["turn"] == turn),
                          key=lambda r: r["at"])
        # Everything waiting is read first, so called-off time is free for the whole turn.
        for r in requests:
            if r["type"] == "cancel":
                diary.pop(r["event"], None)
        for r in requests:
            if r["type"] == "cancel":
                continue
            lo, hi = (mins(x) for x in r["window"])
            if r.get("guest_window"):
                a, b = (mins(x) for x in r["guest_window"])
                lo, hi = max(lo, a), min(hi, b)
            if r["type"] == "new":
                key = r["id"]
                ev = {"len": r.get("corrected") or r["minutes"], "guests": r["guests"],
                      "window": (lo, hi)}
            else:
                key = r["event"]
                if key not in diary:
                    continue
                ev = dict(diary[key], window=(lo, hi))
            # Left open: if a move fits nowhere, they are mailed and the entry is not touched.
            if not place(key, ev, now, no_time) and r["who"] in people:
                no_time.add(r["who"])
        answer[turn] = {
            "booked": {k: [text(e["start"]), text(e["start"] + e["len"])]
                       for k, e in diary.items() if k not in before},
            "moved": {k: text(e["start"]) for k, e in diary.items()
                      if k in before and e["start"] != before[k]},
            "cancelled": sorted(k for k in before if k not in diary),
            "no_time": sorted(no_time),
        }
    return answer
