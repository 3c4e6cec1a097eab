# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: a19f3ea088369a8a ce98f40c92d71626
from datetime import date, timedelta

LUNCH = "12:30"  # from the trip note


def solve(facts: dict) -> dict:
    households = facts["households"]
    aunt = households[2]
    room_types = {r["name"]: r for r in facts["rooms"]}
    sold_out = facts.get("sold_out")
    on_aunts_page = any(t["id"] == sold_out for t in aunt["outward"] + aunt["return"])

    def people(h):
        n = h.get("count_in_thread")
        return h["count"] if n is None else n

    def fits(h, leg, t):
        # All time limits are inclusive; the latest message wins.
        if leg == "outward":
            return t["dep"] >= (h.get("leave_from") or "00:00") and t["arr"] <= LUNCH
        limit = h.get("home_by_later") or h.get("home_by")
        return limit is None or t["arr"] <= limit

    def best_train(h, leg):
        options = [
            t for t in h[leg]
            if fits(h, leg, t) and t["seats"] >= people(h)
            and not (t["id"] == sold_out and (h is aunt or not on_aunts_page))
        ]
        # Open: equal fares. Take the earlier train.
        return min(options, key=lambda t: (t["fare"], t["dep"]), default=None)

    def suits(h, r):
        # Grandma, in Mum's household, needs the ground floor.
        return r["sleeps"] >= people(h) and (h is not households[0] or r["floor"] == "ground floor")

    def best_room(h):
        return min((r for r in facts["rooms"] if suits(h, r)), key=lambda r: r["price"], default=None)

    def fee(kind, b):
        if kind == "room":
            return facts["room_fee"]
        # Open: fractions of a won. Round to the nearest.
        return int((b["total"] * facts["rail_fee_percent"] + 50) // 100)

    trains, rooms, cancel_1, cancel_2 = {}, {}, [], []
    fees = 0
    standing = []  # per household: kind -> booking

    # Turn 1. Open: an existing booking that still fits is kept, even if not the cheapest.
    # One with too few places, or that won't be used, is cancelled (no amendments).
    for h in households:
        n = people(h)
        have = dict(h.get("booked") or {})
        for leg in ("outward", "return"):
            needed = not (leg == "outward" and h.get("own_outward"))
            b = have.get(leg)
            if b:
                t = next((t for t in h[leg] if t["id"] == b["item"]), None)
                if needed and t and fits(h, leg, t) and b["people"] >= n:
                    continue
                cancel_1.append(b["ref"])
                fees += fee(leg, b)
                del have[leg]
            if needed:
                t = best_train(h, leg)
                if t:  # if nothing fits, nothing is booked
                    trains[f"{h['city']} {leg}"] = {"train": t["id"], "people": n}
                    have[leg] = {"ref": h["receipts"][leg], "total": t["fare"] * n}
        b = have.get("room")
        if b and not suits(h, room_types[b["item"]]):
            cancel_1.append(b["ref"])
            fees += fee("room", b)
            del have["room"]
        if "room" not in have:
            r = best_room(h)
            if r:
                rooms[h["city"]] = {"room": r["name"], "people": n}
                # The facts give no reference for a new room; the aunt's is taken to be pre-booked.
                have["room"] = {"ref": None, "total": r["price"]}
        standing.append(have)

    # Turn 2: the aunt's household drops out.
    for kind, b in standing[2].items():
        if b["ref"]:
            cancel_2.append(b["ref"])
        fees += fee(kind, b)
    standing[2] = {}

    left = facts["fund"] - facts["cake"] - fees
    left -= sum(b["total"] for have in standing for b in have.values())

    # The cousin gets both trains and a room, or nothing.
    c = facts["cousin"]
    cousin = None
    out, back, room = best_train(c, "outward"), best_train(c, "return"), best_room(c)
    if out and back and room:
        cost = (out["fare"] + back["fare"]) * people(c) + room["price"]
        if cost <= left:
            left -= cost
            cousin = {"outward": out["id"], "return": back["id"], "room": room["name"]}

    day = date.fromisoformat(facts["saturday"])
    closed = {facts.get("holiday"), facts.get("closure")}
    counted = 0
    while counted < facts["pay_days"]:
        day -= timedelta(days=1)
        if day.weekday() < 5 and day.isoformat() not in closed:
            counted += 1

    return {
        "trains": trains,
        "rooms": rooms,
        "cancel_1": sorted(cancel_1),
        "cancel_2": sorted(cancel_2),
        "cousin": cousin,
        "left": int(left),
        "pay_by": day.isoformat(),
    }
