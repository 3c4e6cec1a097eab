# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 9b979829963e1946 573ac1fb6a61e4e3
from collections import defaultdict
from datetime import date


def solve(facts: dict) -> dict:
    year = int(facts["monday"][:4])
    team = {p["first"]: p for p in facts["team"]}
    requests = sorted(facts["requests"], key=lambda r: r["asked"])
    choice = facts.get("choice")

    left = {}
    for who, p in team.items():
        start = date.fromisoformat(p["started"][:10])
        # The starting month counts as a month employed.
        base = 14 * (13 - start.month) // 12 if start.year == year else 14
        left[who] = base + min(3, p["carry"]) - p["booked"]

    away = defaultdict(set)
    for item in facts["leave"]:
        for d in item["days"]:
            away[d].add(item["who"])

    # The trainer is asked whenever someone says that the course may move;
    # otherwise the calendar stands.
    course = facts.get("course")
    trainer = bool(course) and any(r.get("hearsay") for r in requests)
    on_course = defaultdict(set)
    if course:
        for d in course["final_days"] if trainer else course["days"]:
            on_course[d].update(course["who"])

    def options(r):
        opts = [r["amended"]] if r.get("amended") else r["options"]
        return [sorted(d for d in o if date.fromisoformat(d).weekday() < 5) for o in opts]

    def is_hr(r):
        return r.get("unpaid") or team[r["who"]]["contract"] == "agency"

    def affordable(r):
        return [o for o in options(r) if len(o) <= left[r["who"]]]

    def fit(r, other=None, other_days=()):
        for o in affordable(r):
            for d in o:
                out = away[d] | on_course[d] | {r["who"]}
                if d in other_days:
                    out.add(other)
                skills = [p["skill"] for w, p in team.items() if w not in out]
                if (len(skills) < facts["minimum"] or "microbiologist" not in skills
                        or "certificate signer" not in skills):
                    break
            else:
                return o
        return None

    ask = set()

    def run(queue):
        queue = list(queue)
        result, cover = {}, []
        while queue:
            r = queue.pop(0)
            who = r["who"]
            if is_hr(r):
                result[who] = {"decision": "hr", "days": []}
                continue
            days = fit(r)
            if days is not None:
                # A clash: asked on the same date, each fits now, but the later one
                # has no option left once the earlier is granted.
                winner = None
                for q in queue:
                    if q["asked"][:10] != r["asked"][:10] or is_hr(q):
                        continue
                    if fit(q) is not None and fit(q, who, days) is None:
                        ask.update([who, q["who"]])
                        # If the manager has nothing to say, order of asking stands.
                        if choice == q["who"]:
                            winner = q
                            break
                if winner is not None:
                    queue.remove(winner)
                    queue[:0] = [winner, r]
                    continue
            if days is None:
                result[who] = {"decision": "refused", "days": []}
                # The loser of a clash also counts as refused for cover.
                if affordable(r):
                    cover.append(r)
            else:
                result[who] = {"decision": "approved", "days": days}
                left[who] -= len(days)
                for d in days:
                    away[d].add(who)
        return result, sorted(cover, key=lambda r: r["asked"])

    monday, cover = run(requests)

    wednesday = {}
    w = facts.get("withdrawal")
    if w:
        for d in w["days"]:
            if w["who"] in away[d]:
                away[d].discard(w["who"])
                left[w["who"]] += 1
        # Only refusals for cover are revisited; a granted alternative stands.
        again, _ = run(cover)
        wednesday.update({k: v for k, v in again.items() if v != monday[k]})
    if facts.get("new_request"):
        wednesday.update(run([facts["new_request"]])[0])

    return {"monday": monday, "wednesday": wednesday, "ask": sorted(ask), "trainer": trainer}
