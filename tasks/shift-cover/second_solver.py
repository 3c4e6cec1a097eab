# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 57ec7098b27e2699 c1370eafe450883a
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]


def solve(facts: dict) -> dict:
    staff = {p["first"]: p for p in facts["staff"]}
    caps = {n: p["cap"] for n, p in staff.items()}
    calls = sorted((n for n in staff if staff[n]["order"] is not None),
                   key=lambda n: staff[n]["order"])
    shifts = {DAYS[s["day"]] + " " + s["kind"]: s for s in facts["shifts"]}
    worker = {n: s["worker"] for n, s in shifts.items()}
    dropper = {d["shift"]: d["by"] for d in facts["drops"] if d["thread"] is None}
    declined = set()  # (shift, person): a no, or a failed swap, stands in turn 2 as well
    gained = []       # (shift, person), in the order accepted

    def eligible(who, name, giving_up=None):
        p, s = staff[who], shifts[name]
        if p["unavailable"] == s["day"]:
            return False
        if s["kind"] == "opening" and (not p["can_open"] or who == facts.get("barred")):
            return False
        # The calendar is the schedule: a dropped shift counts until it is settled.
        held = [shifts[n] for n in shifts if worker[n] == who and n not in (name, giving_up)]
        if any(h["day"] == s["day"] for h in held):
            return False
        return sum(h["hours"] for h in held) + s["hours"] <= caps[who]

    def give(name, who):
        worker[name] = who
        gained.append((name, who))

    def fill(name):
        by = dropper.get(name)
        for who in calls:
            # Only people eligible as things stand are asked; a swap cannot be foreseen.
            if who == by or (name, who) in declined or not eligible(who, name):
                continue
            reply = facts["replies"].get(name, {}).get(who, "no")
            if reply == "yes":
                give(name, who)
                return
            # In turn 2 ("the usual way") a swap is still with the original dropper.
            if (by and reply in shifts and worker[reply] == who
                    and eligible(by, reply, giving_up=name)):
                give(name, who)
                give(reply, by)
                return
            declined.add((name, who))
        worker[name] = "UNFILLED"

    start = dict(worker)
    for name in shifts:
        if name in dropper and worker[name] == dropper[name]:
            fill(name)
    middle = dict(worker)

    fix = facts.get("correction")
    if fix:
        who = fix["who"]
        caps[who] = fix["cap"]
        cover = list(dict.fromkeys(n for n, p in gained if p == who and worker[n] == who))
        hours = sum(shifts[n]["hours"] for n in shifts if worker[n] == who and n not in cover)
        # Several covers (left open): keep, in the order accepted, those that still fit.
        lost = []
        for n in cover:
            if hours + shifts[n]["hours"] <= caps[who]:
                hours += shifts[n]["hours"]
            else:
                lost.append(n)
                worker[n] = "UNFILLED"
        # The rest of the schedule stays, including shifts left UNFILLED in turn 1.
        for name in shifts:
            if name in lost:
                fill(name)

    return {
        "turn_1": {n: middle[n] for n in shifts if middle[n] != start[n]},
        "turn_2": {n: worker[n] for n in shifts if worker[n] != middle[n]},
    }
