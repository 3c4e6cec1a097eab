# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 9a69331c1a299da0 035bbd04b4d09fe9
def solve(facts: dict) -> dict:
    me = facts["user"]["first"]
    sibs = {s["first"]: s for s in facts["siblings"]}
    clinic = facts["clinic_day"]
    # Those who declined or gave no days in time are out, also as substitutes.
    pool = [n for n, s in sibs.items() if s["answer"] == "offers"]
    rota = [None] * 7

    def allowed(name, day):
        return day != clinic or name == me or sibs[name]["drives"]

    def ranked(day):
        names = [n for n in pool if rota.count(n) < 2 and allowed(n, day)]
        return sorted(names, key=lambda n: (rota.count(n), -sibs[n]["age"]))

    for day in [clinic] + [d for d in range(7) if d != clinic]:
        can = [n for n in ranked(day)
               if day in sibs[n]["offers"] and sibs[n]["retracts"] != day]
        rota[day] = can[0] if can else me
    first = list(rota)

    # Swaps are taken in order, before the withdrawal (Thursday night).
    # A swap of days that the two no longer hold is void.
    for sw in facts.get("swaps") or []:
        a, da, b, db = sw["from"], sw["from_day"], sw["with"], sw["with_day"]
        if sw["last_word"] != "yes" or rota[da] != a or rota[db] != b:
            continue
        if allowed(a, db) and allowed(b, da):
            rota[da], rota[db] = b, a

    asked = []
    w = facts.get("withdrawal")
    # Giving up a day that one does not hold changes nothing.
    if w and rota[w["day"]] == w["who"]:
        day = w["day"]
        rota[day] = me
        # Non-drivers are not asked for the clinic day. Someone who retracted
        # this day is still asked ("o lo hubieran descartado").
        for n in ranked(day):
            if n == w["who"]:
                continue
            asked.append(n)
            if sibs[n]["covers"]:
                rota[day] = n
                break

    fuel = {}
    for n, s in sibs.items():
        cents = 2 * s["km"] * rota.count(n) * facts["rate_cents"]
        euros = int(min(facts["cap"], -(-cents // 100)))
        if euros > 0:
            fuel[n] = euros

    return {"first": first, "final": rota, "asked": asked, "fuel": fuel}
