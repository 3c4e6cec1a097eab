# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 64525915b66c3450 705f1a9637200683
from datetime import date, timedelta


def _plan(options, old):
    """Seat as many as possible (those already booked first), moving the fewest.

    Open case: among equally good plans, take the earliest times, by name."""
    names = sorted(options)
    n = len(names)
    drop_new, drop_old = n + 1, (n + 1) ** 2
    states = {frozenset(): (0, ())}
    for name in names:
        nxt = {}
        for used, (cost, picks) in states.items():
            for s in options[name] + ["~"]:  # "~": not seated
                if s == "~":
                    key, extra = used, (drop_old if name in old else drop_new)
                elif s in used:
                    continue
                else:
                    key, extra = used | {s}, int(name in old and old[name] != s)
                value = (cost + extra, picks + (s,))
                if key not in nxt or value < nxt[key]:
                    nxt[key] = value
        states = nxt
    picks = min(states.values())[1]
    return {name: s for name, s in zip(names, picks) if s != "~"}


def solve(facts: dict) -> dict:
    lead, deputy = facts["lead"]["name"], facts["deputy"]["name"]
    if facts.get("stood_aside"):
        panellist = next(p["name"] for p in facts["namesakes"] if p["name"] != facts["stood_aside"])
    else:
        panellist = facts["user_means"]
    monday = date.fromisoformat(facts["monday"])
    grid = {"%sT%02d:00" % ((monday + timedelta(days=d)).isoformat(), h)
            for d in (2, 3, 4) for h in (9, 10, 11, 13, 14, 15)}
    busy = facts["busy"]
    # The declined meeting is no obstacle.
    blocked = set(busy.get(facts["user"]["name"], [])) | set(busy.get(panellist, []))
    blocked.add(facts.get("noon_meeting"))
    technical, options = {}, {}

    def add(person):
        manager = person.get("manager")
        tech = deputy if manager and manager != deputy else lead
        offers = set(person["offers"])
        fix = person.get("correction")
        if fix:
            offers.discard(fix["drop"])
            offers.add(fix["add"])
        away = set(busy.get(tech, []))
        if tech == lead:
            away |= set(facts.get("lead_away") or [])
        technical[person["name"]] = tech
        options[person["name"]] = sorted((offers & grid) - blocked - away)

    def show(plan):
        return {n: {"start": s, "technical": technical[n]} for n, s in plan.items()}

    asked = [c for c in facts["candidates"] if c["listed"] != "removed"]
    for c in asked:
        if c["offers"]:
            add(c)
    first = _plan(options, {})

    # Tuesday morning: the withdrawal and the reserve, before the pull-out is known.
    plan, reserves_asked = dict(first), []
    if facts.get("withdraws"):
        options.pop(facts["withdraws"], None)
        plan.pop(facts["withdraws"], None)
        for r in facts["reserves"]:
            reserves_asked.append(r["name"])
            if r["offers"]:  # the next one is asked only after a no
                add(r)
                break
        plan = _plan(options, plan)

    # Tuesday 13:00: moves are counted from the calendar as it then stands.
    if facts.get("pull_out"):
        options = {n: [s for s in o if s != facts["pull_out"]] for n, o in options.items()}
        plan = _plan(options, plan)

    return {
        "panellist": panellist,
        "asked": sorted(c["name"] for c in asked),
        "no_answer": sorted(c["name"] for c in asked if not c["offers"]),
        "reserves_asked": reserves_asked,
        "monday": show(first),
        "tuesday": show(plan),
    }
