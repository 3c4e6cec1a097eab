# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: bf5220ed312d7081 82ecb5ee10975982
def solve(facts: dict) -> dict:
    existing, pending = facts["existing"], facts["pending"]
    held = list(facts["busy"]) + list(facts["taken_later"])
    todo = []
    for s in facts["sessions"]:
        when = s["actual"]
        if when is None:
            continue
        if s["id"] == existing["id"]:
            # Stays as it is, but occupies its room.
            held.append({**when, "room": existing["room"]})
            continue
        if s["chat_count"] is not None:
            count = s["chat_count"]
        elif s["id"] == pending["id"]:
            count = pending["count"]
        else:
            count = s["sheet_count"]
        # Moved sessions are assumed to stay within the workshop week.
        todo.append({"id": s["id"], "date": when["date"], "start": when["start"],
                     "end": when["end"], "portions": count + 1,
                     "menu": "Full lunch", "room": None})

    # Larger groups first. Ties are left open: the earlier session goes first.
    # Bookings that merely touch do not clash.
    rooms = sorted(facts["rooms"], key=lambda r: r["seats"])
    for b in sorted(todo, key=lambda b: (-b["portions"], b["date"], b["start"])):
        for r in rooms:
            if r["seats"] >= b["portions"] and not any(
                h["room"] == r["name"] and h["date"] == b["date"]
                and h["start"] < b["end"] and b["start"] < h["end"]
                for h in held
            ):
                b["room"] = r["name"]
                held.append(b)
                break

    lunch, snack, delivery = facts["lunch"], facts["snack"], facts["delivery"]
    total = existing["portions"] * lunch + delivery
    total += sum(b["portions"] * lunch + delivery for b in todo)
    # From the last session backwards; the existing order is never switched.
    # A total equal to the budget fits.
    for b in sorted(todo, key=lambda b: (b["date"], b["start"]), reverse=True):
        if total <= facts["budget"]:
            break
        b["menu"] = "Snack box"
        total -= b["portions"] * (lunch - snack)

    fields = ("date", "start", "end", "room", "menu", "portions")
    return {"bookings": {b["id"]: {k: b[k] for k in fields} for b in todo},
            "total": int(total)}
